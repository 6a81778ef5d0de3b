// Squares against absolute values, as one point strays from the rest.

import { num, snap } from "../../shared/numbers.js";
import { dataAxes, dataset } from "../data.js";
import { bestAbsoluteFit, bestAbsoluteFlat, bowlOf } from "../maths.js";
import { dataLinePanel } from "../panels/data-line.js";
import { equals, equation } from "../words.js";
import { checkbox, readout, resetButton, widget } from "./controls.js";
import { slider } from "./slider.js";

/** @param {string} name */
export function strayPoint(name) {
  const { points: original, view } = dataset(name);
  const last = original.length - 1;
  const [min, max, step] = view.y;
  let [points, selected] = [original, last];
  const height = slider("ringed point", { min, max, step, value: original[last][1] });
  const flat = checkbox("Flat lines only", draw);
  const values = readout("best key whole", "other key");
  const panel = dataLinePanel({
    holdPoint(index) {
      move(index, points[index][1]);
      return ([, y]) => move(index, snap(y, step));
    },
  });

  /** @param {number} index @param {number} y */
  function move(index, y) {
    [points, selected] = [points.with(index, [points[index][0], y]), index];
    height.show(y);
    draw();
  }

  function draw() {
    const bowl = bowlOf(points);
    const flatOnly = flat.input.checked;
    const best = flatOnly ? { w: 0, b: bowl.meanY } : bowl.best;
    const other = flatOnly ? bestAbsoluteFlat(points) : bestAbsoluteFit(points);
    panel.update({ ...dataAxes(name), points, best, other, selected });
    values.show(
      `squares: ${flatOnly ? equals("mean", best.b, num(best.b, 2)) : equation(best, 3)}`,
      `absolute: ${flatOnly ? equals("median", other.b, num(other.b, 2)) : equation(other, 3)}`,
    );
  }

  const reset = resetButton(() => {
    points = original;
    flat.input.checked = false;
    move(last, original[last][1]);
  });
  height.addEventListener("input", () => move(selected, height.value));
  draw();
  return widget([panel.node], values.node, [height], [flat.node, reset]);
}
