// Paints the surface's floor and faces on a canvas, in the theme's colours.
import { levelsBelow } from "./contour-map.js";
import { polyline } from "./frame.js";
import { area, floorContour, triangles } from "./surface-geometry.js";

/** @import {Box, Vertex} from "./surface-geometry.js" */
/**
 * @typedef {object} Scene
 * @property {import("../maths.js").Bowl} [bowl]
 * @property {Box} box
 * @property {Vertex[][]} faces
 * @property {{grid: string, edges: string}} axes
 * @property {(vertex: Vertex) => number[]} project
 * @property {number} width
 * @property {number} height
 */

function themeColours() {
  const style = getComputedStyle(document.documentElement);
  const [cost, paper, rule, edge] = ["cost", "paper", "rule", "edge"].map((name) =>
    style.getPropertyValue(`--${name}`).trim(),
  );
  const [ink, ground] = [cost, paper].map((colour) =>
    [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)),
  );
  /** From the page's colour at 0 to the cost's at 1. @param {number} share */
  const shade = (share) =>
    `rgb(${ground.map((value, i) => Math.round(value + (ink[i] - value) * share))})`;
  return { rule, edge, shade };
}

/** Returns the faces as they fell on the screen, farthest first. @param {HTMLCanvasElement} canvas @param {Scene} scene */
export function paint(canvas, { bowl, box, faces, axes, project, width, height }) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const density = Math.min(devicePixelRatio, 2);
  const size = { width: Math.round(width * density), height: Math.round(height * density) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, width, height);
  const { rule, edge, shade } = themeColours();
  /** @param {string} path @param {string} strokeStyle @param {number} lineWidth */
  const stroke = (path, strokeStyle, lineWidth) =>
    Object.assign(context, { strokeStyle, lineWidth }).stroke(new Path2D(path));
  const strokesOf = (/** @type {Vertex[][]} */ lines) =>
    lines.map((line) => polyline(line.map(project))).join("");
  const trace = (/** @type {number[][]} */ pixels) => {
    context.beginPath();
    for (const [px, py] of pixels) context.lineTo(px, py);
  };

  stroke(axes.grid, rule, 1);
  stroke(axes.edges, edge, 1);
  if (bowl)
    stroke(
      strokesOf(
        levelsBelow(bowl, box.top * 1.01).flatMap((level) => floorContour(bowl, level, box)),
      ),
      shade(0.75),
      1,
    );

  const projected = faces
    .map((face) => {
      const pixels = face.map(project);
      return {
        face,
        pixels,
        depth: pixels.reduce((sum, pixel) => sum + pixel[2], 0) / pixels.length,
      };
    })
    .sort((a, b) => b.depth - a.depth);
  Object.assign(context, { globalAlpha: 0.88, lineWidth: 0.6, strokeStyle: shade(0.9) });
  for (const { face, pixels } of projected) {
    const level = Math.max(...face.map(({ J }) => J));
    const seenFromInside =
      triangles(face).reduce((sum, [a, b, c]) => sum + area(pixels[a], pixels[b], pixels[c]), 0) >
      0;
    context.fillStyle = shade((seenFromInside ? 0.5 : 0.85) - (0.3 * level) / box.top);
    trace(pixels);
    context.fill();
    trace(pixels.filter((_, corner) => face[corner].J > level * (1 - 1e-9)));
    context.stroke();
  }
  context.globalAlpha = 1;
  stroke(
    strokesOf(faces.map((face) => face.filter(({ J }) => J > box.top * (1 - 1e-9)))),
    shade(1),
    1.5,
  );
  return projected;
}
