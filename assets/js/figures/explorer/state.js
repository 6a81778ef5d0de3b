// The explorer's one state, and the changes that can be made to it. No DOM.
import { frameOf } from "../framing.js";
import { bowlOf } from "../maths.js";
import { reaching, scalesFor } from "./scales.js";

/** @import {Bowl, Line, Pair} from "../maths.js" */
/** @import {Scales} from "./scales.js" */
/**
 * @typedef {import("../data.js").Dataset & {name: string}} Source where the points came from
 * @typedef {object} State
 * @property {Source} source
 * @property {Pair[]} points
 * @property {Line} line
 * @property {string} errors "none", "dashes" or "squares"
 * @property {boolean} showBest
 * @property {number} selected the index of a point
 * @property {Scales} fitted as last fitted to the data
 * @property {Scales} scales those, widened for any typed value
 * @property {Bowl} [bowl] absent when there are no points
 * @property {State[]} aside the other data sets that have been open, each as it was left
 */

/** The name of a source that the reader brought. */
export const OWN = "own";

/** @param {{title: string, points: Pair[], xLabel: string, yLabel: string}} data @returns {Source} */
export const ownSource = (data) => ({ ...data, ...frameOf(data.points), name: OWN, dollars: null });

/** What a new source sets. The reader's choice of what to show stays. @param {Source} source */
export function opening(source, editable = true) {
  const fitted = scalesFor(source, editable);
  return { source, points: source.points, line: source.start, selected: 0, fitted, scales: fitted };
}

/** Move to other work, and put this aside. @param {State} state @param {ReturnType<typeof opening>} work */
export function switched(state, { source, points, line, selected, fitted, scales }) {
  const aside = [...state.aside, { ...state, aside: [] }].filter(
    (other) => other.source.name !== source.name,
  );
  return { source, points, line, selected, fitted, scales, aside };
}

/**
 * The scales follow only a change that is `typed`, so correcting a typo takes them back.
 * @param {Omit<State, "bowl"> & {bowl?: Bowl}} state @param {Partial<State>} change @returns {State}
 */
export function changed(state, change, typed = false) {
  const next = { ...state, ...change };
  const { points } = next;
  if (points !== state.points || !state.bowl)
    next.bowl = points.length ? bowlOf(points) : undefined;
  next.selected = Math.max(0, Math.min(next.selected, points.length - 1));
  if (typed) next.scales = reaching(next.fitted, points, next.line);
  return next;
}
