// A set-up as text: the data set that is open, with its points, line and axes. No DOM.
import { num, readNumber } from "../../shared/numbers.js";
import { dataset, datasets } from "../data.js";
import { LARGEST_VALUE, LONGEST_LABEL, MOST_POINTS } from "../own-data/limits.js";
import { reaching, refitted } from "./scales.js";
import { changed, OWN, opening, ownSource } from "./state.js";

/** @import {Scales} from "./scales.js" */
/** @import {State} from "./state.js" */

/** Far above any line that data within the limits can need, and still safe to square. */
const LARGEST_PARAMETER = 1e130;
const AXES = /** @type {const} */ (["x", "y", "w", "b"]);

/** @param {Scales} scales */
const scalesText = (scales) =>
  [...AXES.flatMap((axis) => scales[axis]), scales.depth, scales.top].join("_");

/** The data set comes last, so that an address cut short is noticed. @param {State} state */
export function toText({ source, points, line, errors, showBest, fitted, scales }) {
  const own = source.name === OWN;
  const edited = own || points !== source.points;
  const [axes, shown] = [scalesText(fitted), scalesText(scales)];
  const fields = [
    `w=${line.w}&b=${line.b}&errors=${errors}&best=${Number(showBest)}`,
    edited && `points=${points.map((point) => point.join("_")).join("~")}`,
    (edited || axes !== scalesText(opening(source).fitted)) && `axes=${axes}`,
    shown !== axes && `shown=${shown}`,
    own && `x=${encodeURIComponent(source.xLabel.toWellFormed())}`,
    own && `y=${encodeURIComponent(source.yLabel.toWellFormed())}`,
    `data=${source.name}`,
  ];
  // The plus in 1e+21 would be read as a space.
  return fields.filter(Boolean).join("&").replaceAll("+", "");
}

/** @param {string} name @param {string} text @param {number} largest */
function value(name, text, largest = LARGEST_PARAMETER) {
  const number = readNumber(text);
  if (typeof number !== "number") throw new RangeError(`${name} is not a number`);
  if (Math.abs(number) > largest) throw new RangeError(`${name} is too large`);
  return number;
}

/** @param {string} text @returns {import("../maths.js").Pair[]} */
function readPoints(text) {
  const pairs = text ? text.split("~", MOST_POINTS + 1).map((pair) => pair.split("_")) : [];
  if (pairs.length > MOST_POINTS)
    throw new RangeError(`it has more than ${num(MOST_POINTS)} points`);
  if (pairs.some((pair) => pair.length !== 2)) throw new RangeError("a point lacks its x or its y");
  // An axis has a margin, so a drag can go a little beyond the largest value that can be typed.
  const coordinate = (/** @type {string} */ part) =>
    value("a coordinate", part, 100 * LARGEST_VALUE);
  return pairs.map(([x, y]) => [coordinate(x), coordinate(y)]);
}

/** @param {string} text @returns {Scales} */
function readScales(text) {
  const numbers = text.split("_").map((part) => value("an axis", part, LARGEST_PARAMETER ** 2));
  const [x, y, w, b] = AXES.map((_, index) => numbers.slice(3 * index, 3 * index + 3));
  const [depth, top] = numbers.slice(12);
  if (!(depth > 0 && top > 0 && [x, y, w, b].every(([low, high, step]) => low < high && step > 0)))
    throw new RangeError("its axes make no sense");
  return { x, y, w, b, depth, top };
}

/** @param {URLSearchParams} fields @param {import("../maths.js").Pair[] | undefined} points @param {State} first */
function readSource(fields, points, first) {
  const name = fields.get("data") ?? "";
  if (name === first.source.name) return first.source;
  if (Object.hasOwn(datasets, name)) return { ...dataset(name), name };
  if (name !== OWN || !points) throw new RangeError("it doesn’t name one of the book’s data sets");
  const [xLabel, yLabel] = ["x", "y"].map((axis) =>
    (fields.get(axis) || axis).slice(0, LONGEST_LABEL),
  );
  return ownSource({ title: "Your data", points, xLabel, yLabel });
}

/** @param {string} part an address's query or fragment */
export const holdsSetUp = (part) => /[?#&](data|w|b|errors|best|points)=/.test(part);

/** Throws a RangeError that names the damage. @param {string} text @param {State} first how the explorer opens @returns {State} */
export function fromText(text, first) {
  const fields = new URLSearchParams(text);
  /** @template Value @param {string} key @param {(text: string) => Value} read */
  const field = (key, read) => (fields.has(key) ? read(fields.get(key) ?? "") : undefined);
  const [errors, best] = [fields.get("errors") ?? first.errors, fields.get("best") ?? "0"];
  if (!["dashes", "squares", first.errors].includes(errors))
    throw new RangeError("errors must be dashes or squares");
  if (!["0", "1"].includes(best)) throw new RangeError("best must be 0 or 1");
  const given = field("points", readPoints);
  const start = opening(readSource(fields, given, first));
  const points = given ?? start.points;
  const [w, b] = /** @type {const} */ (["w", "b"]).map(
    (key) => field(key, (text) => value(key, text)) ?? start.line[key],
  );
  const fitted = field("axes", readScales) ?? (given ? refitted(given) : start.fitted);
  const scales =
    field("shown", readScales) ??
    (fields.has("axes") ? fitted : reaching(fitted, points, { w, b }));
  const settings = { errors, showBest: best === "1" };
  return changed({ ...start, ...settings, aside: [] }, { points, line: { w, b }, fitted, scales });
}
