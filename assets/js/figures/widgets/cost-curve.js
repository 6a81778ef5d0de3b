// A line beside its point on the cost curve. OJS cells supply w and b.

import { amount, equation, num } from "../../site/numbers.js";
import { dataAxes, dataset } from "../data.js";
import { bowlOf, cost, highestCorner, predict } from "../maths.js";
import { curvePanel, slice } from "../panels/curve.js";
import { dataLinePanel } from "../panels/data-line.js";
import { button, checkbox, group, readout } from "./controls.js";

/**
 * With `freeB`, the curve is the slice at the current b. Without, b is 0 and the reader traces it.
 * @param {string} name @param {{freeB?: boolean}} [options]
 */
export function costCurve(name, { freeB = false } = {}) {
  const { points, view, start } = dataset(name);
  const bowl = bowlOf(points);
  const [ws, bs] = [view.w.slice(0, 2), freeB ? view.b.slice(0, 2) : [0]];
  // Both are largest at a corner of the sliders' ranges, so nothing can leave its axes.
  const heights = ws.flatMap((w) =>
    bs.flatMap((b) => points.flatMap(([x, y]) => [y, predict({ w, b }, x)])),
  );
  const top = 1.05 * highestCorner(bowl, ws, bs);
  const [left, right, values] = [dataLinePanel(), curvePanel(), readout("line", "cost")];
  /** @type {Map<number, number>} */
  const visited = new Map();
  let line = start;
  const reveal = checkbox("Show the whole curve", () => update(line));

  /** @param {{w: number, b?: number}} parameters */
  function update({ w, b = 0 }) {
    line = { w, b };
    const J = cost(points, line);
    if (!freeB) visited.set(w, J);
    const y = [Math.min(...heights), Math.max(...heights)];
    left.update({
      ...dataAxes(name),
      y,
      points,
      line,
      errors: "dashes",
      labelErrors: true,
    });
    right.update({
      x: ws,
      y: [0, top],
      title: freeB ? `slice at b = ${num(b)}` : "",
      curve: freeB || reveal.input.checked ? slice(bowl, b, ws) : [],
      trail: [...visited],
      marker: [w, J],
    });
    values.show(equation(line), `J = ${amount(J)}`);
  }

  /** @param {{reset: () => void}[]} sliders */
  function buttons(...sliders) {
    const reset = button("Reset", () => {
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
