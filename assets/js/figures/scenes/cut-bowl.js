// Raise a level plane through the bowl, then tilt the view until the bowl is its own map.
import { amount, clamp } from "../../shared/numbers.js";
import { dataset } from "../data.js";
import { bowlOf, onEllipse } from "../maths.js";
import { place, STAR, writeLabels } from "../panels/marks.js";
import { ringLabels } from "../panels/rings.js";
import { OPENING_VIEW, surfacePanel } from "../panels/surface.js";
import { floorOutline } from "../panels/surface-paint.js";
import { button, glider, readout, resetButton, widget } from "../widgets/controls.js";
import { slider } from "../widgets/slider.js";
import { equals } from "../words.js";
import { linesOnRing, ringLinesPanel, spotLetters } from "./ring-lines.js";

/** @param {number} from @param {number} to @param {number} share */
const between = (from, to, share) => from + share * (to - from);

/**
 * @param {string} name
 * @param {{w: number[], b: number[], levels: number[], rim: number}} map the window and rings of the map to end on
 */
export function cutBowl(name, map) {
  const { points, view } = dataset(name);
  const bowl = bowlOf(points);
  const { rim, levels } = map;
  const height = slider("cut at J", { min: 0, max: rim, step: rim / 80, value: rim / 4 });
  const tilt = slider("tilt (%)", { min: 0, max: 100, step: 2, value: 0 });
  const values = readout("line repeated", "remark");
  const lines = ringLinesPanel(name);
  let reached = height.value;

  const panel = surfacePanel(
    "The bowl, cut by a level plane, over the rings on its floor",
    ({ svg }) => {
      const star = svg.append("path").attr("class", "star").attr("d", STAR);
      const labels = svg.append("g").attr("class", "cost halo");
      const showLetters = spotLetters(svg.append("g"));
      return ({ shape: { box, plane = 0 } }, { project, width }) => {
        showLetters(
          linesOnRing(bowl, plane).map(({ w, b }) =>
            w === clamp(w, box.w) && b === clamp(b, box.b)
              ? project({ w, b, J: plane })
              : undefined,
          ),
        );
        const centre = project({ ...bowl.best, J: 0 });
        place(star, project({ ...bowl.best, J: bowl.least }));
        const [left, bottom] = project({ w: box.w[0], b: box.b[0], J: 0 });
        const [right, top] = project({ w: box.w[1], b: box.b[1], J: 0 });
        const hasRoom = (/** @type {number[]} */ [x, y]) =>
          x > left + 25 && x < right - 25 && y > top + 25 && y < bottom - 25;
        const outlines = () => levels.map((level) => floorOutline(bowl, level, box, project));
        const [x, y] = project({ ...onEllipse(bowl, plane, 0), J: plane });
        const at = [Math.min(x + 46, width - 46), y + 20];
        const own =
          plane > bowl.least ? [{ at, text: equals("J", plane), role: "line title" }] : [];
        // Seen aslant, the floor is behind the bowl, and only the cut is named.
        const fromAbove = tilt.value > 90;
        writeLabels(
          labels,
          fromAbove ? ringLabels(bowl, levels, outlines(), [centre], hasRoom) : own,
        );
      };
    },
  );

  function draw() {
    const [plane, share] = [height.value, tilt.value / 100];
    reached = Math.max(reached, plane);
    // The view turns upwards first, and closes in on the map's window as it arrives.
    const closing = clamp(2.5 * share - 1.5, [0, 1]);
    const [w, b] = /** @type {const} */ (["w", "b"]).map((axis) =>
      [0, 1].map((end) => between(view[axis][end], map[axis][end], closing)),
    );
    const rings = levels.map((level) => ({
      level,
      strength: level <= reached ? between(0.6, 1, share) : closing,
    }));
    panel.update({
      shape: { box: { w, b, top: rim }, bowl, rim, rings, plane, solid: 1 - closing },
      view: {
        yaw: between(OPENING_VIEW.yaw, 0, share),
        pitch: between(OPENING_VIEW.pitch, Math.PI / 2, share),
      },
    });
    lines.show(linesOnRing(bowl, plane));
    values.show(equals("J", plane), remark(plane, share));
  }

  /** @param {number} plane @param {number} share */
  function remark(plane, share) {
    if (amount(plane) === amount(bowl.least)) return "The ring shrinks to a point: the best line.";
    if (plane < bowl.least)
      return `No line costs so little: the least is about ${amount(bowl.least)}.`;
    return share < 1
      ? "Each spot on the ring is a line that costs this much."
      : "From above, the bowl is a map, and the cut is one ring.";
  }

  const tilting = glider((value) => tilt.set(Math.round(value)), 900);
  const look = button("Look from above", () => tilting.go(tilt.value, tilt.value < 100 ? 100 : 0));
  for (const type of ["pointerdown", "keydown"]) tilt.addEventListener(type, tilting.stop);
  const reset = resetButton(() => {
    tilting.stop();
    reached = 0;
    height.reset();
    tilt.reset();
  });
  for (const control of [height, tilt]) control.addEventListener("input", draw);
  tilt.addEventListener("input", () => {
    look.textContent = tilt.value < 100 ? "Look from above" : "Look from the side";
  });
  draw();
  return widget([panel.node, lines.node], values.node, [height, tilt], [look, reset]);
}
