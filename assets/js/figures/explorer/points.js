// Moving, adding and removing the explorer's points.
import { element } from "../../site/dom.js";
import { notify } from "../../site/notice.js";
import { onAxis } from "../../site/numbers.js";
import { button, group, menu, numberBox } from "../widgets/controls.js";
import { LARGEST_VALUE, MOST_POINTS } from "./state.js";

/** @import {Pair} from "../maths.js" */
/** @import {Model, Part} from "./views.js" */

/** @param {Model} model */
export function pointActions(model) {
  /** @param {Pair} point @returns {Pair} */
  function onGrid([x, y]) {
    const { view } = model.state;
    return [onAxis(x, view.x), onAxis(y, view.y)];
  }
  /** @param {number} selected @param {Pair} point */
  const put = (selected, point) =>
    model.change({ points: model.state.points.with(selected, point), selected });

  return {
    put,
    /** A press that hasn't moved only selects. @param {number} index @param {Pair} point */
    drag: (index, point) =>
      point === model.state.points[index]
        ? model.change({ selected: index })
        : put(index, onGrid(point)),
    /** @param {number} dx @param {number} dy */
    nudge(dx, dy) {
      const { points, selected, view } = model.state;
      if (!points.length) return;
      const [x, y] = points[selected];
      const moved = onGrid([x + dx * view.x[2], y + dy * view.y[2]]);
      put(selected, [dx ? moved[0] : x, dy ? moved[1] : y]);
    },
    /** @param {number} step */
    pick(step) {
      const { points, selected } = model.state;
      model.change({ selected: (selected + step + points.length) % points.length || 0 });
    },
    /** @param {Pair} [point] */
    add(point) {
      const { points, view } = model.state;
      if (points.length >= MOST_POINTS)
        return notify("explorer", `The limit is ${MOST_POINTS} points. Remove one to add another.`);
      // Irrational strides spread new points about, so that none hides under the last.
      const spot = (/** @type {number[]} */ [low, high], /** @type {number} */ stride) =>
        low + (high - low) * (0.1 + 0.8 * (((points.length + 1) * stride) % 1));
      const added = onGrid(point ?? [spot(view.x, 0.7549), spot(view.y, 0.5698)]);
      model.change({ points: [...points, added], selected: points.length });
    },
    remove: () => model.change({ points: model.state.points.toSpliced(model.state.selected, 1) }),
  };
}

/** Everything that dragging can do, by menus, boxes and buttons. @param {Model} model @returns {Part} */
export function pointEditor(model) {
  const actions = pointActions(model);
  const which = menu("Point", [], (index) => model.change({ selected: Number(index) }));
  const boxes = ["x", "y"].map((name, axis) =>
    numberBox(
      name,
      () => [-LARGEST_VALUE, LARGEST_VALUE],
      (value) => {
        const { points, selected } = model.state;
        actions.put(selected, /** @type {Pair} */ (points[selected].with(axis, value)));
      },
    ),
  );
  const remove = button("Remove point", actions.remove);
  const fields = boxes.map((box, axis) => element("label", {}, "xy"[axis], box.node));
  return {
    node: group(
      "buttons",
      group("buttons", which.node, ...fields),
      group(
        "buttons",
        button("Add point", () => actions.add()),
        remove,
      ),
    ),
    follow({ points, selected }) {
      const { select } = which;
      while (select.length < points.length)
        select.add(new Option(`${select.length + 1}`, `${select.length}`));
      if (select.length > points.length) select.length = points.length;
      if (select.selectedIndex !== selected) select.selectedIndex = selected;
      for (const control of [select, ...boxes.map((box) => box.node)])
        control.disabled = !points.length;
      for (const [axis, box] of boxes.entries()) {
        if (points.length) box.show(points[selected][axis]);
        else box.node.value = "";
      }
    },
  };
}
