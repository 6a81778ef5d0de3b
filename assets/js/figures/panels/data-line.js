// The examples, a line through them, and its errors as dashes or squares.
import { clamp, signed } from "../../shared/numbers.js";
import { predict } from "../maths.js";
import { frame } from "./frame.js";
import { setUpHandling } from "./line-handling.js";
import { distance, dots, place, polyline, setChanged, tenths, writeLabels } from "./marks.js";

/** @import {Line, Pair} from "../maths.js" */
/**
 * With `pivot`, every line through that point ties for best.
 * @typedef {import("./frame.js").Axes & {
 *   points: Pair[], line?: Line, best?: Line, pivot?: Pair, other?: Line,
 *   errors?: string, labelErrors?: boolean, selected?: number }} Properties
 */

/** Beyond this many points, dashes merge and cost frames. */
const CROWD = 150;
const FAN = [-60, -30, 0, 30, 60].map((degrees) => Math.tan((degrees * Math.PI) / 180));

/** The line's predictions: with these in view, so is every error. @param {Pair[]} points @param {Line} line */
export const predictionsOf = (points, line) => points.map(([x]) => [x, predict(line, x)]);

/** @param {import("./line-handling.js").Handlers} [handlers] @param {() => void} [drawMore] adds a figure's own marks */
export function dataLinePanel(handlers = {}, drawMore) {
  /** @type {Properties} */
  let shown;
  /** @type {Pair[]} */
  let handles = [];
  const panel = frame("data-line", "The examples and the line", draw);
  const { x, y, plot, front } = panel;
  const errorMarks = plot.append("path");
  // A crowd goes under the lines, or it would hide them.
  const crowd = plot.append("path").attr("class", "crowd");
  const ties = plot.append("path").attr("class", "fit best ties");
  const lines = /** @type {const} */ (["best", "other", "line"]).map((role) => ({
    role,
    path: plot.append("path").attr("class", `fit ${role}${handlers.moveLine ? " beside" : ""}`),
  }));
  const grips = (handlers.moveLine ? [0, 1] : []).map(() => {
    const grip = front.append("g").attr("class", "grip");
    grip.append("circle").attr("class", "glow").attr("r", 14);
    grip.append("circle").attr("r", 8);
    return grip;
  });
  const examples = front.append("path").attr("class", "examples");
  const selection = front.append("circle").attr("class", "selected").attr("r", 11);
  const lineAway = panel.marker("marker", "");
  const labels = front.append("g").attr("class", "error halo");
  const pixel = (/** @type {number[]} */ [across, up]) => [x(across), y(up)];

  /** Two places on the part of the line that is in view. @param {Line} line @returns {Pair[]} */
  function handlesOf(line) {
    const crossings = y.domain().map((height) => (height - line.b) / line.w);
    const [from, to] = line.w ? crossings.map((value) => clamp(value, x.domain())) : x.domain();
    return [0.05, 0.95]
      .map((share) => from + share * (to - from))
      .map((across) => /** @type {Pair} */ ([across, predict(line, across)]))
      .filter((at) => from !== to && distance(pixel(at), panel.inView(pixel(at))) < 0.5);
  }

  /** @param {Pair} point @param {Line} line @param {boolean} square */
  function errorMark([across, up], line, square) {
    const [px, py] = [tenths(x(across)), tenths(y(up))];
    // Far outside the plot, a dashed stroke costs time and shows nothing.
    const drop = tenths(clamp(y(predict(line, across)) - py, [-2000, 2000]));
    return `M${px} ${py}v${drop}${square ? `h${line.w < 0 ? drop : -drop}V${py}Z` : ""}`;
  }

  /** @param {Line | undefined} line */
  const across = (line) =>
    line ? polyline(x.domain().map((end) => pixel([end, predict(line, end)]))) : "";

  /** @param {Pair} pivot */
  function fan(pivot) {
    const [px, py] = pixel(pivot);
    const ray = (/** @type {number} */ rise) => x.range().map((to) => [to, py - rise * (to - px)]);
    return FAN.map((rise) => polyline(ray(rise))).join("");
  }

  /** @param {Properties} properties @param {boolean} rescaled */
  function draw(properties, rescaled) {
    const { points, line, pivot, errors = "none", selected = -1 } = properties;
    const crowded = points.length > CROWD;
    if (rescaled || points !== shown.points) {
      const path = dots(points.map(pixel));
      crowd.attr("d", crowded ? path : null);
      examples.attr("d", crowded ? null : path).attr("stroke-width", points.length > 12 ? 6 : 9);
    }
    shown = properties;
    setChanged(ties, { d: pivot ? fan(pivot) : null });
    for (const { role, path } of lines)
      setChanged(path, { d: (!(pivot && role === "best") && across(properties[role])) || null });
    const missed = line && errors !== "none" ? points : [];
    setChanged(errorMarks, {
      class: `errors ${errors}${crowded ? " crowded" : ""}`,
      d: (line && missed.map((at) => errorMark(at, line, errors === "squares")).join("")) || null,
    });
    place(selection, points[selected] && pixel(points[selected]));
    handles = line ? handlesOf(line) : [];
    for (const [index, grip] of grips.entries())
      place(grip, handles[index] && pixel(handles[index]));
    const middle = (x.domain()[0] + x.domain()[1]) / 2;
    lineAway(line && !handles.length ? pixel([middle, predict(line, middle)]) : undefined);
    writeLabels(
      labels,
      (line && properties.labelErrors ? points : []).map(([at, up]) => {
        const error = (line ? predict(line, at) : 0) - up;
        return { at: [x(at), y(up) + (error > 1e-9 ? 16 : -16)], text: signed(error, 2) };
      }),
    );
    drawMore?.();
  }

  setUpHandling(panel, handlers, () => ({ ...shown, handles }));
  return panel;
}

/** With more examples than this, their numbers would bury the picture. */
export const MOST_LABELLED = 7;
