// Gradient descent from (0, 0): the path on the map, the line on the data, and J at each step.
import { counted } from "../../shared/numbers.js";
import { dataset } from "../data.js";
import { cost, heightAt } from "../maths.js";
import { mapPanel } from "../panels/contour-map.js";
import { curvePanel } from "../panels/curve.js";
import { dataLinePanel, predictionsOf } from "../panels/data-line.js";
import { distance, dots, polyline, writeLabels } from "../panels/marks.js";
import { button, checkbox, readout, resetButton, widget } from "../widgets/controls.js";
import { slider } from "../widgets/slider.js";
import { equals, figures } from "../words.js";
import { terrainOf, walk } from "./descent-walk.js";

/** @import {Line} from "../maths.js" */

/** The first few steps are the long ones, so they are numbered and played slowly. */
const FIRST_STEPS = 4;

/** @param {import("../panels/contour-map.js").Frame} panel */
function pathLayer({ x, y, plot, front, inView }) {
  const [ahead, route, stops] = ["route ahead", "route", "trail"].map((name) =>
    plot.append("path").attr("class", name),
  );
  const numbers = front.append("g").attr("class", "line halo title");
  /** Stops that share a pixel are drawn once. @param {Line[]} lines */
  function pixelsOf(lines) {
    /** @type {number[][]} */
    const pixels = [];
    for (const { w, b } of lines)
      if (distance(pixels.at(-1) ?? [Infinity, 0], [x(w), y(b)]) > 1) pixels.push([x(w), y(b)]);
    return pixels;
  }
  const isOnMap = (/** @type {Line} */ { w, b }) => !distance([x(w), y(b)], inView([x(w), y(b)]));
  /** @param {import("../panels/contour-map.js").Properties & ReturnType<typeof walk> & {step: number}} properties */
  return ({ path, ending, step }) => {
    // Once a diverging walk has left the map, its later leaps would only bury the first ones.
    const lost = ending === "diverges" ? path.findIndex((line) => !isOnMap(line)) : -1;
    const drawn = lost > 0 ? path.slice(0, lost + 1) : path;
    const visited = pixelsOf(drawn.slice(0, step + 1));
    ahead.attr("d", polyline(pixelsOf(drawn.slice(step))));
    route.attr("d", polyline(visited));
    stops.attr("d", dots(visited));
    /** @type {import("../panels/marks.js").Label[]} */
    const labels = [];
    for (const [index, { w, b }] of path.slice(0, Math.min(step, FIRST_STEPS) + 1).entries()) {
      const at = index ? [x(w) - 7, y(b) - 14] : [x(w) + 20, y(b) + 10];
      if (at[1] - 14 < y.range()[1]) at[1] += 38; // Below its stop, clear of the map's title.
      const isClear = labels.every((label) => distance(label.at, at) > 15);
      if (isClear && isOnMap({ w, b })) labels.push({ at, text: `${index || "start"}` });
    }
    writeLabels(numbers, labels);
  };
}

/** @param {import("./descent-walk.js").Terrain} terrain @param {ReturnType<typeof walk>} run @param {boolean} atEnd */
function verdict({ limit, near }, { path, ending }, atEnd) {
  const steps = counted(path.length - 1, "step");
  if (ending === "crawls")
    return `Even after ${steps}, this walk is more than ${figures(near)} from the bottom.`;
  if (ending === "arrives")
    return atEnd
      ? `Arrived after ${steps}: w and b are both within ${figures(near)} of the bottom.`
      : `This walk will reach the bottom after ${steps}.`;
  const fate = ending === "bounces" ? "bounces to and fro for ever" : "diverges";
  return `This walk ${fate}. Here α must be below about ${figures(limit, 4, 4)}.`;
}

