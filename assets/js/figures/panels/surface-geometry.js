// The bowl's walls, and a camera that looks at them. No DOM.
import { bottomOfSlice, contour, heightAt, predict } from "../maths.js";

/** @import {Bowl, Line} from "../maths.js" */
/** @typedef {Line & {J: number}} Vertex */
/** @typedef {{w: number[], b: number[], top: number, headroom?: number}} Box with `headroom`, it is that many times taller */
/** @typedef {{yaw: number, pitch: number}} View */
/** @typedef {ReturnType<typeof camera>} Camera */

// The floor is 2 by 2. A low box lets a long bowl look long. costbook's camera.py has the same.
const BOX_HEIGHT = 1;
const MOST_STRETCH = { across: 1.5, up: 1.1 };
const CURVE_STEPS = 32;
// A share of the bowl's depth that is too small to see.
const UNSEEN = 1 / 400;

/** @param {number[]} axis */
const half = ([low, high]) => (high - low) / 2;

/** @param {Line} from @param {Line} to @param {number} share @returns {Line} */
const partWay = (from, to, share) => ({
  w: from.w + share * (to.w - from.w),
  b: from.b + share * (to.b - from.b),
});

/** @param {Bowl} bowl @param {Line} line @returns {Vertex} */
const lifted = (bowl, { w, b }) => ({ w, b, J: heightAt(bowl, { w, b }) });

/** How fast J rises with w, and with b. @param {Bowl} bowl @param {Line} line @returns {Line} */
export function slopeAt(bowl, line) {
  const b = predict(line, bowl.meanX) - bowl.meanY;
  return { w: bowl.sd ** 2 * (line.w - bowl.best.w) + bowl.meanX * b, b };
}

/** The part of a convex polygon where a linear function is positive. @param {Line[]} polygon @param {(line: Line) => number} side */
const clip = (polygon, side) =>
  polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const [here, next] = [side(from), side(to)];
    const kept = here >= 0 ? [from] : [];
    return here * next < 0 ? [...kept, partWay(from, to, here / (here - next))] : kept;
  });

/**
 * The edge of the bowl below a level, inside the box, and perhaps on one `side` of a straight line.
 * @param {Bowl} bowl @param {number} level @param {Box} box @param {(line: Line) => number} [side]
 * @returns {Vertex[]}
 */
export function outline(bowl, level, box, side = () => 1) {
  const ring = contour(bowl, level, box.w, 48);
  if (ring.every(({ w }) => w === ring[0].w)) return [];
  /** @type {(typeof side)[]} */
  const sides = [({ b }) => b - box.b[0], ({ b }) => box.b[1] - b, side];
  const corners = sides.reduce(clip, ring);
  return corners.flatMap((from, index) => {
    // An edge that is straight on the floor is a parabola on the bowl.
    const to = corners[(index + 1) % corners.length];
    const sag = level - heightAt(bowl, partWay(from, to, 0.5));
    const length = sag > (level - bowl.least) * UNSEEN ? CURVE_STEPS : 1;
    return Array.from({ length }, (_, step) => lifted(bowl, partWay(from, to, step / length)));
  });
}

/** The strokes of an outline that run along its level. @param {Bowl} bowl @param {number} level @param {Vertex[]} edge */
export const levelStrokes = (bowl, level, edge) =>
  edge
    .map((from, index) => [from, edge[(index + 1) % edge.length]])
    .filter((ends) => ends.every(({ J }) => level - J < (level - bowl.least) * UNSEEN));

/** The parabola at one b, up to the rim. @param {Bowl} bowl @param {number} b @param {number} rim @returns {Vertex[]} */
export function sliceCurve(bowl, b, rim) {
  const { w, J, steepness } = bottomOfSlice(bowl, b);
  const reach = Math.sqrt((2 * (rim - J)) / steepness);
  return Array.from({ length: reach ? 41 : 0 }, (_, step) =>
    lifted(bowl, { w: w + reach * (step / 20 - 1), b }),
  );
}

/** The floor's corners, in order round it. @param {Box} box @returns {Vertex[]} */
export const cornersOf = (box, J = 0) =>
  [0, 1, 3, 2].map((corner) => ({ w: box.w[corner % 2], b: box.b[corner >> 1], J }));

/** The yaw at which the valley runs straight from left to right. @param {Bowl} bowl @param {Box} box */
export function broadside({ sd, meanX }, box) {
  const [w, b] = [half(box.w), half(box.b)];
  return Math.atan2(2 * meanX * w * b, b ** 2 - (sd ** 2 + meanX ** 2) * w ** 2) / 2;
}

