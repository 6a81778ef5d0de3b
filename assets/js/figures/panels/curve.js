// J against w, or against the step number: a curve, fainter ones behind it, dots and a marker.
import { heightAt } from "../maths.js";
import { frame } from "./frame.js";
import { onPick } from "./gestures.js";
import { DISC, dots, polyline, setChanged, writeLabels } from "./marks.js";

/**
 * A gap in a curve is a point whose height is null.
 * @typedef {[number, number | null][]} Curve
 * @typedef {object} Marks
 * @property {Curve} [curve]
 * @property {Curve} [yours]
 * @property {Curve[]} [behind]
 * @property {{at: number[], text: string}} [key] names what is behind
 * @property {number[][]} [trail]
 * @property {number[]} [marker]
 * @typedef {Marks & Partial<import("./frame.js").Axes> & {x: number[], y: number[]}} Properties
 */

/** @param {import("../maths.js").Bowl} bowl @param {number} b @param {number[]} range @returns {Curve} */
export const slice = (bowl, b, [low, high]) =>
  Array.from({ length: 61 }, (_, step) => low + ((high - low) * step) / 60).map((w) => [
    w,
    heightAt(bowl, { w, b }),
  ]);

/** @param {(w: number) => void} [moveTo] */
export function curvePanel(moveTo, description = "The cost J against the slope w") {
  const panel = frame("curve", description, draw);
  const { x, y, plot, front } = panel;
  const behind = plot.append("path").attr("class", "behind");
  const curve = plot.append("path").attr("class", "cost-curve");
  const yours = plot.append("path").attr("class", "fit other yours");
  const trail = front.append("path").attr("class", "trail");
  const key = front.append("g").attr("class", "ticks halo");
  const marker = panel.marker("marker", DISC);
  // Far outside the plot, a stroke costs time and shows nothing.
  const pixel = (/** @type {number[]} */ [w, J]) => [x(w), Math.max(y(J), -1e5)];
  const path = (/** @type {Curve} */ points = []) =>
    polyline(points.flatMap(([w, J]) => (J === null ? [] : [pixel([w, J])])));

  /** @param {Properties & import("./frame.js").Axes} properties */
  function draw(properties) {
    setChanged(behind, { d: properties.behind?.map(path).join("") || null });
    setChanged(curve, { d: path(properties.curve) || null });
    setChanged(yours, { d: path(properties.yours) || null });
    setChanged(trail, { d: dots((properties.trail ?? []).map(pixel)) || null });
    const names = properties.key ? [properties.key] : [];
    writeLabels(
      key,
      names.map(({ at, text }) => ({ at: [x(at[0]), y(at[1]) - 13], text, anchor: "end" })),
    );
    marker(properties.marker && pixel(properties.marker));
  }

  if (moveTo) onPick(panel, moveTo);
  return {
    node: panel.node,
    update: (/** @type {Properties} */ properties) =>
      panel.update({ xLabel: "slope w", yLabel: "cost J", ...properties }),
  };
}
