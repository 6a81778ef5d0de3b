// What every flat panel shares: axes laid out at the real pixel width, drawn once and then updated.
import { scaleLinear } from "d3-scale";
import { create } from "d3-selection";
import { element, setText, takeOver } from "../../site/dom.js";
import { short } from "../../site/numbers.js";

/** @typedef {import("d3-selection").Selection<any, any, any, any>} Selection */
/** @typedef {{x: number[], y: number[], xLabel: string, yLabel: string, title?: string, note?: string}} Axes */

// The same margins as costbook.figures.panels, so a live panel lands on its static twin.
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 20, 26, 40];
export const PLOT_SHAPE = (320 - LEFT - RIGHT) / (256 - TOP - BOTTOM);
export const STAR = "M0-9 2.4-3.2 8.6-2.8 3.8 1.2 5.3 7.3 0 4-5.3 7.3-3.8 1.2-8.6-2.8-2.4-3.2Z";

/** @param {number[][]} pixels */
export const polyline = (pixels) =>
  pixels.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

/** Round dots, as one path with round caps. @param {number[][]} pixels */
export const dots = (pixels) => pixels.map((pixel) => `${polyline([pixel])}h0`).join("");

/** Set only the attributes that differ, to spare a restyle. @param {Selection} mark @param {Record<string, string | null>} attributes */
export function setChanged(mark, attributes) {
  for (const [name, value] of Object.entries(attributes))
    if (mark.attr(name) !== value) mark.attr(name, value);
}

/** Move a marker, or hide it. @param {Selection} marker @param {number[] | undefined | false} pixel */
export const place = (marker, pixel) =>
  setChanged(marker, {
    display: pixel ? null : "none",
    transform: pixel ? `translate(${pixel})` : null,
  });

/** @param {Selection} group @param {{at: number[], text: string, anchor?: string, role?: string, tilt?: number}[]} labels */
export function writeLabels(group, labels) {
  // Touching an SVG text makes the browser lay it out again, even if nothing has changed.
  const signature = JSON.stringify(labels);
  if (group.property("signature") === signature) return;
  group.property("signature", signature);
  group
    .selectAll("text")
    .data(labels)
    .join("text")
    .attr("x", ({ at }) => at[0].toFixed(1))
    .attr("y", ({ at }) => (at[1] + 4).toFixed(1))
    .attr("text-anchor", ({ anchor }) => anchor ?? "middle")
    .attr("transform", ({ at, tilt }) => (tilt ? `rotate(${tilt} ${at})` : null))
    .attr("class", ({ role }) => role ?? null)
    .each(function ({ text }) {
      setText(/** @type {Element} */ (this), text);
    });
}

/**
 * A box that calls `draw` with the latest properties whenever they, or its size, change.
 * @template Properties
 * @param {string} name @param {string} description
 * @param {(properties: Properties, width: number, height: number) => void} draw
 */
export function sizedBox(name, description, draw) {
  const node = element("div", {
    className: `panel live-panel ${name}`,
    role: "img",
    ariaLabel: description,
  });
  const svg = create("svg").attr("aria-hidden", "true");
  /** @type {Properties | undefined} */
  let latest;
  let [width, height] = [0, 0];
  const redraw = () => {
    if (!latest || !width) return;
    draw(latest, width, height);
    if (svg.node()?.parentNode) return;
    node.append(/** @type {Node} */ (svg.node()));
    takeOver(node);
  };
  new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    redraw();
  }).observe(node);
  /** @param {Properties} properties */
  const update = (properties) => {
    latest = properties;
    redraw();
  };
  return { node, svg, update, redraw };
}

/**
 * @template {Axes} Properties
 * @param {string} name @param {string} description
 * @param {(properties: Properties, rescaled: boolean) => void} draw
 */
export function frame(name, description, draw) {
  const [x, y] = [scaleLinear(), scaleLinear()];
  let layout = "";
  const box = sizedBox(name, description, (/** @type {Properties} */ axes, width, height) => {
    const next = String([width, height, axes.x, axes.y, axes.xLabel, axes.yLabel]);
    const rescaled = next !== layout;
    layout = next;
    if (rescaled) layOut(axes, width, height);
    writeLabels(headings, [
      { at: [width - RIGHT, 10], text: axes.title ?? "", anchor: "end", role: "title" },
      { at: [(LEFT + width - RIGHT) / 2, height / 2], text: axes.note ?? "", role: "halo" },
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
    const [right, bottom] = [width - RIGHT, height - BOTTOM];
    x.domain(axes.x.slice(0, 2)).range([LEFT, right]);
    y.domain(axes.y.slice(0, 2)).range([bottom, TOP]);
    const [xs, ys] = [x.ticks(width < 400 ? 4 : 6), y.ticks(5)];
    const area = { x: LEFT, y: TOP, width: right - LEFT, height: bottom - TOP };
    for (const [key, value] of Object.entries(area)) plot.attr(key, value);
    plot.attr("viewBox", Object.values(area).join(" "));
    grid.attr(
      "d",
      [
        ...xs.map((v) => `M${x(v)} ${TOP}V${bottom}`),
        ...ys.map((v) => `M${LEFT} ${y(v)}H${right}`),
      ].join(""),
    );
    edges.attr("d", `M${LEFT} ${TOP}V${bottom}H${right}`);
    writeLabels(ticks, [
      ...xs.map((v) => ({ at: [x(v), bottom + 12], text: short(v) })),
      ...ys.map((v) => ({ at: [LEFT - 6, y(v)], text: short(v), anchor: "end" })),
      { at: [(LEFT + right) / 2, height - 9], text: axes.xLabel, role: "name" },
      { at: [4, 10], text: axes.yLabel, anchor: "start", role: "name" },
    ]);
  }

  /** The pixel for a pair of values, if it is inside the axes. @param {number} across @param {number} up */
  function visible(across, up) {
    const [px, py] = [x(across), y(up)];
    const inside =
      px >= LEFT - 0.5 && px <= x.range()[1] + 0.5 && py >= TOP - 0.5 && py <= y.range()[0] + 0.5;
    return inside && [px, py];
  }
  return { ...box, x, y, plot, front, visible };
}
