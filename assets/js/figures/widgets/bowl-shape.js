// The same houses in different units, on a map whose two axes share one scale.
import { dataset } from "../data.js";
import { describeShape } from "../explorer/describe.js";
import { bowlOf } from "../maths.js";
import { mapPanel } from "../panels/contour-map.js";
import { dataLinePanel } from "../panels/data-line.js";
import { equals } from "../words.js";
import { menu, readout, resetButton, widget } from "./controls.js";
import { slider } from "./slider.js";

const REACH = 300;

export function bowlShape() {
  const houses = dataset("portland_houses");
  const { meanX, sd } = bowlOf(houses.points);
  /** What each unit subtracts from the size, and what it then divides by. @type {Record<string, () => number[]>} */
  const UNITS = {
    "1000 sq ft": () => [0, 1000],
    "sq ft": () => [0, 1],
    "1000 sq ft, centred": () => [meanX, 1000],
    standardised: () => [meanX, sd * (spread.value || 1)],
  };
  const units = menu(
    "Size in",
    Object.keys(UNITS).map((name) => [name, name]),
    draw,
  );
  const spread = slider("spread of x", { min: 0, max: 1, step: 0.05, value: 1 });
  const [left, right, values] = [
    dataLinePanel(),
    mapPanel(),
    readout("cost", "best", "remark brief"),
  ];

  function draw() {
    const [zero, unit] = UNITS[units.select.value]();
    const convert = (/** @type {number} */ size) => (size - zero) / unit;
    /** @type {import("../maths.js").Pair[]} */
    const points = houses.points.map(([x, y]) => [convert(meanX + spread.value * (x - meanX)), y]);
    const bowl = bowlOf(points);
    const { best } = bowl;
    const unscaled = !bowl.sd && units.select.value === "standardised";
    left.update({
      x: houses.view.x.slice(0, 2).map(convert),
      y: houses.view.y,
      xLabel: `size (${unscaled ? "centred" : units.select.value})`,
      yLabel: houses.yLabel,
      points,
      best,
      pivot: bowl.sd ? undefined : [bowl.meanX, bowl.meanY],
    });
    right.update({
      x: [best.w, best.w],
      y: [best.b - REACH, best.b + REACH],
      equalScales: true,
      title: "equal scales",
      levels: [5000, 10000, 20000].filter((level) => level > bowl.least),
      bowl,
      best,
    });
    const trough = unscaled ? "Equal sizes can’t be standardised." : "Many lines tie.";
    values.show(describeShape(bowl), equals("least J", bowl.least), bowl.sd ? "" : trough);
  }

  const reset = resetButton(() => {
    units.select.selectedIndex = 0;
    spread.reset();
  });
  spread.addEventListener("input", draw);
  draw();
  return widget([left.node, right.node], values.node, [spread], [units.node, reset]);
}
