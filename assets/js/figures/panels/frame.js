// What every flat panel shares: axes laid out at the real pixel size, drawn once and then updated.
import { short } from "../../shared/numbers.js";
import { sizedBox } from "./box.js";
import { beacon, within, writeLabels } from "./marks.js";
import { linearScale } from "./scale.js";

/**
 * With `equalScales`, x or y is widened about its middle until they share a scale. With `powers`,
 * y holds logarithms.
 * @typedef {{x: number[], y: number[], xLabel: string, yLabel: string, title?: string, note?: string,
 *   equalScales?: boolean, powers?: boolean}} Axes
 */

export const MARGIN = { left: 46, right: 16, top: 24, bottom: 36 };
export const LETTER_WIDTH = 7.6;

/** @param {string} text @param {number} room */
function shortened(text, room) {
  const letters = Math.floor(room / LETTER_WIDTH);
  return text.length > letters ? `${text.slice(0, letters - 1)}…` : text;
}

/**
 * @template {Axes} Properties
 * @param {string} name @param {string} description
 * @param {(properties: Properties, rescaled: boolean) => void} draw
 */
export function frame(name, description, draw) {
  const [x, y] = [linearScale(), linearScale()];
  let layout = "";
  const box = sizedBox(name, description, (/** @type {Properties} */ axes, width, height) => {
    const next = String([width, height, axes.x, axes.y, axes.xLabel, axes.yLabel]);
    const rescaled = next !== layout;
    layout = next;
    if (rescaled) layOut(axes, width, height);
    writeLabels(headings, [
      { at: [width - MARGIN.right, 9], text: axes.title ?? "", anchor: "end", role: "title" },
      { at: [(x.range()[0] + x.range()[1]) / 2, height / 2], text: axes.note ?? "", role: "halo" },
    ]);
    draw(axes, rescaled);
  });
  const grid = box.svg.append("path").attr("class", "grid");
  const edges = box.svg.append("path").attr("class", "edges");
  const ticks = box.svg.append("g").attr("class", "ticks");
  // A nested SVG clips its content without needing an id.
  const plot = box.svg.append("svg").attr("class", "plot-area");
  const front = box.svg.append("g");
  const headings = box.svg.append("g");

  /** @param {Axes} axes @param {number} width @param {number} height */
  function layOut(axes, width, height) {
    const [top, right, bottom] = [MARGIN.top, width - MARGIN.right, height - MARGIN.bottom];
    const needed = ((axes.x[1] - axes.x[0]) * (bottom - top)) / (right - MARGIN.left);
    const extra = axes.equalScales ? Math.max(0, needed - (axes.y[1] - axes.y[0])) / 2 : 0;
    const [low, high] = [axes.y[0] - extra, axes.y[1] + extra];
    y.fit([low, high], [bottom, top]);
    const ys = y.ticks(height < 260 ? 4 : 6).filter((v) => !axes.powers || Number.isInteger(v));
    const yText = (/** @type {number} */ v) => short(axes.powers ? 10 ** v : v);
    const left = Math.max(MARGIN.left, ...ys.map((v) => 6 + LETTER_WIDTH * yText(v).length));
    const middle = (axes.x[0] + axes.x[1]) / 2;
    const reach = ((high - low) * (right - left)) / (bottom - top) / 2;
    x.fit(axes.equalScales ? [middle - reach, middle + reach] : axes.x, [left, right]);
    const mayBeYears = x.domain().every((end) => end > 1500 && end < 2200);
    const xText = (/** @type {number} */ v) => (mayBeYears ? short(v).replace(",", "") : short(v));
    const widest = LETTER_WIDTH * Math.max(4, ...x.ticks(6).map((v) => xText(v).length));
    const xs = x.ticks(Math.min(7, (right - left) / (1.5 * widest + 14)));
    const area = { x: left, y: top, width: right - left, height: bottom - top };
    for (const [key, value] of Object.entries(area)) plot.attr(key, value);
    plot.attr("viewBox", Object.values(area).join(" "));
    const uprights = xs.map((v) => `M${x(v)} ${top}V${bottom}`);
    grid.attr("d", [...uprights, ...ys.map((v) => `M${left} ${y(v)}H${right}`)].join(""));
    edges.attr("d", `M${left} ${top}V${bottom}H${right}`);
    writeLabels(ticks, [
      ...xs.map((v) => ({ at: [x(v), bottom + 11], text: xText(v) })),
      ...ys.map((v) => ({ at: [left - 6, y(v)], text: yText(v), anchor: "end" })),
      {
        at: [(left + right) / 2, height - 9],
        text: shortened(axes.xLabel, width - left),
        role: "name",
      },
      { at: [4, 9], text: shortened(axes.yLabel, width), anchor: "start", role: "name" },
    ]);
  }

  /** The nearest pixel inside the axes. @param {number[]} pixel */
  const inView = (pixel) => within(pixel, x.range(), y.range().toReversed());

  /** Where each marker is drawn, by its class. @type {Record<string, number[] | undefined>} */
  const places = {};

  /** @param {string} className @param {string} shape */
  function marker(className, shape) {
    const show = beacon(front, className, shape);
    return (/** @type {number[] | undefined} */ pixel) => {
      places[className] = pixel && inView(pixel);
      show(pixel, places[className]);
    };
  }
  return { ...box, x, y, plot, front, inView, marker, places };
}
