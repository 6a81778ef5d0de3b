// A prediction read off the best line, with its typical miss, and where the examples run out.
import { formatAmong, num, onAxis } from "../../shared/numbers.js";
import { dataAxes, dataset } from "../data.js";
import { bowlOf, cost, predict, typicalMiss } from "../maths.js";
import { frame } from "../panels/frame.js";
import { onPick } from "../panels/gestures.js";
import { DISC, dots, polyline, writeLabels } from "../panels/marks.js";
import { readout, resetButton, widget } from "../widgets/controls.js";
import { slider } from "../widgets/slider.js";
import { figures, marked, size } from "../words.js";

/** The room that "no data" needs, in pixels. */
const LABEL = { width: 48, height: 14 };

/** @param {string} name @param {{x?: number}} [options] the x that it opens on */
export function readOff(name, options = {}) {
  const { points, view, xLabel, dollars } = dataset(name);
  const { best, meanX } = bowlOf(points);
  const miss = typicalMiss(cost(points, best));
  const xs = points.map(([across]) => across);
  const [first, last] = [Math.min(...xs), Math.max(...xs)];
  const xText = formatAmong(xs, figures);
  const span = `${xText(first)}\u00a0to\u00a0${xText(last)}`;
  const [min, max, step] = view.x;
  const beyond = [
    [min, first],
    [last, max],
  ];
  const feature = slider(xLabel, { min, max, step, value: options.x ?? onAxis(meanX, view.x) });
  const values = readout("line whole", "error whole", "remark");

  const panel = frame("read-off", "The examples, the best line, and a prediction on it", draw);
  const { x, y } = panel;
  const [unknown, band, guessed, fitted, examples, guide] = [
    "no-data",
    "miss-band",
    "fit best ties",
    "fit best",
    "examples",
    "guide",
  ].map((role) => panel.plot.append("path").attr("class", role));
  const labels = panel.front.append("g").attr("class", "halo");
  const showMarker = panel.marker("marker", DISC);

  /** The pixel on the best line at an x, or `above` it. @param {number} across */
  const onLine = (across, above = 0) => [x(across), y(predict(best, across) + above)];

  /** A value of y, in dollars if it is a price. @param {number} value */
  const inUnits = (value) =>
    dollars ? `$${num(value * dollars, 0)}`.replace("$−", "−$") : size(value);

  /** @param {number} value */
  function rounded(value) {
    const isWhole = dollars && Math.abs(value * dollars - Math.round(value * dollars)) < 1e-6;
    return isWhole ? inUnits(value) : marked(value, inUnits(value));
  }

  function drawBackground() {
    const [bottom, top] = y.range();
    const strips = beyond.map(([from, to]) => `M${x(from)} ${top}H${x(to)}V${bottom}H${x(from)}Z`);
    unknown.attr("d", strips.join(""));
    const corners = [
      onLine(first, miss),
      onLine(last, miss),
      onLine(last, -miss),
      onLine(first, -miss),
    ];
    band.attr("d", `${polyline(corners)}Z`);
    guessed.attr("d", polyline([onLine(min), onLine(max)]));
    fitted.attr("d", polyline([onLine(first), onLine(last)]));
    examples
      .attr("d", dots(points.map(([across, up]) => [x(across), y(up)])))
      .attr("stroke-width", points.length > 12 ? 6 : 9);
  }

  /** @param {import("../panels/frame.js").Axes} _axes @param {boolean} rescaled */
  function draw(_axes, rescaled) {
    if (rescaled) drawBackground();
    const [left, bottom] = [x(min), y.range()[0]];
    const [px, py] = onLine(feature.value);
    guide.attr("d", `M${px} ${bottom}V${py}H${left}`);
    showMarker([px, py]);
    const captions = beyond.flatMap(([from, to]) => {
      const room = x(to) - x(from);
      const upright = room < LABEL.width;
      const at = [x((from + to) / 2), bottom - (upright ? 30 : 10)];
      return room < LABEL.height ? [] : { at, text: "no data", tilt: upright ? -90 : 0 };
    });
    const answer = {
      at: panel.inView([left + 6, py - 15]),
      text: inUnits(predict(best, feature.value)),
      anchor: "start",
      role: "line title",
    };
    writeLabels(labels, [...captions, answer]);
  }

  function update() {
    const known = feature.value >= first && feature.value <= last;
    panel.update(dataAxes(name));
    values.show(
      `prediction ${rounded(predict(best, feature.value))}`,
      known ? `typical miss ${rounded(miss)}` : "typical miss unknown here",
      known
        ? `This is among the examples, which run from ${span}.`
        : `Don’t rely on this prediction. The examples run only from ${span}.`,
    );
  }

  onPick(panel, (across) => feature.set(onAxis(across, view.x)));
  feature.addEventListener("input", update);
  update();
  return widget([panel.node], values.node, [feature], [resetButton(feature.reset)]);
}
