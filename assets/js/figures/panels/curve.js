// J against w: a curve, a trail of visited points, and a marker.
import { heightAt } from "../maths.js";
import { dots, frame, place, polyline, setChanged } from "./frame.js";
import { onPick } from "./gestures.js";

/**
 * A gap in a curve is a point whose height is null.
 * @typedef {[number, number | null][]} Curve
 * @typedef {{x: number[], y: number[], title?: string, note?: string, curve?: Curve, yours?: Curve, trail?: number[][], marker?: number[]}} Properties
 */

/** @param {import("../maths.js").Bowl} bowl @param {number} b @param {number[]} range @returns {Curve} */
export const slice = (bowl, b, [low, high]) =>
  Array.from({ length: 61 }, (_, step) => low + ((high - low) * step) / 60).map((w) => [
    w,
    heightAt(bowl, { w, b }),
  ]);

/** @param {(w: number) => void} [moveTo] */
export function curvePanel(moveTo) {
  let markerPixel = [0, 0];
  const panel = frame("curve", "The cost J against the slope w", draw);
  const { x, y, plot, front } = panel;
  const curve = plot.append("path").attr("class", "cost-curve");
  const yours = plot.append("path").attr("class", "fit other yours");
  const trail = front.append("path").attr("class", "trail");
  const marker = front.append("circle").attr("class", "marker").attr("r", 6.5);
  const pixel = (/** @type {number[]} */ [w, J]) => [x(w), y(J)];
  const path = (/** @type {Curve} */ points = []) =>
    polyline(points.flatMap(([w, J]) => (J === null ? [] : [pixel([w, J])]))) || null;

  /** @param {Properties & import("./frame.js").Axes} properties */
  function draw(properties) {
    setChanged(curve, { d: path(properties.curve) });
    yours.attr("d", path(properties.yours));
    trail.attr("d", dots((properties.trail ?? []).map(pixel)) || null);
    if (properties.marker) markerPixel = pixel(properties.marker);
    place(marker, properties.marker && markerPixel);
  }

  if (moveTo) onPick(panel, () => markerPixel, moveTo);
  return {
    node: panel.node,
    update: (/** @type {Properties} */ properties) =>
      panel.update({ xLabel: "slope w", yLabel: "cost J", ...properties }),
  };
}
