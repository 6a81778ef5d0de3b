// A line beside its point on the cost curve.

import { clamp, onAxis } from "../../shared/numbers.js";
import { dataAxes, dataset } from "../data.js";
import { bottomOfSlice, bowlOf, cost, highestCorner } from "../maths.js";
import { curvePanel, slice } from "../panels/curve.js";
import { dataLinePanel, MOST_LABELLED, predictionsOf } from "../panels/data-line.js";
import { equals, equation, figures } from "../words.js";
import { checkbox, group, readout, resetButton } from "./controls.js";
import { PARAMETER_NAMES, parameterSlider, slider } from "./slider.js";

/**
 * With `freeB`, the curve is the slice at the current b. Without, b is held and the reader
 * traces it. It has its own controls, until a cell takes over by calling `update`.
 * @param {string} name @param {{freeB?: boolean}} [options]
 */
export function costCurve(name, { freeB = false } = {}) {
  const { points, view, start } = dataset(name);
  const bowl = bowlOf(points);
  // With b held, only some slopes keep the line near the data: very few, if x is a year.
  const bottom = bottomOfSlice(bowl, start.b);
  const reach = freeB ? Infinity : (2 * (view.y[1] - view.y[0])) / Math.sqrt(bottom.steepness);
  const ws = [
    onAxis(Math.max(view.w[0], Math.min(start.w, bottom.w - reach)), view.w),
    onAxis(Math.min(view.w[1], Math.max(start.w, bottom.w + reach)), view.w),
  ];
  // The data fills its plot, so that small errors can be seen; a wild line widens it.
  const targets = points.map(([, target]) => target);
  const base = clamp(0, view.y);
  const [low, high] = [Math.min(base, ...targets), Math.max(base, ...targets)];
  const y = [low - (high - low) / 8, high + (high - low) / 3];
  const top = 1.05 * highestCorner(bowl, ws, [start.b]);
  const [left, right, values] = [dataLinePanel(), curvePanel(), readout("line repeated", "cost")];
  /** @type {Map<number, number>} */
  const visited = new Map();
  let line = start;
  const reveal = checkbox("Show the whole curve", () => update(line));

  /** @param {{w: number, b?: number}} parameters */
  function update({ w, b = 0 }) {
    line = { w, b };
    const J = cost(points, line);
    if (!freeB) visited.set(w, J);
    left.update({
      ...dataAxes(name),
      y,
      points,
      line,
      reach: predictionsOf(points, line),
      errors: "dashes",
      labelErrors: points.length <= MOST_LABELLED,
    });
    right.update({
      x: ws,
      y: [0, top],
      title: freeB || b ? equals("slice at b", b, figures(b)) : "",
      curve: freeB || reveal.input.checked ? slice(bowl, b, ws) : [],
      trail: [...visited],
      marker: [w, J],
      reach: [[w, J]],
    });
    values.show(equation(line), equals("J", J));
  }

  /** @param {{reset: () => void}[]} sliders */
  function buttons(...sliders) {
    const reset = resetButton(() => {
      visited.clear();
      reveal.input.checked = false;
      for (const control of sliders) control.reset();
    });
    return group("buttons", ...(freeB ? [] : [reveal.node]), reset);
  }

  const sliders = [
    slider(PARAMETER_NAMES.w, { min: ws[0], max: ws[1], step: view.w[2], value: start.w }),
    ...(freeB ? [parameterSlider(name, "b")] : []),
  ];
  const follow = () => update({ w: sliders[0].value, b: sliders[1]?.value ?? start.b });
  for (const each of sliders) each.addEventListener("input", follow);
  follow();
  const own = [...sliders, buttons(...sliders)];
  const node = group("widget", group("panels", left.node, right.node), values.node, ...own);
  return Object.assign(node, {
    buttons,
    /** @param {{w: number, b?: number}} parameters */
    update(parameters) {
      if (own.length) visited.clear();
      for (const control of own.splice(0)) control.remove();
      update(parameters);
    },
  });
}
