// What a press on the data takes hold of: a point, a handle that tilts the line, or the line.
import { predict } from "../maths.js";
import { isNear, onDrag, pixelOf, valuesAt } from "./gestures.js";
import { distance } from "./marks.js";

/** @import {Line, Pair} from "../maths.js" */
/** @import {Move} from "./gestures.js" */
/**
 * @typedef {object} Handlers
 * @property {(line: Line, pivot?: Pair) => void} [moveLine] `pivot` is the point to hold still
 * @property {(index: number) => (point: Pair) => void} [holdPoint] selects it, and returns its mover
 * @property {(point: Pair) => void} [addPoint]
 */

/**
 * @param {import("./contour-map.js").Frame} panel @param {Handlers} handlers
 * @param {() => {points: Pair[], line?: Line, handles: Pair[]}} shown
 */
export function setUpHandling(panel, { moveLine, holdPoint, addPoint }, shown) {
  if (!moveLine && !holdPoint) return;
  const pixel = (/** @type {number[]} */ [across, up]) => [panel.x(across), panel.y(up)];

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

  /** @param {number[]} press @param {boolean} touch @returns {Move | undefined} */
  function grab(press, touch) {
    const { line, points, handles } = shown();
    const point = holdPoint && nearest(points, press, touch);
    const handle = moveLine && nearest(handles, press, touch);
    /** What is held keeps its distance from the pointer, so it doesn't jump. @param {Pair} held */
    const carried = (held) => (/** @type {number[]} */ to) =>
      valuesAt(
        panel,
        pixel(held).map((part, axis) => part + to[axis] - press[axis]),
      );
    // A point wins a close call, because the line has a second handle and sliders too.
    if (point && !(handle && handle.gap + 4 < point.gap)) {
      const [move, place] = [holdPoint(point.index), carried(points[point.index])];
      return (to) => move(place(to));
    }
    if (handle) {
      const [held, pivot] = [handles[handle.index], handles[1 - handle.index]];
      return (to) => tilt(held, pivot, carried(held)(to));
    }
    const [pressX, pressY] = valuesAt(panel, press);
    if (!moveLine || !line || !isNear(press, pixel([pressX, predict(line, pressX)]), touch)) return;
    return (to) => {
      const [across, up] = valuesAt(panel, to);
      moveLine({ w: line.w, b: line.b + up - pressY - line.w * (across - pressX) });
    };
  }

  onDrag(panel, grab, grab);
  panel.node.classList.add("draggable");
  panel.node.addEventListener("dblclick", (event) => {
    const press = pixelOf(panel, event);
    if (!nearest(shown().points, press, false)) addPoint?.(valuesAt(panel, press));
  });
}
