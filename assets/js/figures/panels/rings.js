// Which contours to draw, and where their labels go. No DOM.
import { axisFormat, ladder, num, rungAbove } from "../../shared/numbers.js";
import { radiusOf } from "../maths.js";

/** @import {Bowl} from "../maths.js" */

/** Round, log-spaced heights below `top`, lowest first. @param {Bowl} bowl @param {number} top */
export function levelsBelow(bowl, top) {
  const rung = rungAbove(top);
  return [7, 6, 5, 4, 3, 2, 1]
    .map((down) => ladder(rung - down))
    .filter((level) => level > bowl.least * 1.05);
}

/**
 * A label goes only where it is clear of the rings on either side, and never on a small ring.
 * @param {Bowl} bowl @param {number[]} levels @param {number[][][]} outlines in pixels
 * @param {number[][]} avoid pixels, the centre first @param {(pixel: number[]) => boolean} hasRoom
 * @returns {import("./marks.js").Label[]}
 */
export function ringLabels(bowl, levels, outlines, avoid, hasRoom) {
  const taken = [...avoid];
  const [cx, cy] = avoid[0];
  const radii = levels.map((level) => radiusOf(bowl, level));
  const inFull = levels.every((level) => level < 1e7 && level > 1e-4);
  const write = inFull ? (/** @type {number} */ level) => num(level, 9) : axisFormat(levels);
  const room = Math.max(40, ...levels.map((level) => 8 * write(level).length));
  return outlines.flatMap((pixels, ring) => {
    const radius = radii[ring];
    const apart = Math.min(radius - (radii[ring - 1] ?? 0), (radii[ring + 1] ?? Infinity) - radius);
    const spots = pixels.slice(1).flatMap(([x, y], step) => {
      const [dx, dy] = [x - pixels[step][0], y - pixels[step][1]];
      const length = Math.hypot(dx, dy);
      // The rings are copies of one another, so their gaps are in proportion to their radii.
      const gap = ((Math.abs((x - cx) * dy - (y - cy) * dx) / length) * apart) / radius;
      const isFree = taken.every(([tx, ty]) => Math.hypot(x - tx, y - ty) > room);
      const isSmall = bowl.sd > 0 && length < 1.5;
      // Rings take turns between the valley's two sides, where they are straightest.
      const score = (ring % 2 ? -1 : 1) * (x - y) * 0.02 + length;
      const tilt = (Math.atan(dy / dx) * 180) / Math.PI;
      return gap >= 7.5 && isFree && !isSmall && hasRoom([x, y])
        ? [{ at: [x, y], tilt, score }]
        : [];
    });
    if (!spots.length) return [];
    const { at, tilt } = spots.reduce((a, b) => (b.score > a.score ? b : a));
    taken.push(at);
    return [{ at, tilt, text: write(levels[ring]) }];
  });
}
