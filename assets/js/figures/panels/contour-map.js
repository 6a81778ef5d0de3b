// The bowl from above: labelled contours, the current line's own contour, and a marker.
import { contour, heightAt, highestCorner } from "../maths.js";
import { frame } from "./frame.js";
import { onPick } from "./gestures.js";
import { DISC, distance, polyline, STAR, setChanged, writeLabels } from "./marks.js";
import { levelsBelow, ringLabels } from "./rings.js";

/** @import {Bowl, Line} from "../maths.js" */
/**
 * @typedef {{x: number[], y: number[], title?: string, note?: string, equalScales?: boolean,
 *   reach?: number[][], bowl?: Bowl, levels?: number[], line?: Line, best?: Line, ownContour?: boolean,
 *   avoid?: Line[]}} Properties `avoid` holds places that labels keep clear of
 */
/** @typedef {ReturnType<typeof frame<any>>} Frame */

/**
 * @template {Properties} Shown
 * @param {(w: number, b: number) => void} [moveTo]
 * @param {(panel: Frame) => (properties: Shown) => void} [layer] more marks, under the marker
 */
export function mapPanel(moveTo, layer) {
  let drawn = "";
  const panel = frame("map", "Contour map of the cost over w and b", draw);
  const { x, y, plot, front } = panel;
  const contours = plot.append("g").attr("class", "contours");
  const own = plot.append("path").attr("class", "own-contour");
  const floor = plot.append("path").attr("class", "fit best");
  const labels = front.append("g").attr("class", "cost halo");
  const drawLayer = layer?.(panel);
  const [star, marker] = [panel.marker("star", STAR), panel.marker("marker", DISC)];
  const pixel = (/** @type {Line} */ { w, b }) => [x(w), y(b)];
  /** It runs a little past the axes, which hides the cut ends. @param {Bowl} bowl @param {number} level */
  const outline = (bowl, level) =>
    contour(bowl, level, [x.invert(x.range()[0] - 9), x.invert(x.range()[1] + 9)]).map(pixel);

  /** @param {number[]} at */
  const hasRoom = ([px, py]) =>
    [-22, 22].every((d) => distance(panel.inView([px + d, py + d]), [px + d, py + d]) === 0);

  /** @param {Properties} properties */
  function drawContours({ bowl, levels, line, avoid = line ? [line] : [] }) {
    const top = bowl ? 0.6 * highestCorner(bowl, x.domain(), y.domain()) : 0;
    const heights = bowl ? (levels ?? levelsBelow(bowl, top)) : [];
    const outlines = bowl ? heights.map((level) => outline(bowl, level)) : [];
    contours
      .selectAll("path")
      .data(outlines)
      .join("path")
      .attr("d", (pixels) => `${polyline(pixels)}Z`);
    writeLabels(
      labels,
      bowl ? ringLabels(bowl, heights, outlines, [bowl.best, ...avoid].map(pixel), hasRoom) : [],
    );
  }

  /** @param {Shown & import("./frame.js").Axes} properties @param {boolean} rescaled */
  function draw(properties, rescaled) {
    const { bowl, levels, line, best, ownContour } = properties;
    const shape = JSON.stringify([bowl, levels]);
    if (rescaled || shape !== drawn) drawContours(properties);
    drawn = shape;
    const ring = bowl && line && ownContour && outline(bowl, heightAt(bowl, line));
    setChanged(own, { d: ring ? `${polyline(ring)}Z` : null });
    const trough = bowl && best && !bowl.sd;
    setChanged(floor, { d: trough ? polyline(outline(bowl, bowl.least).slice(0, 41)) : null });
    drawLayer?.(properties);
    star(best && !trough ? pixel(best) : undefined);
    marker(line && pixel(line));
  }

  if (moveTo) onPick(panel, moveTo);
  return {
    node: panel.node,
    update: (/** @type {Shown} */ properties) =>
      panel.update({ xLabel: "slope w", yLabel: "intercept b", ...properties }),
  };
}
