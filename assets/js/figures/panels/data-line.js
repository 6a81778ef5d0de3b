// The examples, a line through them, and its errors as dashes or squares.
import { pointer } from "d3-selection";
import { clamp, signed } from "../../site/numbers.js";
import { predict } from "../maths.js";
import { dots, frame, place, polyline, setChanged, writeLabels } from "./frame.js";
import { isNear, onDrag, valuesAt } from "./gestures.js";

/** @import {Line, Pair} from "../maths.js" */
/**
 * @typedef {import("./frame.js").Axes & {
 *   points: Pair[], line?: Line, best?: Line, other?: Line,
 *   errors?: string, labelErrors?: boolean, selected?: number }} Properties
 */
/**
 * @typedef {object} Handlers
 * @property {(line: Line, pivot?: Pair) => void} [moveLine] `pivot` is the point to hold still
 * @property {(index: number, point: Pair) => void} [movePoint]
 * @property {(point: Pair) => void} [addPoint]
 */

/** @param {Handlers} [handlers] */
export function dataLinePanel({ moveLine, movePoint, addPoint } = {}) {
  /** @type {Properties} */
  let shown;
  /** @type {Pair[]} */
  let handles = [];
  const panel = frame("data-line", "The examples and the line", draw);
  const { x, y, plot, front } = panel;
  const errorMarks = plot.append("path");
  const lines = /** @type {const} */ (["best", "other", "line"]).map((role) => ({
    role,
    path: plot.append("path").attr("class", moveLine ? `fit ${role} beside` : `fit ${role}`),
  }));
  const examples = front.append("path").attr("class", "examples");
  const selection = front.append("circle").attr("class", "selected").attr("r", 10);
  const grips = (moveLine ? [0, 1] : []).map(() =>
    front.append("circle").attr("class", "grip").attr("r", 7),
  );
  const labels = front.append("g").attr("class", "error halo");
  const pixel = (/** @type {number[]} */ [across, up]) => [x(across), y(up)];

  /** Two places on the part of the line that is in view. @param {Line} line @returns {Pair[]} */
  function handlesOf(line) {
    const crossings = y.domain().map((height) => (height - line.b) / line.w);
    const [from, to] = line.w ? crossings.map((value) => clamp(value, x.domain())) : x.domain();
    return [0.08, 0.92]
      .map((share) => from + share * (to - from))
      .map((across) => /** @type {Pair} */ ([across, predict(line, across)]))
      .filter((handle) => from !== to && panel.visible(...handle));
  }

  /** @param {Pair} point @param {Line} line @param {boolean} square */
  function errorMark([across, up], line, square) {
    const [px, py] = pixel([across, up]);
    // Far outside the plot, a dashed stroke costs time and shows nothing.
    const end = clamp(y(predict(line, across)), [-2000, 2000]);
    const side = (end - py) * (line.w < 0 ? 1 : -1);
    return `${polyline([
      [px, py],
      [px, end],
    ])}${square ? `h${side.toFixed(1)}V${py.toFixed(1)}Z` : ""}`;
  }

  /** @param {Properties} properties @param {boolean} rescaled */
  function draw(properties, rescaled) {
    const { points, line, errors = "none", selected = -1 } = properties;
    if (rescaled || points !== shown.points) {
      examples
        .attr("d", dots(points.map(pixel)))
        .attr("stroke-width", points.length > 12 ? 5.5 : 8.5);
    }
    shown = properties;
    for (const { role, path } of lines) {
      const fit = properties[role];
      path.attr(
        "d",
        fit ? polyline(x.domain().map((end) => pixel([end, predict(fit, end)]))) : null,
      );
    }
    const marked =
      line && errors !== "none"
        ? points.map((point) => errorMark(point, line, errors === "squares"))
        : [];
    setChanged(errorMarks, { class: `errors ${errors}`, d: marked.join("") || null });
    place(selection, points[selected] && pixel(points[selected]));
    handles = moveLine && line ? handlesOf(line) : [];
    for (const [index, grip] of grips.entries())
      place(grip, handles[index] && pixel(handles[index]));
    const labelled =
      line && properties.labelErrors
        ? points.map(([across, up]) => [across, up, predict(line, across) - up])
        : [];
    writeLabels(
      labels,
      labelled.map(([across, up, error]) => ({
        at: [x(across), y(up) + (error > 1e-9 ? 15 : -15)],
        text: signed(error, 2),
      })),
    );
  }

  /** @param {number[]} press @param {boolean} touch @returns {import("./gestures.js").Move | undefined} */
  function grab(press, touch) {
    const { line, points } = shown;
    const targets = [...handles, ...(movePoint ? points : [])];
    const gaps = targets.map(pixel).map(([px, py]) => Math.hypot(px - press[0], py - press[1]));
    const nearest = gaps.indexOf(Math.min(...gaps));
    const [pressX, pressY] = valuesAt(panel, press);
    if (nearest >= 0 && isNear(press, pixel(targets[nearest]), touch)) {
      const index = nearest - handles.length;
      if (index >= 0) {
        movePoint?.(index, points[index]);
        return (across, up) => movePoint?.(index, [across, up]);
      }
      const [pivot, [heldX]] = [handles[1 - nearest], handles[nearest]];
      return (across, up) => {
        // The handle may slide along x too, but not up to the pivot, where the slope has no limit.
        const run =
          Math.sign(heldX - pivot[0]) *
          Math.max(Math.abs(across - pivot[0]), Math.abs(heldX - pivot[0]) / 4);
        const w = (up - pivot[1]) / run;
        moveLine?.({ w, b: pivot[1] - w * pivot[0] }, pivot);
      };
    }
    if (moveLine && line && isNear(press, pixel([pressX, predict(line, pressX)]), touch)) {
      return (across, up) =>
        moveLine({ w: line.w, b: line.b + up - pressY - line.w * (across - pressX) });
    }
    return undefined;
  }

  if (moveLine || movePoint) {
    onDrag(panel, grab);
    panel.node.classList.add("draggable");
  }
  if (addPoint)
    panel.node.addEventListener("dblclick", (event) =>
      addPoint(valuesAt(panel, pointer(event, panel.node))),
    );
  return panel;
}