/** @param {string} name @param {{w?: number[], b?: number[], levels?: number[]}} [map] the part of the map to show, and its rings, for x as given */
export function descent(name, map = {}) {
  const { points, view, xLabel, yLabel } = dataset(name);
  const given = terrainOf(points);
  const { meanX, sd } = given.bowl;
  const standardise = (/** @type {number} */ x) => (x - meanX) / sd;
  const standardised = sd ? terrainOf(points.map(([x, y]) => [standardise(x), y])) : given;
  let [terrain, run, timer] = [given, walk(given, given.stepSizes.value), 0];
  const last = () => run.path.length - 1;

  const stepSize = slider("step size α", given.stepSizes);
  const steps = slider("steps", { min: 0, max: last(), step: 1, value: Math.min(1, last()) });
  const scaling = checkbox("standardise x", () => plan());
  const [mapView, lineView, costView] = [
    mapPanel(undefined, pathLayer),
    dataLinePanel(),
    curvePanel(undefined, "The cost J after each step"),
  ];
  const values = readout("line whole", "cost", "remark");

  function draw() {
    const { points, bowl, costs } = terrain;
    const [{ path }, step, isGiven] = [run, Math.round(steps.value), terrain === given];
    const line = path[step];
    steps.show(step);
    const followed = run.ending !== "diverges";
    mapView.update({
      ...terrain.map,
      ...(isGiven && { x: map.w ?? given.map.x, y: map.b ?? given.map.y, levels: map.levels }),
      title: `${terrain.map.equalScales ? "" : "un"}equal scales`,
      bowl,
      best: bowl.best,
      line,
      ownContour: true,
      ...run,
      step,
      avoid: terrain.busy,
      reach: followed ? [[line.w, line.b]] : [],
    });
    lineView.update({
      x: isGiven ? view.x : view.x.slice(0, 2).map(standardise),
      y: [Math.min(0, view.y[0]), Math.max(0, view.y[1])],
      xLabel: isGiven ? xLabel : "x, standardised",
      yLabel,
      points,
      line,
      best: sd ? bowl.best : undefined,
      errors: "dashes",
      reach: followed ? predictionsOf(points, line) : [],
    });
    /** Zero has no logarithm, so it goes just under the axis. @param {number} at @returns {[number, number]} */
    const logCost = (at) => [at, Math.log10(Math.max(heightAt(bowl, path[at]), costs[0] / 2))];
    const stride = Math.ceil(path.length / 300);
    const curve = [...path.keys()].filter((at) => at < 50 || at % stride === 0).map(logCost);
    costView.update({
      x: [0, Math.max(10, last())],
      y: costs.map(Math.log10),
      powers: true,
      xLabel: "step",
      yLabel: "cost J (log scale)",
      behind: [curve],
      curve: [...curve.filter(([at]) => at < step), logCost(step)],
      marker: logCost(step),
    });
    const brief = (/** @type {"w" | "b"} */ axis) =>
      equals(axis, line[axis], figures(line[axis], 4, 4));
    values.show(
      `${brief("w")}, ${brief("b")}`,
      `${equals("J", cost(points, line))} after ${counted(step, "step")}`,
      verdict(terrain, run, step === last()),
    );
    next.textContent = step === last() ? "Restart" : "One step";
  }

  /** A new walk. A reader who was at the end of the old one is taken to the end of this one. */
  function plan() {
    const wasAtEnd = steps.value === last();
    terrain = scaling.input.checked ? standardised : given;
    const { min, max, step, value } = terrain.stepSizes;
    Object.assign(stepSize.range, { min, max, step });
    stepSize.show(stepSize.value < min || stepSize.value > max ? value : stepSize.value);
    run = walk(terrain, stepSize.value);
    steps.range.max = `${last()}`;
    steps.set(wasAtEnd ? last() : Math.min(steps.value, last()));
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    play.textContent = "Play";
  }

  /** Show a step, then go on, gathering speed as the steps shrink. @param {number} step */
  function playFrom(step) {
    steps.set(Math.min(step, last()));
    if (step >= last()) return;
    play.textContent = "Pause";
    const goOn = () => playFrom(step + 1 + Math.floor(step / 12));
    timer = window.setTimeout(goOn, step < FIRST_STEPS ? 600 : 90);
  }

  const following = () => (steps.value + 1) % (last() + 1);
  const next = button("", () => steps.set(following()));
  const play = button("Play", () => {
    if (timer) return pause();
    playFrom(matchMedia("(prefers-reduced-motion: reduce)").matches ? last() : following());
  });
  const reset = resetButton(() => {
    scaling.input.checked = false;
    stepSize.reset();
    steps.reset();
  });
  stepSize.addEventListener("input", plan);
  steps.addEventListener("input", () => {
    pause();
    draw();
  });
  draw();
  const node = widget(
    [mapView.node, lineView.node, costView.node],
    values.node,
    [stepSize, steps],
    [next, play, ...(sd ? [scaling.node] : []), reset],
  );
  node.classList.add("descent");
  return node;
}
