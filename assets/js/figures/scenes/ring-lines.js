// Three lettered spots on a ring of the bowl, and the lines that they stand for.
import { dataAxes, dataset } from "../data.js";
import { onEllipse, predict } from "../maths.js";
import { dataLinePanel } from "../panels/data-line.js";
import { place, polyline } from "../panels/marks.js";

/** @import {Bowl, Line} from "../maths.js" */

/** As in the printed figure. `along` is how far across the data the letter sits. */
const SPOTS = [
  { letter: "P", angle: 0, along: 0.26, dashes: "8 5" },
  { letter: "Q", angle: Math.PI / 2, along: 0.09, dashes: "none" },
  { letter: "R", angle: Math.PI, along: 0.92, dashes: "2 4" },
];

/** The spots' lines, or none if there is no ring at that level. @param {Bowl} bowl @param {number} level */
export const linesOnRing = (bowl, level) =>
  level > bowl.least ? SPOTS.map(({ angle }) => onEllipse(bowl, level, angle)) : [];

/**
 * Add the letters to a picture, and return what puts them at their pixels.
 * @param {ReturnType<typeof dataLinePanel>["front"]} layer
 */
export function spotLetters(layer) {
  const discs = SPOTS.map(({ letter }) => {
    const disc = layer.append("g").attr("class", "lettered line");
    disc.append("circle").attr("r", 9);
    disc.append("text").attr("text-anchor", "middle").attr("y", 4.5).text(letter);
    return disc;
  });
  return (/** @type {(number[] | undefined)[]} */ pixels) => {
    for (const [index, disc] of discs.entries()) place(disc, pixels[index]);
  };
}

/** @param {string} name */
export function ringLinesPanel(name) {
  const { points, view } = dataset(name);
  const [left, right] = view.x;
  /** @type {Line[]} */
  let lines = [];
  const panel = dataLinePanel({}, draw);
  panel.node.ariaLabel = "The examples, and the lines for three spots on the ring";
  const paths = SPOTS.map(({ dashes }) =>
    panel.plot.append("path").attr("class", "fit line").attr("stroke-dasharray", dashes),
  );
  const showLetters = spotLetters(panel.front);

  /** @param {Line} line @param {number} along */
  function pixel(line, along) {
    const across = left + along * (right - left);
    return [panel.x(across), panel.y(predict(line, across))];
  }

  function draw() {
    for (const [index, path] of paths.entries()) {
      const line = lines[index];
      path.attr("d", line ? polyline([pixel(line, 0), pixel(line, 1)]) : null);
    }
    showLetters(lines.map((line, index) => pixel(line, SPOTS[index].along)));
  }

  /** @param {Line[]} onRing */
  function show(onRing) {
    lines = onRing;
    panel.update({ ...dataAxes(name), points });
  }
  return { node: panel.node, show };
}
