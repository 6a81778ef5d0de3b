// The explorer's one state, and the changes that can be made to it. No DOM.

import { snap } from "../../site/numbers.js";
import { dataset } from "../data.js";
import { bowlOf, cost, onEllipse } from "../maths.js";

/** @import {Bowl, Line, Pair} from "../maths.js" */
/**
 * @typedef {object} State
 * @property {string} name the data set that the points came from
 * @property {Pair[]} points
 * @property {Line} line
 * @property {string} errors "none", "dashes" or "squares"
 * @property {boolean} showBest
 * @property {number} selected the index of a point
 * @property {import("../data.js").Dataset["view"]} view
 * @property {Bowl} [bowl] absent when there are no points
 */

export const MOST_POINTS = 100;
export const LARGEST_VALUE = 1e6;

/** @param {string} name @param {string} errors @returns {State} */
export function opening(name, errors) {
  const { points, start, view } = dataset(name);
  return {
    name,
    points,
    line: start,
    errors,
    showBest: false,
    selected: 0,
    view,
    bowl: bowlOf(points),
  };
}

/** Axes only ever grow, so they hold still under a drag. @param {number[]} axis @param {number[]} values */
function including([low, high, step], values) {
  const [least, most] = [Math.min(low, ...values), Math.max(high, ...values)];
  const margin = (most - least) / 20 + step;
  return [
    least < low ? snap(least - margin, step) : low,
    most > high ? snap(most + margin, step) : high,
    step,
  ];
}

/** @param {Line} line */
const inReach = ({ w, b }) => Math.abs(w) <= LARGEST_VALUE && Math.abs(b) <= LARGEST_VALUE;

/** @param {State} state @param {Partial<State>} change @param {Line[]} [alsoShow] @returns {State} */
export function changed(state, change, alsoShow = []) {
  const next = { ...state, ...change };
  const { points, view } = next;
  if (points !== state.points) next.bowl = points.length ? bowlOf(points) : undefined;
  const best = change.showBest && next.bowl?.sd && inReach(next.bowl.best) ? [next.bowl.best] : [];
  const lines = [next.line, ...best, ...alsoShow];
  next.selected = Math.max(0, Math.min(next.selected, points.length - 1));
  next.view = {
    x: including(
      view.x,
      points.map(([x]) => x),
    ),
    y: including(
      view.y,
      points.map(([, y]) => y),
    ),
    w: including(
      view.w,
      lines.map(({ w }) => w),
    ),
    b: including(
      view.b,
      lines.map(({ b }) => b),
    ),
  };
  return next;
}

/** Points all round the current line's ellipse, or none if there is no ellipse to walk. @param {State} state */
export function ellipseOf({ bowl, points, line }) {
  const level = cost(points, line);
  if (!bowl?.sd || level - bowl.least <= 1e-9 * level + 1e-20) return [];
  const lines = Array.from({ length: 24 }, (_, step) =>
    onEllipse(bowl, level, (step * Math.PI) / 12),
  );
  return lines.every(inReach) ? lines : [];
}
