// Gradient descent from (0, 0): the whole run at once, on the map and as J against the step.
import { counted, num } from "../../shared/numbers.js";
import { dataset } from "../data.js";
import { bowlOf, cost, descend, stepSizeLimit } from "../maths.js";
import { mapPanel } from "../panels/contour-map.js";
import { curvePanel } from "../panels/curve.js";
import { distance, dots, polyline, writeLabels } from "../panels/marks.js";
import { button, readout, widget } from "../widgets/controls.js";
import { slider } from "../widgets/slider.js";
import { equals, figures } from "../words.js";

/** @import {Line} from "../maths.js" */

const STEPS = 40;
const OPENING_STEP_SIZE = 0.1;
/** Later leaps would only bury these. */
const LEAPS_DRAWN = 4;
const POWERS = [-4, 3];

/** Steps to and fro lie along one line, so those are drawn as hops. @param {import("../panels/contour-map.js").Frame} panel */
function pathLayer({ x, y, plot, front, inView }) {
  const route = plot.append("path").attr("class", "route");
  const stops = plot.append("path").attr("class", "trail");
  const numbers = front.append("g").attr("class", "line halo title");
  /** @param {import("../panels/contour-map.js").Properties & {path: Line[], overshoots: boolean}} properties */
  return ({ path, overshoots }) => {
    const pixels = path.map(({ w, b }) => [x(w), y(b)]);
    const hops = pixels.slice(1, LEAPS_DRAWN + 1).map((to, step) => {
      const from = pixels[step];
      const bend = overshoots ? 0.1 + 0.035 * step : 0;
      const via = [
        (from[0] + to[0]) / 2 + bend * (to[1] - from[1]),
        (from[1] + to[1]) / 2 - bend * (to[0] - from[0]),
      ];
      return `${polyline([from])}Q${via} ${to}`;
    });
    route.attr("d", hops.join("") || null);
    const visible = (/** @type {number[]} */ pixel) => distance(pixel, inView(pixel)) < 1;
    stops.attr("d", dots(pixels.filter(visible)));
    /** @type {import("../panels/marks.js").Label[]} */
    const labels = [];
    for (const [step, pixel] of pixels.slice(0, LEAPS_DRAWN + 1).entries()) {
      const at = [pixel[0] + (step ? 0 : -24), pixel[1] + (step ? -13 : 8)];
      if (visible(pixel) && labels.every((label) => distance(label.at, at) > 15))
        labels.push({ at, text: step ? `${step}` : "start" });
    }
    writeLabels(numbers, labels);
  };
}

/** @param {string} name @param {{w: number[], b: number[], levels?: number[]}} map the part of the map to show, and its rings */
export function descent(name, map) {
  const { points } = dataset(name);
  const bowl = bowlOf(points);
  const limit = stepSizeLimit(bowl);
  const stepSize = slider("step size α", {
    min: 0.01,
    max: 0.45,
    step: 0.01,
    value: OPENING_STEP_SIZE,
  });
  const steps = slider("steps", { min: 0, max: STEPS, step: 1, value: STEPS });
  const [left, right] = [
    mapPanel(undefined, pathLayer),
    curvePanel(undefined, "The cost J after each step"),
  ];
  const values = readout("line whole", "cost", "remark");

  /** @param {number} alpha @param {number} count */
  function run(alpha, count) {
    const path = [{ w: 0, b: 0 }];
    while (path.length <= count) path.push(descend(points, path[path.length - 1], alpha));
    return path;
  }
  /** @param {Line[]} path @returns {[number, number][]} */
  const costs = (path) => path.map((line, step) => [step, Math.log10(cost(points, line) || 1e-99)]);
  const opening = costs(run(OPENING_STEP_SIZE, STEPS));
  // The rings' labels hold still, so they keep off the places that most runs visit.
  const busy = [
    ...run(OPENING_STEP_SIZE, STEPS),
    ...run(limit, 1),
    ...run(1.1 * limit, LEAPS_DRAWN),
  ];

  /** @param {number} alpha */
  function verdict(alpha) {
    if (alpha >= limit) return `This diverges: here α must be below about ${num(limit, 4)}.`;
    return alpha > limit / 2
      ? "Each step overshoots the valley floor, but by less than the one before."
      : "No step overshoots the valley floor, and each one lowers J.";
  }

  function draw() {
    steps.show(Math.round(steps.value));
    const path = run(stepSize.value, steps.value);
    const [line, curve] = [path[path.length - 1], costs(path)];
    left.update({
      x: map.w,
      y: map.b,
      levels: map.levels,
      bowl,
      line,
      path,
      best: bowl.best,
      avoid: busy,
      overshoots: stepSize.value > limit / 2,
    });
    right.update({
      x: [0, STEPS],
      y: POWERS,
      powers: true,
      xLabel: "step",
      yLabel: "cost J (log scale)",
      curve,
      marker: curve.at(-1),
      ...(stepSize.value !== OPENING_STEP_SIZE && {
        behind: [opening],
        key: { at: opening[STEPS], text: `α = ${OPENING_STEP_SIZE}` },
      }),
    });
    const brief = (/** @type {"w" | "b"} */ axis) =>
      equals(axis, line[axis], figures(line[axis], 4, 4));
    values.show(
      `${brief("w")}, ${brief("b")}`,
      `${equals("J", cost(points, line))} after ${counted(path.length - 1, "step")}`,
      verdict(stepSize.value),
    );
  }

  const reset = button("Reset", () => {
    stepSize.reset();
    steps.reset();
  });
  for (const control of [stepSize, steps]) control.addEventListener("input", draw);
  draw();
  return widget([left.node, right.node], values.node, [stepSize, steps], [reset]);
}
