// The same examples in different units, on a map whose two axes share one scale.
import { ladder, rungAbove } from "../../shared/numbers.js";
import { dataset } from "../data.js";
import { describeShape } from "../explorer/describe.js";
import { bowlOf, heightAt, typicalMiss } from "../maths.js";
import { mapPanel } from "../panels/contour-map.js";
import { dataLinePanel } from "../panels/data-line.js";
import { equals } from "../words.js";
import { menu, readout, resetButton, widget } from "./controls.js";
import { slider } from "./slider.js";

/** @param {string} name */
export function bowlShape(name = "portland_houses") {
  const data = dataset(name);
  const given = bowlOf(data.points);
  const { meanX, sd } = given;
  // The rings lie round the cost of the best flat line.
  const rung = rungAbove(heightAt(given, { w: 0, b: given.meanY }) || 1);
  const levels = [rung - 1, rung, rung + 1].map(ladder);
  const reach = 1.5 * typicalMiss(levels[2]);
  const power = ladder(3 * Math.floor(Math.log10(3 * sd || 1)));
  const [, quantity = data.xLabel, ownUnit] = data.xLabel.match(/^(.+) \((.+)\)$/) ?? [];
  const asGiven = ownUnit ?? "as given";
  const rescaled = ownUnit ? `${power} ${ownUnit}` : `÷ ${power}`;
  const scaled = power === 1 ? asGiven : rescaled;
  /** What each unit subtracts from x, and what it then divides by. @type {Record<string, () => number[]>} */
  const UNITS = {
    [scaled]: () => [0, power],
    [asGiven]: () => [0, 1],
    [`${scaled}, centred`]: () => [meanX, power],
    standardised: () => [meanX, sd * (spread.value || 1) || 1],
  };
  const units = menu(
    ownUnit ? `${quantity[0].toUpperCase()}${quantity.slice(1)} in` : quantity,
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
    const points = data.points.map(([x, y]) => [convert(meanX + spread.value * (x - meanX)), y]);
    const bowl = bowlOf(points);
    const { best } = bowl;
    const unscaled = !bowl.sd && units.select.value === "standardised";
    left.update({
      x: data.view.x.slice(0, 2).map(convert),
      y: data.view.y,
      xLabel: `${quantity} (${unscaled ? "centred" : units.select.value})`,
      yLabel: data.yLabel,
      points,
      best,
      pivot: bowl.sd ? undefined : [bowl.meanX, bowl.meanY],
    });
    right.update({
      x: [best.w, best.w],
      y: [best.b - reach, best.b + reach],
      equalScales: true,
      title: "equal scales",
      levels: levels.filter((level) => level > bowl.least),
      bowl,
      best,
    });
    const trough = unscaled ? "Equal values can’t be standardised." : "Many lines tie.";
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
