// The surface as a mesh, and a camera that looks at it. No DOM.
import { contour, heightAt } from "../maths.js";
import { clamp } from "../numbers.js";

/** @import {Bowl, Line} from "../maths.js" */
/** @typedef {Line & {J: number}} Vertex */
/** @typedef {{w: number[], b: number[], top: number}} Box */
/** @typedef {{yaw: number, pitch: number}} View */

const RINGS = 10;
const BOX_HEIGHT = 1.2;

/** A contour, pressed against the sides of the box where it would leave. @param {Bowl} bowl @param {number} level @param {Box} box @returns {Vertex[]} */
export const ringIn = (bowl, level, box, steps = 18) =>
  contour(bowl, level, box.w, steps)
    .map(({ w, b }) => ({ w, b: clamp(b, box.b) }))
    .map((line) => ({ ...line, J: Math.min(level, heightAt(bowl, line)) }));

/** Whether these vertices all lie against one side of the box. @param {Vertex[]} vertices @param {Box} box */
export const onOneSide = (vertices, box) =>
  /** @type {const} */ (["w", "b"]).some((axis) =>
    box[axis]
      .slice(0, 2)
      .some((side) => vertices.every((vertex) => Math.abs(vertex[axis] - side) < 1e-9)),
  );

/** Four-sided faces between successive contours, up to the top of the box. @param {Bowl} bowl @param {Box} box */
export function mesh(bowl, box) {
  const rings = Array.from({ length: RINGS + 1 }, (_, ring) =>
    ringIn(bowl, bowl.least + (box.top - bowl.least) * (ring / RINGS) ** 1.6, box),
  );
  return rings.slice(1).flatMap((outer, ring) =>
    outer
      .slice(1)
      .map((_, step) => [rings[ring][step], outer[step], outer[step + 1], rings[ring][step + 1]])
      .filter((face) => !onOneSide(face, box)),
  );
}

/**
 * A function from a vertex to [x, y, depth] on the screen, scaled so that the box always fits.
 * @param {Box} box @param {View} view @param {number} width @param {number} height
 */
export function camera(box, { yaw, pitch }, width, height) {
  const [cos, sin, rise, tilt] = [Math.cos(yaw), Math.sin(yaw), Math.cos(pitch), Math.sin(pitch)];
  const scale = Math.min(
    (width - 84) / (2 * Math.SQRT2),
    (height - 34) / (2 * Math.SQRT2 * tilt + BOX_HEIGHT * rise),
  );
  const unit = (/** @type {number} */ value, /** @type {number[]} */ [low, high]) =>
    (2 * (value - low)) / (high - low) - 1;
  return (/** @type {Vertex} */ { w, b, J }) => {
    const [across, back, up] = [unit(w, box.w), unit(b, box.b), (J / box.top - 0.5) * BOX_HEIGHT];
    const away = across * sin + back * cos;
    return [
      width / 2 + 6 + scale * (across * cos - back * sin),
      height / 2 - 8 - scale * (up * rise + away * tilt),
      away * rise - up * tilt,
    ];
  };
}

/** Twice the signed area of a triangle. @param {number[]} a @param {number[]} b @param {number[]} c */
export const area = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/**
 * The (w, b) of the nearest face under a pixel.
 * @param {{face: Vertex[], pixels: number[][]}[]} faces farthest first @param {number[]} pixel @returns {Line | undefined}
 */
export function lineUnder(faces, pixel) {
  for (const { face, pixels } of faces.toReversed()) {
    for (const corners of [
      [0, 1, 2],
      [0, 2, 3],
    ]) {
      const [a, b, c] = corners.map((corner) => pixels[corner]);
      const shares = [area(pixel, b, c), area(a, pixel, c), area(a, b, pixel)].map(
        (part) => part / area(a, b, c),
      );
      if (!shares.every((share) => share >= 0 && share <= 1)) continue;
      const blend = (/** @type {"w" | "b"} */ axis) =>
        corners.reduce((sum, corner, i) => sum + shares[i] * face[corner][axis], 0);
      return { w: blend("w"), b: blend("b") };
    }
  }
  return undefined;
}
