// Paints the parts of a surface that hold still while its marker moves, in the theme's colours.
import { ticks } from "d3-array";
import { contour } from "../maths.js";
import { cornersOf, levelStrokes, nearness, outline, sliceCurve } from "./surface-geometry.js";
import { shadeWall } from "./surface-light.js";

/** @import {Bowl} from "../maths.js" */
/** @import {Box, Camera, Vertex} from "./surface-geometry.js" */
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
  const mix = (share) => ground.map((value, hue) => value + (ink[hue] - value) * share);
  const [dark, light] = ground[1] > ink[1] ? [mix(1), mix(0.02)] : [mix(0.1), mix(0.85)];
  return { cost, rule, edge, line, dark, light };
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
 * @param {Camera} camera @param {ReturnType<typeof themeColours>} colours
 */
export function paint(
  context,
  { box, bowl, rim, rings = [], slices, plane, solid = 1 },
  axes,
  camera,
  colours,
) {
  const [{ project }, { cost, rule, edge, line }] = [camera, colours];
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
    context.setLineDash(solid ? [6, 4] : []);
    if (plane && plane > bowl.least) stroke(shadowOf(plane), line, 2.4);
    context.restore();
  }

  /** Between two heights. The near wall lets the far one show through. @param {Bowl} bowl @param {Box} span @param {number} low @param {number} high @param {number} strength */
  function paintWalls(bowl, span, low, high, strength) {
    const levels = slices ? [] : ticks(0, rim, 8).filter((level) => level > low && level < high);
    for (const near of [false, true]) {
      const below = (/** @type {number} */ level) =>
        outline(bowl, level, span, (at) => nearness(bowl, camera, at) * (near ? 1 : -1));
      const whole = below(high);
      if (!whole.length) continue;
      context.save();
      context.clip(pathOf(whole, below(low)), "evenodd");
      context.globalAlpha = strength * (near ? 0.8 : 0.92);
      shadeWall(context, whole.map(project), { bowl, rim, near }, camera, colours);
      context.restore();
      const contours = levels.flatMap((level) => levelStrokes(bowl, level, below(level)));
      stroke(pathOf(...contours), cost, 0.7, 0.6 * strength);
      stroke(pathOf([...whole, whole[0]]), cost, 1, strength);
    }
  }

  stroke(new Path2D(axes.grid), rule, 1, solid);
  stroke(new Path2D(axes.edges), edge, 1);
  if (!bowl) return;
  paintFloor(bowl);
  if (!solid) return;
  const span = slices ? { ...box, b: [Math.min(...slices), Math.max(...slices)] } : box;
  const ringAt = (/** @type {number} */ level) =>
    pathOf(...levelStrokes(bowl, level, outline(bowl, level, span)));
  if (span.b[0] < span.b[1])
    paintWalls(bowl, span, bowl.least, plane ?? rim, slices ? 0.45 : solid);
  for (const b of slices ?? []) stroke(pathOf(sliceCurve(bowl, b, rim)), cost, 1.1);
  if (plane === undefined) {
    stroke(ringAt(rim), cost, 1.8);
    return;
  }
  const sheet = pathOf(cornersOf(box, plane));
  sheet.closePath();
  fill(sheet, line, 0.11 * solid);
  stroke(sheet, line, 1, 0.6 * solid);
  paintWalls(bowl, box, Math.max(plane, bowl.least), rim, 0.28 * solid);
  stroke(ringAt(plane), line, 3, solid);
}
