// Raise a level plane through the bowl, then look from above, where the bowl is its own map.
import { amount, clamp, snap } from "../../shared/numbers.js";
import { dataset } from "../data.js";
import { scalesFor } from "../explorer/scales.js";
import { bowlOf } from "../maths.js";
import { place, STAR, writeLabels } from "../panels/marks.js";
import { levelsBelow, ringLabels } from "../panels/rings.js";
import { surfacePanel } from "../panels/surface.js";
import { outline } from "../panels/surface-geometry.js";
import { around, arrange } from "../panels/surface-labels.js";
import { floorOutline } from "../panels/surface-paint.js";
import { fromAbove, viewpoint } from "../panels/surface-views.js";
import { readout, resetButton, widget } from "../widgets/controls.js";
import { slider } from "../widgets/slider.js";
import { equals } from "../words.js";
import { linesOnRing, ringLinesPanel, spotLetters } from "./ring-lines.js";

/** @param {number} from @param {number} to @param {number} share */
const between = (from, to, share) => from + share * (to - from);

/**
 * @param {string} name
 * @param {{w?: number[], b?: number[], levels?: number[], rim?: number}} [options] the window and rings of the map to end on, and the J at which the bowl ends
 */
export function cutBowl(name, options = {}) {
  const data = dataset(name);
  const { points, view } = data;
  const bowl = bowlOf(points);
  const map = { ...view, ...options };
  const { rim = Number(scalesFor(data, false).top.toPrecision(2)) } = options;
  const { levels = levelsBelow(bowl, 4 * rim) } = options;
  const step = rim / 80;
  const value = snap(between(bowl.least, rim, 1 / 6), step);
  const height = slider("cut at J", { min: 0, max: rim, step, value });
  const eye = viewpoint(draw);
  eye.aim(bowl, { ...view, top: rim });
  const values = readout("line repeated", "remark");
  const lines = ringLinesPanel(name);
  let reached = height.value;

  const panel = surfacePanel(
    "The bowl, cut by a level plane, over the rings on its floor",
    eye,
    ({ svg }) => {
      const star = svg.append("path").attr("class", "star").attr("d", STAR);
      const labels = svg.append("g").attr("class", "cost halo");
      const showLetters = spotLetters(svg.append("g"));
      /** @type {import("../panels/surface.js").Layer<import("../panels/surface.js").Properties>["draw"]} */
      const mark = ({ shape: { box, plane = 0 } }, { camera: { project }, size, taken }) => {
        const letters = linesOnRing(bowl, plane).map(({ w, b }) =>
          w === clamp(w, box.w) && b === clamp(b, box.b) ? project({ w, b, J: plane }) : undefined,
        );
        showLetters(letters);
        const centre = project({ ...bowl.best, J: 0 });
        place(star, project({ ...bowl.best, J: bowl.least }));
        const [left, bottom] = project({ w: box.w[0], b: box.b[0], J: 0 });
        const [right, top] = project({ w: box.w[1], b: box.b[1], J: 0 });
        const hasRoom = (/** @type {number[]} */ [x, y]) =>
          x > left + 25 && x < right - 25 && y > top + 25 && y < bottom - 25;
        const outlines = () => levels.map((level) => floorOutline(bowl, level, box, project));
        const ring = plane > bowl.least ? outline(bowl, plane, box).map(project) : [];
        const text = equals("J", plane);
        const lowest = ring.sort((p, q) => q[1] - p[1]).slice(0, 1);
        const spots = lowest.flatMap(([x, y]) => around([x, y + 24], text));
        const lettered = letters.flatMap((at) => (at ? [{ at, reach: 22 }] : []));
        const own = arrange([{ spots, text, role: "line title" }], size, [...taken, ...lettered]);
        // Seen aslant, the floor is behind the bowl, and only the cut is named.
        const isMap = fromAbove(eye.view) < 0.05;
        writeLabels(labels, isMap ? ringLabels(bowl, levels, outlines(), [centre], hasRoom) : own);
      };
      return { draw: mark };
    },
  );

  function draw() {
    const plane = height.value;
    reached = Math.max(reached, plane);
    // The view closes in on the map's window as it arrives overhead.
    const closing = clamp(1 - 2 * fromAbove(eye.view), [0, 1]);
    const [w, b] = /** @type {const} */ (["w", "b"]).map((axis) =>
      [0, 1].map((end) => between(view[axis][end], map[axis][end], closing)),
    );
    const rings = levels.map((level) => ({
      level,
      strength: level <= reached ? between(0.6, 1, closing) : closing,
    }));
    panel.update({
      shape: { box: { w, b, top: rim }, bowl, rim, rings, plane, solid: 1 - closing },
    });
    lines.show(linesOnRing(bowl, plane));
    values.show(equals("J", plane), remark(plane, closing));
  }

  /** @param {number} plane @param {number} closing */
  function remark(plane, closing) {
    if (amount(plane) === amount(bowl.least)) return "The ring shrinks to a point: the best line.";
    if (plane < bowl.least)
      return `No line costs so little: the least is about ${amount(bowl.least)}.`;
    return closing < 1
      ? "Each spot on the ring is a line that costs this much."
      : "From above, the bowl is a map, and the cut is one ring.";
  }

  const reset = resetButton(() => {
    reached = 0;
    height.reset();
    eye.reset();
  });
  height.addEventListener("input", draw);
  draw();
  return widget([panel.node, lines.node], values.node, [height], [eye.node, reset]);
}