/**
 * A view of the box, fitted to an area of the screen that holds the floor, the J axis and the
 * `peaks`. From straight above, it is a flat map.
 * @param {Box} box @param {View} view @param {{left: number, right: number, top: number, bottom: number}} area
 * @param {Vertex[]} peaks
 */
export function camera(box, { yaw, pitch }, { left, right, top, bottom }, peaks) {
  const [cos, sin, rise, tilt] = [Math.cos(yaw), Math.sin(yaw), Math.cos(pitch), Math.sin(pitch)];
  const unit = { w: half(box.w), b: half(box.b), J: box.top / BOX_HEIGHT / (box.headroom ?? 1) };
  /** Rightwards and upwards. @param {Vertex} vertex */
  function seen({ w, b, J }) {
    const [across, back] = [(w - box.w[0]) / unit.w - 1, (b - box.b[0]) / unit.b - 1];
    return [across * cos - back * sin, (J / unit.J) * rise + (across * sin + back * cos) * tilt];
  }
  const post = cornersOf(box, box.top).reduce((a, b) => (seen(b)[0] < seen(a)[0] ? b : a));
  const heights = [...cornersOf(box), post, ...peaks].map((vertex) => seen(vertex)[1]);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const widest = (right - left) / 2 / (Math.abs(cos) + Math.abs(sin));
  const tallest = (bottom - top) / (high - low);
  const xScale = Math.min(widest, MOST_STRETCH.across * tallest);
  const yScale = Math.min(tallest, MOST_STRETCH.up * widest);
  const [x0, y0] = [(left + right) / 2, (top + bottom + yScale * (low + high)) / 2];
  const lean = rise / tilt / unit.J;
  return {
    /** @param {Vertex} vertex */
    project(vertex) {
      const [x, y] = seen(vertex);
      return [x0 + xScale * x, y0 - yScale * y];
    },
    /** The spot on the floor at a pixel. @param {number[]} pixel @returns {Line} */
    floorAt([px, py]) {
      const [x, away] = [(px - x0) / xScale, (y0 - py) / yScale / tilt];
      return {
        w: box.w[0] + unit.w * (1 + x * cos + away * sin),
        b: box.b[0] + unit.b * (1 - x * sin + away * cos),
      };
    },
    /** From nearly overhead, neither wall is the near one. */
    overhead: rise < 0.2,
    /** How w and b change along a line of sight, for each 1 of J that it climbs. */
    sight: { w: -lean * sin * unit.w, b: -lean * cos * unit.b },
    /** A slope as the eye has it: rightwards, and away. @param {Line} slope */
    facing({ w, b }) {
      const [across, back] = [(w * unit.w) / unit.J, (b * unit.b) / unit.J];
      return [across * cos - back * sin, across * sin + back * cos];
    },
  };
}

/** Positive where the viewer sees the bowl's outside, which makes it the near wall. @param {Bowl} bowl @param {Camera} camera @param {Line} line */
export function nearness(bowl, { sight }, line) {
  const { w, b } = slopeAt(bowl, line);
  return w * sight.w + b * sight.b - 1;
}

/**
 * Where the line of sight through a pixel meets one wall of the endless bowl. If it `misses`,
 * where it comes closest.
 * @param {Bowl} bowl @param {Camera} camera @param {number[]} pixel @param {boolean} near
 */
export function meeting(bowl, camera, pixel, near) {
  const [foot, { sight }] = [camera.floorAt(pixel), camera];
  // Along that line, the bowl's height less the line's own is a quadratic in J.
  const a = ((bowl.sd * sight.w) ** 2 + predict(sight, bowl.meanX) ** 2) / 2;
  const [b, c] = [nearness(bowl, camera, foot), heightAt(bowl, foot)];
  const square = b ** 2 - 4 * a * c;
  const sum = Math.sqrt(Math.max(0, square)) - b;
  const J = near || square < 0 ? sum / (2 * a) : (2 * c) / sum;
  return { w: foot.w + J * sight.w, b: foot.b + J * sight.b, J, misses: square < 0 };
}

/** The line at a pixel on one wall, if that much of the wall is drawn. @param {{bowl?: Bowl, box: Box, rim: number}} shape @param {Camera} camera @param {number[]} pixel @param {boolean} near @returns {Line | undefined} */
export function lineUnder({ bowl, box, rim }, camera, pixel, near) {
  if (!bowl) return undefined;
  const { w, b, J, misses } = meeting(bowl, camera, pixel, near);
  const inBox = w >= box.w[0] && w <= box.w[1] && b >= box.b[0] && b <= box.b[1];
  return !misses && inBox && J >= 0 && J <= rim ? { w, b } : undefined;
}
