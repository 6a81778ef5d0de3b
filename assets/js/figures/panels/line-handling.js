// What a press on the data takes hold of: a point, a handle that tilts the line, or the line.
import { predict } from "../maths.js";
import { carrying, isNear, onDrag, pixelOf, valuesAt } from "./gestures.js";
import { distance, place } from "./marks.js";

/** @import {Line, Pair} from "../maths.js" */
/** @import {Hold, Move} from "./gestures.js" */
/**
 * @typedef {object} Handlers
 * @property {(line: Line, pivot?: Pair) => void} [moveLine] `pivot` is the point to hold still
 * @property {(index: number) => (point: Pair) => void} [holdPoint] selects it, and returns its mover
 * @property {(point: Pair) => void} [addPoint]
 */

/**
 * @param {import("./contour-map.js").Frame} panel @param {Handlers} handlers
 * @param {() => {points: Pair[], line?: Line, handles: Pair[], selected?: number}} shown
 */
export function setUpHandling(panel, { moveLine, holdPoint, addPoint }, shown) {
  if (!moveLine && !holdPoint) return;
  const pixel = (/** @type {number[]} */ [across, up]) => [panel.x(across), panel.y(up)];
  const passing = panel.front.append("circle").attr("class", "passing").attr("r", 11);

  /** @param {Pair[]} targets @param {number[]} press @param {boolean} touch */
  function nearest(targets, press, touch) {
    const gaps = targets.map((target) => distance(pixel(target), press));
    const index = gaps.indexOf(Math.min(...gaps));
    return index >= 0 && isNear(press, pixel(targets[index]), touch)
      ? { index, gap: gaps[index] }
      : undefined;
  }

  /** @param {Pair} held @param {Pair} pivot @param {Pair} to */
  function tilt([heldX], pivot, [across, up]) {
    // The handle may slide along x too, but not up to the pivot, where the slope has no limit.
    const reach = Math.max(Math.abs(across - pivot[0]), Math.abs(heldX - pivot[0]) / 4);
    const w = (up - pivot[1]) / (Math.sign(heldX - pivot[0]) * reach);
    moveLine?.({ w, b: pivot[1] - w * pivot[0] }, pivot);
  }

  /** @param {number} index @param {number[]} press @returns {Hold} */
  function pointAt(index, press) {
    const at = pixel(shown().points[index]);
    /** @type {((point: Pair) => void) | undefined} */
    let put;
    const move = carrying(at, press, (to) => {
      put ??= holdPoint?.(index);
      put?.(valuesAt(panel, to));
      place(passing, false);
    });
    if (index === shown().selected) return { mark: panel.front.select(".selected"), move };
    place(passing, at);
    return { mark: passing, move };
  }

  /** @param {number[]} press @param {boolean} touch @returns {Hold | undefined} */
  function lineAt(press, touch) {
    const { line } = shown();
    if (!moveLine || !line) return;
    const [[x0, y0], [x1, y1]] = panel.x.domain().map((end) => pixel([end, predict(line, end)]));
    const area = (x1 - x0) * (press[1] - y0) - (y1 - y0) * (press[0] - x0);
    const gap = Math.abs(area) / Math.hypot(x1 - x0, y1 - y0);
    // The line crosses the whole plot, so its reach is short, to leave room for scrolling.
    if (Math.max(gap, distance(press, panel.inView(press))) > (touch ? 16 : 10)) return;
    const [pressX, pressY] = valuesAt(panel, press);
    /** @type {Move} */
    function move(to) {
      const [across, up] = valuesAt(panel, to);
      if (line) moveLine?.({ w: line.w, b: line.b + up - pressY - line.w * (across - pressX) });
    }
    return { mark: panel.plot.select(".fit.line"), move };
  }

  /** @param {number[]} press @param {boolean} touch @returns {Hold | undefined} */
  function grab(press, touch) {
    const { points, handles, selected = 0 } = shown();
    // Points can fill a plot, so a finger drags only the chosen one. A tap chooses another.
    const point =
      holdPoint && nearest(touch ? points.slice(selected, selected + 1) : points, press, touch);
    const handle = moveLine && nearest(handles, press, touch);
    // A point wins a close call, because the line has a second handle and sliders too.
    if (point && !(handle && handle.gap + 4 < point.gap))
      return pointAt(touch ? selected : point.index, press);
    if (!handle) return lineAt(press, touch);
    const [held, pivot] = [handles[handle.index], handles[1 - handle.index]];
    return {
      mark: panel.front.selectAll(".grip").filter((_, index) => index === handle.index),
      move: carrying(pixel(held), press, (to) => tilt(held, pivot, valuesAt(panel, to))),
    };
  }

  onDrag(panel, grab, (press, touch) => {
    const point = nearest(shown().points, press, touch);
    if (point) holdPoint?.(point.index);
  });
  panel.node.classList.add("draggable");
  panel.node.addEventListener("dblclick", (event) => {
    const press = pixelOf(panel, event);
    if (!nearest(shown().points, press, false)) addPoint?.(valuesAt(panel, press));
  });
}
