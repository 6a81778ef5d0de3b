// Axes and an opening line for any points, with no DOM. A test holds this to costfn/framing.py.

import { bowlOf, heightAt, typicalMiss } from "./maths.js";

/** @import {Bowl, Line, Pair} from "./maths.js" */
/** @typedef {[low: number, high: number, step: number]} Axis */

/** What to frame when there are no points. @type {Pair[]} */
const STAND_INS = [
  [0.5, 0.5],
  [9.5, 9.5],
];

/** The largest of …, 0.5, 1, 2, 5, 10, … that is at most `size`. @param {number} size */
function roundBelow(size) {
  const [digits, power] = size.toExponential(6).split("e").map(Number);
  return Number(`${[5, 2, 1].find((digit) => digit <= digits)}e${power}`);
}

/** count × step, with no binary noise in its last digits. @param {number} count @param {number} step */
function times(count, step) {
  const [digit, power] = step.toExponential(0).split("e").map(Number);
  return Number(`${count * digit}e${power}`);
}

/** @param {number} value @param {number} step */
const nearest = (value, step) => times(Math.floor(value / step + 0.500001), step);

/** @param {number} low @param {number} high @param {number} [coarsest] step @returns {Axis} */
function roundAxis(low, high, coarsest = Infinity) {
  const unit = roundBelow((high - low) / 10);
  return [
    times(Math.floor(low / unit + 1e-6), unit),
    times(Math.ceil(high / unit - 1e-6), unit),
    roundBelow(Math.min(unit / 10, coarsest)),
  ];
}

/** Whether values differ by enough for an axis to tell them apart. @param {number[]} values */
function vary(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return high - low > Math.max(1e-13 * Math.max(-low, high), 1e-100);
}

/** @param {number[]} values */
function dataAxis(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  if (!vary(values)) {
    const reach = vary([0, low]) ? Math.abs(low) / 2 : 1;
    return roundAxis(low - reach, high + reach);
  }
  const [margin, near] = [(high - low) / 25, (high - low) / 5];
  return roundAxis(
    Math.min(low - margin, 0 < low && low < near ? 0 : Infinity),
    Math.max(high + margin, -near < high && high < 0 ? 0 : -Infinity),
  );
}

/** Too shallow, and across the lower or the upper part of the plot. @param {Bowl} bowl @param {Axis} x @param {Axis} y */
function poorLine(bowl, [left, right], [bottom, top], /** @type {number} */ wStep) {
  const slope = Math.min(Math.abs(bowl.best.w), (top - bottom) / (right - left)) * 0.4;
  const w = slope < wStep ? 0 : nearest(Math.sign(bowl.best.w) * roundBelow(slope), wStep);
  const [lower, upper] = [0.3, 0.7].map((share) => ({
    w,
    b: bottom + share * (top - bottom) - (w * (left + right)) / 2,
  }));
  const excess = (/** @type {Line} */ line) => heightAt(bowl, line) - bowl.least;
  return excess(upper) > 2 * excess(lower) ? upper : lower;
}

/**
 * Axes that the points fill, ranges of w and b round the best fit, and a poor line to start from.
 * @param {Pair[]} points
 * @returns {{view: Record<"x" | "y" | "w" | "b", Axis>, start: Line}}
 */
export function frameOf(points) {
  if (!points.length) return frameOf(STAND_INS);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [dataAxis(xs), dataAxis(ys)];
  // Equal x make a trough with no ends, so frame a bowl round its flat line instead.
  const bowl = vary(xs)
    ? bowlOf(points)
    : { ...bowlOf(ys.map((value) => [xs[0], value])), sd: (x[1] - x[0]) / 4 };

  // One step of either slider moves the line by at most a hundredth of the plot's height.
  const nudge = (y[1] - y[0]) / 100;
  const wStep = roundBelow(nudge / Math.max(-x[0], x[1]));
  const poor = poorLine(bowl, x, y, wStep);

  const level = Math.max(heightAt(bowl, poor), 3 * bowl.least);
  const wReach = (1.1 * typicalMiss(level - bowl.least)) / bowl.sd;
  const bReach = wReach * Math.hypot(bowl.sd, bowl.meanX);
  const w = roundAxis(bowl.best.w - wReach, bowl.best.w + wReach, wStep);
  const b = roundAxis(bowl.best.b - bReach, bowl.best.b + bReach, nudge);
  return { view: { x, y, w, b }, start: { w: nearest(poor.w, w[2]), b: nearest(poor.b, b[2]) } };
}
