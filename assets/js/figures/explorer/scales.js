// The scales of the explorer's views. They hold still under a drag, so a change of shape is real.
import { clamp, ladder, rungAbove, snap } from "../../shared/numbers.js";
import { frameOf } from "../framing.js";
import { bowlOf, cost } from "../maths.js";

/** @import {Line, Pair} from "../maths.js" */
/**
 * Each axis is [low, high, step]. The surface's walls rise `depth` above its bottom, wherever that
 * is, on a J axis that ends at `top`.
 * @typedef {Record<"x" | "y" | "w" | "b", number[]> & {depth: number, top: number}} Scales
 */

/**
 * @param {{points: Pair[], view: import("../data.js").Dataset["view"], start: Line}} data
 * @param {boolean} mayRise whether to leave room for the bowl to be lifted
 * @returns {Scales}
 */
export function scalesFor({ points, view, start }, mayRise) {
  if (!points.length) return { ...view, depth: 1, top: 2 };
  const { best, least, sd, meanX } = bowlOf(points);
  const room = (/** @type {"w" | "b"} */ axis) =>
    Math.max(0, Math.min(best[axis] - view[axis][0], view[axis][1] - best[axis]));
  // The widest ring that the floor holds whole: a lower rim shows a bowl, not a folded sheet.
  const radius = sd && Math.min(sd * room("w"), (sd * room("b")) / Math.hypot(sd, meanX));
  const needed = Math.max(radius ** 2 / 2, 1.1 * (cost(points, start) - least)) || 1;
  const depth = Number(needed.toPrecision(3));
  const top = mayRise ? Number((1.5 * (least + depth)).toPrecision(2)) : least + depth;
  return { ...view, depth, top };
}

/** @param {Pair[]} points */
export const refitted = (points) => scalesFor({ points, ...frameOf(points) }, true);

/** @param {number[]} axis @param {number[]} values */
function including([low, high, step], values) {
  const [least, most] = [Math.min(low, ...values), Math.max(high, ...values)];
  const margin = (most - least) / 20 + step;
  return [
    least < low ? snap(least - margin, step) : low,
    most > high ? snap(most + margin, step) : high,
    step,
  ];
}

/** Widened to reach whatever has been typed beyond them. @param {Scales} scales @param {Pair[]} points @param {Line} line @returns {Scales} */
export const reaching = (scales, points, { w, b }) => ({
  ...scales,
  x: including(
    scales.x,
    points.map(([x]) => x),
  ),
  y: including(
    scales.y,
    points.map(([, y]) => y),
  ),
  w: including(scales.w, [w]),
  b: including(scales.b, [b]),
});

/** Whether the bowl's bottom is beyond the axes, or so high that only a sliver shows. @param {import("../maths.js").Bowl} bowl @param {Scales} scales */
export const hasLeft = ({ best, least }, { w, b, top, depth }) =>
  clamp(best.w, w) !== best.w || clamp(best.b, b) !== best.b || top - least < depth / 4;

/** The top of the slice's J axis. @param {Scales} scales */
export const sliceTop = ({ top }) => ladder(rungAbove(2 * top));

/** The top of the surface's J axis, doubled as often as it takes to hold a cost. @param {Scales} scales @param {number} J */
export const topHolding = ({ top }, J) => top * 2 ** Math.max(0, Math.ceil(Math.log2(J / top)));
