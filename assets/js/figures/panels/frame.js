// What every flat panel shares: axes laid out at the real pixel size, drawn once and then updated.
import { axisFormat } from "../../shared/numbers.js";
import { sizedBox } from "./box.js";
import { beacon, within, writeLabels } from "./marks.js";
import { linearScale } from "./scale.js";

/**
 * With `equalScales`, x or y is widened about its middle until they share a scale. With `powers`,
 * y holds logarithms. The axes widen for as long as a place in `reach` would be beyond them.
 * @typedef {{x: number[], y: number[], xLabel: string, yLabel: string, title?: string, note?: string,
 *   equalScales?: boolean, powers?: boolean, reach?: number[][]}} Axes
 */

export const MARGIN = { left: 46, right: 16, top: 24, bottom: 36 };
export const LETTER_WIDTH = 7.6;

/** @param {string} text @param {number} room */
function shortened(text, room) {
  const letters = Math.floor(room / LETTER_WIDTH);
  return text.length > letters ? `${text.slice(0, letters - 1)}…` : text;
}

/** It grows smoothly, with some room to spare. An end at zero stays if it can. @param {number[]} axis @param {number[]} values */
function widened([low, high], values) {
  const [under, over] = [low - Math.min(low, ...values), Math.max(high, ...values) - high];
  const spare = (under + over) / 8;
  return [low - under - (low ? spare : under / 8), high + over + (high ? spare : over / 8)];
}

/**
 * @template {Axes} Properties
 * @param {string} name @param {string} description
 * @param {(properties: Properties, rescaled: boolean) => void} draw
 */
export function frame(name, description, draw) {
  const [x, y] = [linearScale(), linearScale()];
  let layout = "";
  /** @type {number[][]} */
  let reach = [];
  const box = sizedBox(name, description, (/** @type {Properties} */ given, width, height) => {
    // Axes that moved under a drag would pull the mark out of the hand.
    if (!box.node.classList.contains("holding")) reach = given.reach ?? [];
    const [across, up] = [given.x, given.y].map((axis, index) =>
      widened(
        axis,
        reach.map((place) => place[index]),
      ),
    );
    const axes = { ...given, x: across, y: up };
    const grew = (/** @type {"x" | "y"} */ axis) =>
      axes[axis][1] - axes[axis][0] > 1.0001 * (given[axis][1] - given[axis][0]);
    ticks.classed("wider-x", grew("x")).classed("wider-y", grew("y"));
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
  box.node.addEventListener("lostpointercapture", box.redraw);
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
    const plain = (/** @type {number} */ v) => (axes.powers ? 10 ** v : v);
    const yFormat = axisFormat(ys.map(plain));
    const yText = (/** @type {number} */ v) => yFormat(plain(v));
    const left = Math.max(MARGIN.left, ...ys.map((v) => 9 + LETTER_WIDTH * yText(v).length));
    const middle = (axes.x[0] + axes.x[1]) / 2;
    const half = ((high - low) * (right - left)) / (bottom - top) / 2;
    x.fit(axes.equalScales ? [middle - half, middle + half] : axes.x, [left, right]);
    const usual = x.ticks(6);
    const widest =
      LETTER_WIDTH * Math.max(4, ...usual.map(axisFormat(usual)).map((text) => text.length));
    const xs = x.ticks(Math.min(7, (right - left) / (1.5 * widest + 14)));
    const xText = axisFormat(xs);
    const area = { x: left, y: top, width: right - left, height: bottom - top };
    for (const [key, value] of Object.entries(area)) plot.attr(key, value);
    plot.attr("viewBox", Object.values(area).join(" "));
    const uprights = xs.map((v) => `M${x(v)} ${top}V${bottom}`);
    grid.attr("d", [...uprights, ...ys.map((v) => `M${left} ${y(v)}H${right}`)].join(""));
    edges.attr("d", `M${left} ${top}V${bottom}H${right}`);
    writeLabels(ticks, [
      ...xs.map((v) => ({
        at: [Math.min(x(v), width - (LETTER_WIDTH * xText(v).length) / 2), bottom + 11],
        text: xText(v),
        role: "on-x",
      })),
      ...ys.map((v) => ({ at: [left - 6, y(v)], text: yText(v), anchor: "end", role: "on-y" })),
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
