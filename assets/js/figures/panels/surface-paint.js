// Paints the parts of a surface that hold still while its marker moves, in the theme's colours.
import { contour } from "../maths.js";
import {
  cornersOf,
  facetsOf,
  mesh,
  ribbonsOf,
  ringHeights,
  ringStrokes,
  sliceCurve,
} from "./surface-geometry.js";

/** @import {Bowl} from "../maths.js" */
/** @import {Box, Facet, Vertex} from "./surface-geometry.js" */
/**
 * @typedef {object} Shape
 * @property {Box} box
 * @property {Bowl} [bowl]
 * @property {boolean} [mayMove] whether the reader can change the bowl
 * @property {number} rim the height at which the walls are cut off
 * @property {{level: number, strength: number}[]} [rings] on the floor
 * @property {number[]} [slices] values of b; the walls are drawn only between these
 * @property {number} [plane] the height of a level cut
 * @property {number} [solid] from 1 down to 0, as the bowl gives way to its map
 */

/** Reading them makes the browser restyle the page, so keep the result. */
export function themeColours() {
  const style = getComputedStyle(document.documentElement);
  const [cost, paper, rule, edge, line] = ["cost", "paper", "rule", "edge", "line"].map((name) =>
    style.getPropertyValue(`--${name}`).trim(),
  );
  const [ink, ground] = [cost, paper].map((colour) =>
    [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)),
  );
  /** From the page's colour at 0 to the cost's at 1. @param {number} share */
  const shade = (share) =>
    `rgb(${ground.map((value, i) => Math.round(value + (ink[i] - value) * share))})`;
  return { cost, rule, edge, line, shade };
}

/** @param {Path2D} path @param {number[][]} pixels */
function trace(path, pixels) {
  if (pixels.length) path.moveTo(pixels[0][0], pixels[0][1]);
  for (const pixel of pixels) path.lineTo(pixel[0], pixel[1]);
  return path;
}

/** A whole contour on the floor, in pixels. @param {Bowl} bowl @param {number} level @param {Box} box @param {(vertex: Vertex) => number[]} project */
export function floorOutline(bowl, level, { w: [low, high] }, project) {
  const past = (high - low) / 50;
  return contour(bowl, level, [low - past, high + past]).map((at) =>
    project({ w: at.w, b: at.b, J: 0 }),
  );
}

/**
 * @param {CanvasRenderingContext2D} context @param {Shape} shape @param {{grid: string, edges: string}} axes
 * @param {(vertex: Vertex) => number[]} project @param {ReturnType<typeof themeColours>} colours
 * @returns {Facet[]}
 */
export function paint(
  context,
  { box, bowl, rim, rings = [], slices, plane, solid = 1 },
  axes,
  project,
  { cost, rule, edge, line, shade },
) {
  /** @param {Path2D} path @param {string} strokeStyle @param {number} lineWidth */
  const stroke = (path, strokeStyle, lineWidth, globalAlpha = 1) =>
    Object.assign(context, { strokeStyle, lineWidth, globalAlpha }).stroke(path);
  /** @param {Path2D} path @param {string} fillStyle @param {number} globalAlpha */
  const fill = (path, fillStyle, globalAlpha) =>
    Object.assign(context, { fillStyle, globalAlpha }).fill(path);
  const pathOf = (/** @type {Vertex[][]} */ ...lines) =>
    lines.reduce((path, each) => trace(path, each.map(project)), new Path2D());

  /** @param {Bowl} bowl */
  function paintFloor(bowl) {
    const shadowOf = (/** @type {number} */ level) =>
      trace(new Path2D(), floorOutline(bowl, level, box, project));
    context.save();
    context.clip(pathOf(cornersOf(box)));
    for (const { level, strength } of rings.filter((ring) => ring.strength)) {
      const ring = shadowOf(level);
      fill(ring, cost, 0.05 * strength);
      stroke(ring, cost, 1, strength);
    }
    if (plane && plane > bowl.least) stroke(shadowOf(plane), line, 2.4);
    context.restore();
  }

  /** The near wall is darker, and lets the far one show through. @param {Bowl} bowl @param {Facet[]} facets @param {number} strength */
  function paintWalls({ least }, facets, strength) {
    const contours = { near: new Path2D(), far: new Path2D() };
    for (const { face, pixels, near } of ribbonsOf(facets)) {
      const level = Math.max(...face.map(({ J }) => J));
      const height = (level - least) / (rim - least);
      const colour = shade(near ? 0.8 - 0.25 * height : 0.42 - 0.3 * height);
      fill(trace(new Path2D(), pixels), colour, strength * (near ? 0.5 : 0.85));
      const top = pixels.filter((_, corner) => face[corner].J > level * (1 - 1e-9));
      if (!slices) trace(contours[near ? "near" : "far"], top);
    }
    stroke(contours.far, cost, 0.6, 0.45 * strength);
    stroke(contours.near, cost, 0.9, strength);
  }

  stroke(new Path2D(axes.grid), rule, 1, solid);
  stroke(new Path2D(axes.edges), edge, 1);
  if (!bowl) return [];
  paintFloor(bowl);
  if (!solid) return [];
  const span = slices ? { ...box, b: [Math.min(...slices), Math.max(...slices)] } : box;
  const heights = span.b[0] < span.b[1] ? ringHeights(bowl, rim) : [];
  const cut = Math.min(plane ?? rim, rim);
  const below = cut > bowl.least ? [...heights.filter((J) => J < cut), cut] : [];
  const facets = facetsOf(mesh(bowl, span, heights.length ? below : []), project);
  paintWalls(bowl, facets, solid * (slices ? 0.6 : 1));
  for (const b of slices ?? []) stroke(pathOf(sliceCurve(bowl, b, rim)), cost, 1.1);
  if (plane !== undefined) {
    const sheet = pathOf(cornersOf(box, plane));
    sheet.closePath();
    fill(sheet, line, 0.13 * solid);
    stroke(sheet, line, 1, 0.6 * solid);
    const above = [Math.max(cut, bowl.least), ...heights.filter((J) => J > cut)];
    paintWalls(bowl, facetsOf(mesh(bowl, box, above), project), 0.25 * solid);
    if (below.length) stroke(pathOf(...ringStrokes(bowl, plane, box)), line, 3, solid);
  }
  const faint = plane === undefined ? 1 : 0.4;
  if (heights.length) stroke(pathOf(...ringStrokes(bowl, rim, span)), cost, 1.6, solid * faint);
  return facets;
}
