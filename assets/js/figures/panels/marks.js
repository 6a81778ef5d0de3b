// Paths, markers and labels, changed only when they differ, since each change costs a restyle.
import { setText } from "../../shared/dom.js";
import { clamp } from "../../shared/numbers.js";

/** @typedef {import("d3-selection").Selection<any, any, any, any>} Selection */
/** @typedef {{at: number[], text: string, anchor?: string, role?: string, tilt?: number}} Label */

export const STAR = "M0-9 2.4-3.2 8.6-2.8 3.8 1.2 5.3 7.3 0 4-5.3 7.3-3.8 1.2-8.6-2.8-2.4-3.2Z";
export const DISC = "M-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0";
const ARROW = "M1 0-13-8-9 0-13 8Z";

/** To a tenth of a pixel. It is several times quicker than toFixed. @param {number} length */
export const tenths = (length) => Math.round(10 * length) / 10;

/** @param {number[][]} pixels */
export const polyline = (pixels) =>
  pixels.map(([x, y], index) => `${index ? "L" : "M"}${tenths(x)} ${tenths(y)}`).join("");

/** Round dots, as one path with round caps. @param {number[][]} pixels */
export const dots = (pixels) => pixels.map(([x, y]) => `M${tenths(x)} ${tenths(y)}h0`).join("");

/** @param {number[]} a @param {number[]} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Selection} mark @param {Record<string, string | null>} attributes */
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

/**
 * A marker that becomes an arrow at the edge when its place is out of view.
 * @param {Selection} group @param {string} className @param {string} shape
 */
export function beacon(group, className, shape) {
  const mark = group.append("path");
  /** @param {number[] | undefined} pixel @param {number[]} [edge] the nearest pixel in view */
  return (pixel, edge = pixel, variant = "") => {
    if (!pixel || !edge) return setChanged(mark, { display: "none", class: className });
    const away = distance(pixel, edge) > 0.5;
    const angle = (Math.atan2(pixel[1] - edge[1], pixel[0] - edge[0]) * 180) / Math.PI;
    setChanged(mark, {
      display: null,
      class: `${className} ${away ? "away" : variant}`.trim(),
      d: away ? ARROW : shape,
      transform: `translate(${edge.map((part) => part.toFixed(1))})${away ? `rotate(${angle})` : ""}`,
    });
  };
}

/** @param {number[]} pixel @param {number[]} across @param {number[]} down */
export const within = ([x, y], across, down) => [clamp(x, across), clamp(y, down)];

/** @param {Selection} group @param {Label[]} labels */
export function writeLabels(group, labels) {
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
