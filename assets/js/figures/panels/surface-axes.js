// Where the surface's axes, ticks and names fall on the screen.
import { ticks } from "d3-array";
import { axisFormat } from "../../shared/numbers.js";
import { polyline } from "./marks.js";
import { cornersOf } from "./surface-geometry.js";
import { arrange, reachOf } from "./surface-labels.js";

/** @import {Box, Vertex} from "./surface-geometry.js" */

/** The floor, and ticks along whichever edges face the viewer. @param {Box} box @param {(vertex: Vertex) => number[]} project @param {number[]} size */
export function axesOf(box, project, size) {
  const corners = cornersOf(box);
  const pixels = corners.map(project);
  const centre = [0, 1].map((axis) => (pixels[0][axis] + pixels[2][axis]) / 2);
  let strokes = "";
  /** @type {Parameters<typeof arrange>[0][]} */
  const [names, numbers] = [[], []];
  for (const [axis, other, name] of /** @type {const} */ ([
    ["w", "b", "slope w"],
    ["b", "w", "intercept b"],
  ])) {
    const at = (/** @type {number} */ value, /** @type {number} */ side) =>
      project({ w: 0, b: 0, J: 0, [axis]: value, [other]: side });
    const middle = (box[axis][0] + box[axis][1]) / 2;
    // From straight above neither edge is nearer, and the ticks go on the left.
    const nearness = (/** @type {number} */ side) =>
      at(middle, side)[1] - at(middle, side)[0] / 1e3;
    const [far, near] = box[other].slice(0, 2).sort((p, q) => nearness(p) - nearness(q));
    const [mx, my] = at(middle, near);
    const [ex, ey] = at(box[axis][1], near);
    const angle = Math.atan((ey - my) / (ex - mx || 1e-9));
    const outward = Math.sign(
      -Math.sin(angle) * (mx - centre[0]) + Math.cos(angle) * (my - centre[1]),
    );
    const out = [-Math.sin(angle) * outward, Math.cos(angle) * outward];
    /** Clear of the edge, however wide the text. @param {number[]} spot @param {string} text @param {number} gap */
    const beside = (spot, text, gap) => {
      const away = gap + reachOf(text) * Math.abs(out[0]) + 7 * Math.abs(out[1]);
      return [spot[0] + out[0] * away, spot[1] + out[1] * away];
    };
    const values = ticks(box[axis][0], box[axis][1], 4);
    const format = axisFormat(values);
    for (const value of values) {
      strokes += polyline([at(value, near), at(value, far)]);
      numbers.push({ spots: [beside(at(value, near), format(value), 3)], text: format(value) });
    }
    const widest = Math.max(...values.map((value) => reachOf(format(value))));
    const [x, y] = beside(
      [mx, my],
      name,
      5 + 2 * widest * Math.abs(out[0]) + 15 * Math.abs(out[1]),
    );
    // With no room at its edge's side, a name goes at its foot, or on a map at its head.
    const ends = box[axis].slice(0, 2).map((value) => at(value, near));
    const [[highX, highY], [lowX, lowY]] = ends.sort((p, q) => p[1] - q[1]);
    const fits = x > reachOf(name) - 6 && x < size[0] - reachOf(name) + 6;
    const end = highY < 40 ? [highX, highY - 17] : [lowX + out[0] * reachOf(name), lowY + 32];
    names.push({ spots: [fits ? [x, y] : end, end, [x, y - 20]], text: name, role: "name" });
  }
  const post =
    corners[pixels.findIndex(([px]) => px === Math.min(...pixels.map(([other]) => other)))];
  const [foot, head] = [project(post), project({ ...post, J: box.top })];
  const height = foot[1] - head[1];
  if (height > 30) {
    const costs = ticks(0, box.top, height > 100 ? 4 : 2).slice(1);
    const format = axisFormat(costs);
    for (const J of costs) {
      const [px, py] = project({ ...post, J });
      numbers.unshift({ spots: [[px - 2 - reachOf(format(J)), py]], text: format(J) });
    }
    names.push({ spots: [[head[0], head[1] - 17]], text: "cost J", role: "name" });
  }
  const labels = arrange([...names, ...numbers], size);
  return { grid: strokes, edges: `${polyline(pixels)}Z${polyline([foot, head])}`, labels };
}
