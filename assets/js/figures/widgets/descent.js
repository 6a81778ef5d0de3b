// Gradient descent from (0, 0), a step at a time or running.

import { setText } from "../../site/dom.js";
import { amount, num } from "../../site/numbers.js";
import { dataAxes, dataset } from "../data.js";
import { bowlOf, cost, descend, stepSizeLimit } from "../maths.js";
import { mapPanel } from "../panels/contour-map.js";
import { dataLinePanel } from "../panels/data-line.js";
import { button, group, readout, slider } from "./controls.js";

const MOST_STEPS = 500;
const GIVE_UP_AT = 1000;
const SETTLED = 5e-5;

/** The range, widened so that no step leaves the map. @param {number[]} range @param {number[]} values */
function widened([low, high], values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = (Math.max(high, most) - Math.min(low, least)) / 20;
  return [Math.min(low, least - margin), Math.max(high, most + margin)];
}

/** @param {string} name @param {{w: number[], b: number[]}} map the part of the map to open on */
export function descent(name, map) {
  const { points } = dataset(name);
  const bowl = bowlOf(points);
  const start = { w: 0, b: 0 };
  let path = [start];
  let timer = 0;
  const stepSize = slider("step size α", { min: 0.01, max: 0.5, step: 0.01, value: 0.1 });
  const [left, right, values] = [dataLinePanel(), mapPanel(), readout("line", "cost", "remark")];
  const run = button("Run", () => (timer ? pause() : play()));
  const costAt = (/** @type {number} */ back) => cost(points, path.at(back) ?? start);

  /** Why the walk is over, if it is. */
  function ending() {
    if (costAt(-1) > GIVE_UP_AT)
      return `Diverged, so it has stopped. Here α must be below ${num(stepSizeLimit(bowl), 4)}.`;
    if (costAt(-1) - bowl.least < SETTLED) return "Settled at the bottom of the bowl.";
    return path.length > MOST_STEPS
      ? `Stopped after ${MOST_STEPS} steps, still short of the bottom.`
      : "";
  }

  function draw() {
    const line = path.at(-1) ?? start;
    const rising =
      costAt(-1) > costAt(-2)
        ? "J is rising: each step overshoots the valley by more than the last."
        : "";
    left.update({
      ...dataAxes(name),
      points,
      line,
      errors: "dashes",
      title: `step ${path.length - 1}`,
    });
    const [x, y] = /** @type {const} */ (["w", "b"]).map((axis) =>
      widened(
        map[axis],
        path.map((stop) => stop[axis]),
      ),
    );
    right.update({ x, y, bowl, line, path, best: bowl.best });
    const places = costAt(-1) < 10 ? 4 : 1;
    values.show(
      `w = ${num(line.w, places)}, b = ${num(line.b, places)}`,
      `J = ${amount(costAt(-1))}`,
      ending() || rising,
      `Step ${path.length - 1}`,
    );
  }

  /** @param {number} count */
  function advance(count) {
    for (let step = 0; step < count && !ending(); step++)
      path.push(descend(points, path.at(-1) ?? start, stepSize.value));
    if (ending()) pause();
    draw();
  }
  function play() {
    if (ending()) restart();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return advance(MOST_STEPS);
    setText(run, "Pause");
    // The first steps are the interesting ones; the long crawl after them speeds up.
    timer = window.setInterval(() => advance(Math.ceil(path.length / 20)), 120);
  }
  function pause() {
    clearInterval(timer);
    timer = 0;
    setText(run, "Run");
  }
  function restart() {
    pause();
    path = [start];
    draw();
  }

  stepSize.addEventListener("input", restart);
  draw();
  const buttons = group(
    "buttons",
    button("Step", () => advance(1)),
    run,
    button("Reset", restart),
  );
  return group("widget", group("panels", left.node, right.node), values.node, stepSize, buttons);
}
