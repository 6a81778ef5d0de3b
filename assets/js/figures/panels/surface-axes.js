// Where the surface's axes, ticks and names fall on the screen.
import { ticks } from "d3-array";
import { short } from "../../shared/numbers.js";
import { polyline } from "./marks.js";
import { cornersOf } from "./surface-geometry.js";

/** @import {Box, Vertex} from "./surface-geometry.js" */

/** The floor, and ticks along whichever edges face the viewer. @param {Box} box @param {(vertex: Vertex) => number[]} project */
export function axesOf(box, project) {
  const corners = cornersOf(box);
  const pixels = corners.map(project);
  const centre = [0, 1].map((axis) => (pixels[0][axis] + pixels[2][axis]) / 2);
  let strokes = "";
  /** @type {import("./marks.js").Label[]} */
  const labels = [];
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
    for (const value of ticks(box[axis][0], box[axis][1], 4.5)) {
      const [px, py] = at(value, near);
      strokes += polyline([[px, py], at(value, far)]);
      const spot = [px + out[0] * 20, py + out[1] * 12];
      const crowded = labels.some(
        ({ at: [lx, ly], role }) =>
          !role && Math.abs(lx - spot[0]) < 44 && Math.abs(ly - spot[1]) < 14,
      );
      if (!crowded) labels.push({ at: spot, text: short(value) });
    }
    const gap = 28 + 22 * Math.abs(out[0]);
    labels.push({
      at: [mx + out[0] * gap, my + out[1] * gap],
      text: name,
      role: "name",
      tilt: (angle * 180) / Math.PI,
    });
  }
  const post =
    corners[pixels.findIndex(([px]) => px === Math.min(...pixels.map(([other]) => other)))];
  const [foot, head] = [project(post), project({ ...post, J: box.top })];
  const height = foot[1] - head[1];
  for (const J of height > 30 ? ticks(0, box.top, height > 100 ? 4 : 2).slice(1) : []) {
    const [px, py] = project({ ...post, J });
    labels.push({ at: [px - 5, py], text: short(J), anchor: "end" });
  }
  if (height > 30)
    labels.push({ at: [head[0], Math.max(8, head[1] - 17)], text: "cost J", role: "name" });
  return { grid: strokes, edges: `${polyline(pixels)}Z${polyline([foot, head])}`, labels };
}
