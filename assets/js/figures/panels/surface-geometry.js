// The surface as a mesh, and a camera that looks at it. No DOM.
import { bottomOfSlice, contour, heightAt } from "../maths.js";

/** @import {Bowl, Line} from "../maths.js" */
/** @typedef {Line & {J: number}} Vertex */
/** @typedef {{w: number[], b: number[], top: number}} Box */
/** @typedef {{yaw: number, pitch: number}} View */

const RINGS = 10;
const BOX_HEIGHT = 1.7;

/** @param {Bowl} bowl @param {number} level @param {Box} box @returns {Vertex[]} */
const ringAt = (bowl, level, box, steps = 18) =>
  contour(bowl, level, box.w, steps).map((line) => ({
    w: line.w,
    b: line.b,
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
    .map((polygon) =>
      polygon.every(({ b }) => b >= box.b[0] && b <= box.b[1])
        ? polygon
        : cut(cut(polygon, box.b[0], 1), box.b[1], -1),
    )
    .filter(
      (polygon) =>
        !box.w
          .slice(0, 2)
          .some((side) =>
            polygon.every(({ w }) => Math.abs(w - side) < 1e-9 * (box.w[1] - box.w[0])),
          ),
    );

/** Faces between successive contours, from one height to another. @param {Bowl} bowl @param {Box} box @param {number[]} heights */
export function mesh(bowl, box, heights) {
  const rings = heights.map((level) => ringAt(bowl, level, box));
  const faces = rings
    .slice(1)
    .flatMap((outer, ring) =>
      outer
        .slice(1)
        .map((_, step) => [rings[ring][step], outer[step], outer[step + 1], rings[ring][step + 1]]),
    );
  return inside(faces, box).filter((face) => face.length > 2);
}

/** From the bottom to the rim, closer together where the bowl curves most. @param {Bowl} bowl @param {number} rim */
export const ringHeights = (bowl, rim) =>
  rim > bowl.least
    ? Array.from(
        { length: RINGS + 1 },
        (_, ring) => bowl.least + (rim - bowl.least) * (ring / RINGS) ** 1.7,
      )
    : [];

/** A contour at its own height, as the short strokes that are inside the box. @param {Bowl} bowl @param {number} level @param {Box} box */
export function ringStrokes(bowl, level, box) {
  const ring = ringAt(bowl, level, box, 28);
  const strokes = ring.slice(1).map((vertex, step) => [ring[step], vertex]);
  return inside(strokes, box).filter((stroke) => stroke.length > 1);
}

/** The parabola at one b, up to the rim. @param {Bowl} bowl @param {number} b @param {number} rim @returns {Vertex[]} */
export function sliceCurve(bowl, b, rim) {
  const { w, J, steepness } = bottomOfSlice(bowl, b);
  const reach = Math.sqrt((2 * (rim - J)) / steepness);
  return Array.from({ length: reach ? 41 : 0 }, (_, step) => {
    const line = { w: w + reach * (step / 20 - 1), b };
    return { ...line, J: heightAt(bowl, line) };
  });
}

/** A face's corners as a fan of triangles. @param {unknown[]} face */
const triangles = (face) => face.slice(2).map((_, index) => [0, index + 1, index + 2]);

/** The floor's corners, in order round it. @param {Box} box @returns {Vertex[]} */
export const cornersOf = (box, J = 0) =>
  [0, 1, 3, 2].map((corner) => ({ w: box.w[corner % 2], b: box.b[corner >> 1], J }));

/**
 * A function from a vertex to a pixel, stretched to fill an area of the screen. From straight
 * above, it is a flat map. The area holds the floor, the J axis and the `peaks`.
 * @param {Box} box @param {View} view @param {{left: number, right: number, top: number, bottom: number}} area
 * @param {Vertex[]} peaks
 */
export function camera(box, { yaw, pitch }, { left, right, top, bottom }, peaks) {
  const [cos, sin, rise, tilt] = [Math.cos(yaw), Math.sin(yaw), Math.cos(pitch), Math.sin(pitch)];
  const wide = Math.abs(cos) + Math.abs(sin);
  const unit = (/** @type {number} */ value, /** @type {number[]} */ [low, high]) =>
    (2 * (value - low)) / (high - low) - 1;
  /** Rightwards and upwards. @param {Vertex} vertex */
  function seen({ w, b, J }) {
    const [across, back, up] = [unit(w, box.w), unit(b, box.b), (J / box.top) * BOX_HEIGHT];
    const away = across * sin + back * cos;
    return [across * cos - back * sin, up * rise + away * tilt];
  }
  const post = cornersOf(box, box.top).reduce((a, b) => (seen(b)[0] < seen(a)[0] ? b : a));
  const heights = [...cornersOf(box), post, ...peaks].map((vertex) => seen(vertex)[1]);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  return (/** @type {Vertex} */ vertex) => {
    const [x, y] = seen(vertex);
    return [
      (left + right + ((right - left) * x) / wide) / 2,
      bottom - ((bottom - top) * (y - low)) / (high - low),
    ];
  };
}

/** Twice the signed area of a triangle. @param {number[]} a @param {number[]} b @param {number[]} c */
const area = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Whether the viewer sees the bowl's outside at a line, which makes it the near wall. @param {Bowl} bowl @param {Box} box @param {(vertex: Vertex) => number[]} project @param {Line} line */
export function isOnNearWall(bowl, box, project, { w, b }) {
  const [dw, db] = [box.w, box.b].map(([low, high]) => (high - low) / 1e4);
  const [here, along, back] = [
    { w, b },
    { w: w + dw, b },
    { w, b: b + db },
  ].map((line) => project({ ...line, J: heightAt(bowl, line) }));
  return area(here, along, back) > 0;
}

/** @typedef {{face: Vertex[], pixels: number[][], near: boolean}} Facet */

/** The faces as they fall on the screen, the far wall first. @param {Vertex[][]} faces @param {(vertex: Vertex) => number[]} project @returns {Facet[]} */
export const facetsOf = (faces, project) =>
  faces
    .map((face) => {
      const pixels = face.map(project);
      let turn = 0;
      for (let corner = 2; corner < pixels.length; corner++)
        turn += area(pixels[0], pixels[corner - 1], pixels[corner]);
      return { face, pixels, near: turn < 0 };
    })
    .sort((a, b) => Number(a.near) - Number(b.near));

/** Neighbours on one wall joined up, since a few long shapes paint far quicker than many small ones. @param {Facet[]} facets */
export function ribbonsOf(facets) {
  /** @type {Facet[]} */
  const ribbons = [];
  for (const { face, pixels, near } of facets) {
    const last = ribbons.at(-1);
    const seam = last?.near === near && face.length === 4 ? last.face.indexOf(face[1]) + 1 : 0;
    if (last && seam && last.face[seam] === face[0]) {
      last.face.splice(seam, 0, ...face.slice(2));
      last.pixels.splice(seam, 0, ...pixels.slice(2));
    } else ribbons.push({ face: [...face], pixels: [...pixels], near });
  }
  return ribbons;
}

/** The (w, b) of the nearest facet under a pixel. @param {Facet[]} facets @param {number[]} pixel @returns {Line | undefined} */
export function lineUnder(facets, pixel) {
  for (const { face, pixels } of facets.toReversed()) {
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
