// The same houses in different units, on a map whose two axes share one scale.

import { amount, num } from "../../site/numbers.js";
import { dataset } from "../data.js";
import { axisRatio, bowlOf } from "../maths.js";
import { mapPanel } from "../panels/contour-map.js";
import { dataLinePanel } from "../panels/data-line.js";
import { PLOT_SHAPE } from "../panels/frame.js";
import { button, group, menu, readout, slider } from "./controls.js";

const REACH = 400;

export function bowlShape() {
  const houses = dataset("portland_houses");
  const { meanX, sd } = bowlOf(houses.points);
  /** What each unit subtracts from the size, and what it then divides by. @type {Record<string, number[]>} */
  const UNITS = {
    "1000 sq ft": [0, 1000],
    "sq ft": [0, 1],
    "1000 sq ft, centred": [meanX, 1000],
    standardised: [meanX, sd],
  };
  const units = menu(
    "Size in",
    Object.keys(UNITS).map((name) => [name, name]),
    draw,
  );
  const spread = slider("spread of x", { min: 0, max: 1, step: 0.05, value: 1 });
  const [left, right, values] = [dataLinePanel(), mapPanel(), readout("cost", "best")];

  function draw() {
    const [zero, unit] = UNITS[units.select.value];
    const convert = (/** @type {number} */ size) => (size - zero) / unit;
    /** @type {import("../maths.js").Pair[]} */
    const points = houses.points.map(([x, y]) => [convert(meanX + spread.value * (x - meanX)), y]);
    const bowl = bowlOf(points);
    const { best } = bowl;
    const xLabel = `size (${units.select.value})`;
    left.update({
      x: houses.view.x.slice(0, 2).map(convert),
      y: houses.view.y,
      xLabel,
      yLabel: houses.yLabel,
      points,
      best,
    });
    right.update({
      x: [best.w - REACH * PLOT_SHAPE, best.w + REACH * PLOT_SHAPE],
      y: [best.b - REACH, best.b + REACH],
      title: "equal scales",
      levels: [5000, 10000, 20000].filter((level) => level > bowl.least),
      bowl,
      best,
    });
    const ratio = axisRatio(bowl);
    const shape = bowl.sd
      ? `axis ratio ${num(ratio, ratio < 100 ? 2 : 0)}`
      : "a trough: many lines tie";
    values.show(shape, `least J = ${amount(bowl.least)}`);
  }

  const reset = button("Reset", () => {
    units.select.selectedIndex = 0;
    spread.reset();
  });
  spread.addEventListener("input", draw);
  draw();
  return group(
    "widget",
    group("panels", left.node, right.node),
    values.node,
    spread,
    group("buttons", units.node, reset),
  );
}
