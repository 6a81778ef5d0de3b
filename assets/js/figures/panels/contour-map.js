// The bowl from above: labelled contours, the current line's own contour, and a marker.

import { ladder, num, rungAbove, short } from "../../site/numbers.js";
import { contour, heightAt, highestCorner } from "../maths.js";
import { dots, frame, place, polyline, STAR, writeLabels } from "./frame.js";
import { onPick } from "./gestures.js";

/** @import {Bowl, Line} from "../maths.js" */
/**
 * @typedef {{x: number[], y: number[], title?: string, note?: string, bowl?: Bowl, levels?: number[],
 *   line?: Line, best?: Line, ownContour?: boolean, path?: Line[]}} Properties
 */

/** Round, log-spaced heights below `top`, lowest first. @param {Bowl} bowl @param {number} top */
export function levelsBelow(bowl, top) {
  const rung = rungAbove(top);
  return [7, 6, 5, 4, 3, 2, 1]
    .map((down) => ladder(rung - down))
    .filter((level) => level > bowl.least * 1.05);
}

/** @param {(w: number, b: number) => void} [moveTo] */
export function mapPanel(moveTo) {
  let markerPixel = [0, 0];
  /** @type {Bowl | undefined} */
  let drawnBowl;
  const panel = frame("map", "Contour map of the cost over w and b", draw);
  const { x, y, plot, front } = panel;
  const contours = plot.append("g").attr("class", "contours");
  const own = plot.append("path").attr("class", "own-contour");
  const floor = plot.append("path").attr("class", "fit best");
  const labels = front.append("g").attr("class", "cost halo");
  const route = plot.append("path").attr("class", "route");
  const stops = plot.append("path").attr("class", "trail");
  const star = front.append("path").attr("class", "star").attr("d", STAR);
  const marker = front.append("circle").attr("class", "marker").attr("r", 6.5);
  const pixel = (/** @type {Line} */ { w, b }) => [x(w), y(b)];
  /** It runs a little past the axes, which hides the cut ends. @param {Bowl} bowl @param {number} level */
  const outline = (bowl, level) =>
    contour(bowl, level, [x.invert(x.range()[0] - 9), x.invert(x.range()[1] + 9)]).map(pixel);

  /** @param {Bowl | undefined} bowl @param {number[]} levels */
  function drawContours(bowl, levels) {
    const outlines = bowl ? levels.map((level) => outline(bowl, level)) : [];
    contours
      .selectAll("path")
      .data(outlines)
      .join("path")
      .attr("d", (pixels) => `${polyline(pixels)}Z`);
    const [[left, right], [bottom, top]] = [x.range(), y.range()];
    const taken = bowl ? [pixel(bowl.best), markerPixel] : [];
    const found = outlines.flatMap((pixels, index) => {
      const free = pixels
        .slice(1)
        .map(([px, py], step) => [px, py, px - pixels[step][0], py - pixels[step][1]])
        .filter(
          ([px, py]) => px > left + 20 && px < right - 20 && py > top + 20 && py < bottom - 20,
        )
        .filter(([px, py]) => taken.every(([tx, ty]) => Math.hypot(px - tx, py - ty) > 40));
      if (!free.length) return [];
      // Rings take turns between the valley's two sides, where they are straightest.
      const side = index % 2 ? -1 : 1;
      const score = (/** @type {number[]} */ [px, py, dx, dy]) =>
        side * (px - py) * 0.02 + Math.hypot(dx, dy);
      const [px, py, dx, dy] = free.reduce((a, b) => (score(b) > score(a) ? b : a));
      taken.push([px, py]);
      const text = levels[index] < 1e6 ? num(levels[index], 9) : short(levels[index]);
      return [{ at: [px, py], text, tilt: (Math.atan(dy / dx) * 180) / Math.PI }];
    });
    writeLabels(labels, found);
  }

  /** @param {Properties & import("./frame.js").Axes} properties @param {boolean} rescaled */
  function draw({ bowl, levels, line, best, ownContour, path = [] }, rescaled) {
    if (line) markerPixel = pixel(line);
    if (rescaled || bowl !== drawnBowl) {
      drawContours(
        bowl,
        levels ??
          (bowl ? levelsBelow(bowl, 0.6 * highestCorner(bowl, x.domain(), y.domain())) : []),
      );
    }
    drawnBowl = bowl;
    own.attr(
      "d",
      bowl && line && ownContour ? `${polyline(outline(bowl, heightAt(bowl, line)))}Z` : null,
    );
    const trough = bowl && best && !bowl.sd;
    floor.attr("d", trough ? polyline(outline(bowl, bowl.least).slice(0, 41)) : null);
    route.attr("d", polyline(path.map(pixel)) || null);
    stops.attr("d", dots(path.map(pixel)) || null);
    place(star, best && !trough && panel.visible(best.w, best.b));
    place(marker, line && markerPixel);
  }

  if (moveTo) onPick(panel, () => markerPixel, moveTo);
  return {
    node: panel.node,
    update: (/** @type {Properties} */ properties) =>
      panel.update({ xLabel: "slope w", yLabel: "intercept b", ...properties }),
  };
}
