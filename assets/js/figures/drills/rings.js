// The drills on reading a cost from the rings.
import { clamp, num } from "../../shared/numbers.js";
import { contour, heightAt } from "../maths.js";
import { mapPanel } from "../panels/contour-map.js";
import { onKeys } from "../panels/gestures.js";
import { polyline } from "../panels/marks.js";

/** @import {Frame, Properties} from "../panels/contour-map.js" */
/** @import {Maker, Shown} from "./answers.js" */

const LETTERS = "PQ";

/** The colour for an answer: the reader's choice, or once marked, right or wrong. @param {Shown} shown @param {number} answer */
function roleOf({ marked, value, given }, answer) {
  if (marked && answer === value) return "best";
  return answer === given ? (marked ? "error" : "line") : "";
}

/** So that the map can be worked out without seeing it. @param {Shown} shown */
const describeData = ({ points }) =>
  `The examples are ${points.map(([x, y]) => `(${x}, ${y})`).join(", ")}.`;

/** @param {Shown} shown */
const mapOf = (shown) => ({
  x: shown.view.w,
  y: shown.view.b,
  bowl: shown.bowl,
  levels: shown.levels,
  shown,
});

/** @param {Frame} panel */
function bandLayer({ x, y, plot }) {
  const bands = plot.append("g");
  /** @param {Properties & {shown: Shown}} properties */
  return ({ shown }) => {
    const { bowl, levels, view } = shown;
    const inside = (/** @type {number} */ ring) =>
      ring < 0
        ? ""
        : `${polyline(contour(bowl, levels[ring] ?? 1e3, view.w).map(({ w, b }) => [x(w), y(b)]))}Z`;
    bands
      .selectAll("path")
      .data([...shown.bands.keys()].filter((band) => roleOf(shown, band)))
      .join("path")
      .attr("class", (/** @type {number} */ band) => `band ${roleOf(shown, band)}`)
      .attr("d", (/** @type {number} */ band) => inside(band) + inside(band - 1));
  };
}

/** @type {Maker} */
export function betweenRings(choose, shown) {
  /** @param {number} w @param {number} b */
  const pick = (w, b) =>
    choose(shown().levels.filter((level) => level < heightAt(shown().bowl, { w, b })).length);
  const map = mapPanel(pick, bandLayer);
  onKeys(map.node, "Arrow keys choose a band, and Enter checks.", (dx, dy) =>
    choose(clamp(Number(shown().given ?? -1) + Math.sign(dx + dy), [0, shown().levels.length])),
  );
  return {
    panels: [map.node],
    answeredOn: map.node,
    prompt: "Click or tap between two rings, or choose with the arrow keys.",
    say: (given, { bands }) => `Your answer: ${bands[Number(given)]}`,
    advise: (given, { value, bands }) =>
      `That cost is too ${given > value ? "high" : "low"}. The point is now marked: it lies ${bands[Number(value)]}.`,
    draw(now) {
      map.update({ ...mapOf(now), avoid: [], line: now.marked ? now.lines[0] : undefined });
      map.node.ariaDescription = describeData(now);
    },
  };
}

/** @param {Frame} panel */
function letterLayer({ x, y, front }) {
  const discs = [...LETTERS].map((letter) => {
    const disc = front.append("g");
    disc.append("circle").attr("r", 12);
    disc.append("text").attr("text-anchor", "middle").attr("y", 4.5).text(letter);
    return disc;
  });
  /** @param {Properties & {shown: Shown}} properties */
  return ({ shown }) => {
    for (const [index, { w, b }] of shown.lines.entries())
      discs[index]
        .attr("transform", `translate(${x(w)} ${y(b)})`)
        .attr("class", `lettered ${roleOf(shown, index)}`.trim());
  };
}

/** @type {Maker} */
export function whichCostsLess(choose, shown) {
  /** @param {number} w @param {number} b */
  function pick(w, b) {
    const [p, q] = shown().lines.map((line) => Math.hypot(2 * (line.w - w), line.b - b));
    if (Math.min(p, q) < 1.5) choose(p < q ? 0 : 1);
  }
  const map = mapPanel(pick, letterLayer);
  onKeys(map.node, "Arrow keys choose a point, and Enter checks.", () =>
    choose(shown().given === 0 ? 1 : 0),
  );
  return {
    panels: [map.node],
    answeredOn: map.node,
    prompt: "Click or tap one of the two points, or choose with the arrow keys.",
    say: (given) => `Your answer: ${LETTERS[Number(given)]}`,
    advise: (given) =>
      `${LETTERS[Number(given)]} is outside a ring that ${LETTERS[1 - Number(given)]} is inside, so it costs more. Compare their rings, not their distances.`,
    draw(now) {
      map.update({ ...mapOf(now), avoid: now.lines, best: now.bowl.best });
      const places = now.lines.map(
        ({ w, b }, index) => `${LETTERS[index]} is at w = ${num(w)}, b = ${num(b)}.`,
      );
      map.node.ariaDescription = [describeData(now), ...places].join(" ");
    },
  };
}
