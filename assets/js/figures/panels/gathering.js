// Errors grow into squares, which gather beside the plot into a total, an average and half of that.
import { clamp, num, signed } from "../../shared/numbers.js";
import { errorOf, predict } from "../maths.js";
import { equals, equation } from "../words.js";
import { dataLinePanel, MOST_LABELLED } from "./data-line.js";
import { MARGIN } from "./frame.js";
import { dots, polyline, writeLabels } from "./marks.js";

/** @import {Line, Pair} from "../maths.js" */
/** `progress` runs after `step`, through the values between. @typedef {{points: Pair[], line: Line, step: number, progress: number}} Properties */

/** five-steps.css leaves this share of the plot's height free to its right. */
export const BESIDE = 0.6;
/** With fewer pixels than this beside the plot, a gathered square has its name but not its value. */
const LABEL_WIDTH = 95;

/** A rectangle from its left, top, width and height. @param {number[]} box */
const outline = ([left, top, width, height]) => `M${left} ${top}h${width}v${height}h${-width}Z`;

/** @param {number[]} from @param {number[]} to @param {number} share */
const between = (from, to, share) => from.map((value, at) => value + share * (to[at] - value));

/** @param {import("./frame.js").Axes} axes @param {(line: Line) => void} moveLine */
export function gatheringPanel(axes, moveLine) {
  /** @type {Properties} */
  let shown;
  const panel = dataLinePanel({ moveLine }, draw);
  const { x, y, front } = panel;
  const under = panel.svg.insert("g", ".plot-area");
  const mark = (/** @type {string} */ part, layer = under) =>
    layer.append("path").attr("data-part", part);
  const [squares, total, average, half] = ["square", "total", "average", "half"].map((part) =>
    mark(part),
  );
  const [dashes, targets, predictions] = ["error", "target", "prediction"].map((part) =>
    mark(part, front),
  );
  const hollows = mark("prediction", front).attr("class", "hollows");
  const labels = front.append("g").attr("class", "halo");

  function draw() {
    const { points, line, step, progress } = shown;
    const unit = y(0) - y(1);
    const [bottom, top] = y.range();
    const beside = BESIDE * (bottom - top);
    const done = (/** @type {number} */ number) => clamp(progress - number + 1, [0, 1]);
    const errors = points.map((point) => errorOf(line, ...point));
    const solid = points.map(([across, up]) => [x(across), y(up)]);
    const hollow = points.map(([across]) => [x(across), y(predict(line, across))]);
    const onErrors = errors.map((error, at) => {
      const width = Math.abs(error) * unit * done(2);
      const top = Math.min(solid[at][1], hollow[at][1]);
      return [solid[at][0] - (error > 0 ? width : 0), top, width, Math.abs(error) * unit];
    });

    const sum = errors.reduce((so, error) => so + error ** 2, 0);
    const [middle, floor] = [
      x.range()[1] + MARGIN.right + beside / 2,
      bottom - (bottom - top) / 3.5,
    ];
    const standing = (/** @type {number} */ area) => {
      const side = Math.sqrt(area) * unit;
      return [middle - side / 2, floor - side, side, side];
    };
    // Each square becomes a strip of the same area, and the strips stack into one square.
    const whole = standing(sum);
    let level = floor;
    const strips = errors.map((error, at) => {
      const height = (whole[3] * error ** 2) / (sum || 1);
      level -= height;
      return between(onErrors[at], [whole[0], level, whole[2], height], done(3));
    });
    const mean = between(whole, standing(sum / points.length), done(4));

    squares.attr("d", done(2) ? onErrors.map(outline).join("") : null);
    total.attr("d", done(3) ? (done(4) ? [whole] : strips).map(outline).join("") : null);
    average.attr("d", done(4) ? outline(mean) : null);
    half.attr("d", done(5) ? outline(mean.with(2, mean[2] * (1 - done(5) / 2))) : null);
    dashes.attr("d", solid.map((from, at) => polyline([from, hollow[at]])).join(""));
    targets.attr("d", dots(solid));
    for (const each of [predictions, hollows]) each.attr("d", dots(hollow));

    const results = /** @type {const} */ ([
      ["total", sum, "error"],
      ["average", sum / points.length, "error"],
      ["J", sum / points.length / 2, "cost title"],
    ]);
    writeLabels(labels, [
      ...(points.length > MOST_LABELLED ? [] : errors).map((error, at) => ({
        at: [solid[at][0], solid[at][1] + (error > 0 ? 16 : -16)],
        text: step > 1 ? num(error ** 2, 4) : signed(error),
        role: "error",
      })),
      ...results.slice(0, Math.max(0, step - 2)).map(([name, value, role], row) => ({
        at: [middle - MARGIN.right / 2, floor + 16 + 17 * row],
        text: beside < LABEL_WIDTH ? name : equals(name, value, num(value, 4)),
        role,
      })),
    ]);
  }

  /** @param {Properties} properties */
  function update(properties) {
    shown = properties;
    panel.update({ ...axes, ...shown, title: equation(shown.line) });
  }
  return { node: panel.node, update };
}
