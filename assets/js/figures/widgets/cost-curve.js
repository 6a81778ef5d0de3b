// A line beside its point on the cost curve. OJS cells supply w and b.

import { dataAxes, dataset } from "../data.js";
import { bowlOf, cost, highestCorner } from "../maths.js";
import { curvePanel, slice } from "../panels/curve.js";
import { dataLinePanel, predictionsOf } from "../panels/data-line.js";
import { equals, equation, figures } from "../words.js";
import { checkbox, group, readout, resetButton } from "./controls.js";

/**
 * With `freeB`, the curve is the slice at the current b. Without, b is 0 and the reader traces it.
 * @param {string} name @param {{freeB?: boolean}} [options]
 */
export function costCurve(name, { freeB = false } = {}) {
  const { points, view, start } = dataset(name);
  const bowl = bowlOf(points);
  const ws = view.w.slice(0, 2);
  // The data fills its plot, so that small errors can be seen; a wild line widens it.
  const targets = points.map(([, target]) => target);
  const [low, high] = [Math.min(0, ...targets), Math.max(0, ...targets)];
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
      labelErrors: true,
    });
    right.update({
      x: ws,
      y: [0, top],
      title: freeB ? equals("slice at b", b, figures(b)) : "",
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
  return Object.assign(group("widget", group("panels", left.node, right.node), values.node), {
    update,
    buttons,
  });
}
