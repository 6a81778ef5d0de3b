// The surface as a mesh, and a camera that looks at it. No DOM.
import { contour, heightAt } from "../maths.js";

/** @import {Bowl, Line} from "../maths.js" */
/** @typedef {Line & {J: number}} Vertex */
/** @typedef {{w: number[], b: number[], top: number}} Box */
/** @typedef {{yaw: number, pitch: number}} View */

const RINGS = 10;
const BOX_HEIGHT = 1.2;

/** @param {Bowl} bowl @param {number} level @param {Box} box @returns {Vertex[]} */
const ringAt = (bowl, level, box, steps = 18) =>
  contour(bowl, level, box.w, steps).map((line) => ({
    ...line,
    J: Math.min(level, heightAt(bowl, line)),
  }));

/** The part of a polygon on one side of a value of b. @param {Vertex[]} polygon @param {number} limit @param {number} side */
const cut = (polygon, limit, side) =>
  polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const kept = side * (from.b - limit) >= 0 ? [from] : [];
    if ((from.b - limit) * (to.b - limit) >= 0) return kept;
    const share = (limit - from.b) / (to.b - from.b);
    return [
      ...kept,
      { w: from.w + share * (to.w - from.w), b: limit, J: from.J + share * (to.J - from.J) },
    ];
  });

/** What is left of some polygons inside the box. Contours already stop at its limits of w. @param {Vertex[][]} polygons @param {Box} box */
const inside = (polygons, box) =>
  polygons
    .map((polygon) => cut(cut(polygon, box.b[0], 1), box.b[1], -1))
    .filter(
      (polygon) =>
        !box.w.slice(0, 2).some((side) => polygon.every(({ w }) => Math.abs(w - side) < 1e-9)),
    );

/** A contour, as short strokes on the floor. @param {Bowl} bowl @param {number} level @param {Box} box */
export function floorContour(bowl, level, box) {
  const ring = ringAt(bowl, level, box, 28).map((vertex) => ({ ...vertex, J: 0 }));
  return inside(
    ring.slice(1).map((vertex, step) => [ring[step], vertex]),
    box,
  );
}

/** Faces between successive contours, up to the top of the box. @param {Bowl} bowl @param {Box} box */
export function mesh(bowl, box) {
  const rings = Array.from({ length: RINGS + 1 }, (_, ring) =>
    ringAt(bowl, bowl.least + (box.top - bowl.least) * (ring / RINGS) ** 1.6, box),
  );
  const faces = rings
    .slice(1)
    .flatMap((outer, ring) =>
      outer
        .slice(1)
        .map((_, step) => [rings[ring][step], outer[step], outer[step + 1], rings[ring][step + 1]]),
    );
  return inside(faces, box);
}

/** A face's corners as a fan of triangles. @param {unknown[]} face */
export const triangles = (face) => face.slice(2).map((_, index) => [0, index + 1, index + 2]);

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
    for (const corners of triangles(face)) {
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
