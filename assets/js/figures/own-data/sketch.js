// A small plot of the points that will be used, and of those in doubt.

import { element, setText } from "../../shared/dom.js";
import { dots } from "../panels/marks.js";
import { exactly } from "./rows.js";

/** @import {Pair} from "../maths.js" */

const SIZE = 1000;

export function createSketch() {
  const caption = element("figcaption");
  const node = element("figure", { className: "sketch" });
  node.innerHTML = `<svg viewBox="0 0 ${SIZE} ${SIZE}" preserveAspectRatio="none" aria-hidden="true">
    <path class="used"/><path class="doubted"/><path class="hollow"/></svg>`;
  node.append(caption);
  const paths = node.querySelectorAll("path");

  return {
    node,
    /** @param {Pair[]} used @param {Pair[]} doubted @param {string[]} labels */
    show(used, doubted, labels) {
      const all = [...used, ...doubted];
      node.hidden = !all.length;
      const ranges = [0, 1].map((axis) => {
        const values = all.map((point) => point[axis]);
        return [Math.min(...values), Math.max(...values)];
      });
      /** @param {number} value @param {number[]} range */
      const along = (value, [low, high]) =>
        SIZE * (high > low ? (value - low) / (high - low) : 0.5);
      [used, doubted, doubted].forEach((points, layer) => {
        const pixels = points.map(([x, y]) => [along(x, ranges[0]), SIZE - along(y, ranges[1])]);
        paths[layer].setAttribute("d", dots(pixels));
      });
      node.classList.toggle("crowded", all.length > 200);
      const [across, up] = ranges.map(
        (range, axis) => `${labels[axis]}, ${range.map(exactly).join(" to ")}`,
      );
      setText(
        caption,
        `Across: ${across}. Up: ${up}.${doubted.length ? " A ring is a row in doubt." : ""}`,
      );
    },
  };
}
