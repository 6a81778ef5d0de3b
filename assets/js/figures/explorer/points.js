// Moving, adding and removing the explorer's points.
import { element } from "../../shared/dom.js";
import { num, onAxis } from "../../shared/numbers.js";
import { LARGEST_VALUE, MOST_POINTS } from "../own-data/limits.js";
import { button, group, menu, numberBox } from "../widgets/controls.js";

/** @import {Pair} from "../maths.js" */
/** @import {How, Model} from "./model.js" */
/** @import {Part} from "./views.js" */

/** The spot on the plot, of some dozens, that is farthest from every point. @param {Model["state"]} state @returns {Pair} */
function freeSpot({ points, scales: { x, y } }) {
  const share = (/** @type {number} */ value, /** @type {number[]} */ [low, high]) =>
    (value - low) / (high - low);
  const taken = points.map(([across, up]) => [share(across, x), share(up, y)]);
  // Irrational strides spread the spots about.
  const spots = Array.from({ length: 40 }, (_, index) =>
    [0.7549, 0.5698].map((stride) => 0.15 + 0.7 * (((index + 1) * stride) % 1)),
  );
  const room = spots.map(([u, v]) =>
    Math.min(0.15, ...taken.map(([p, q]) => Math.hypot(u - p, v - q))),
  );
  const [u, v] = spots[room.indexOf(Math.max(...room))];
  return [x[0] + u * (x[1] - x[0]), y[0] + v * (y[1] - y[0])];
}

/** @param {Model} model */
export function pointActions(model) {
  /** @param {Pair} point @returns {Pair} */
  const onGrid = ([x, y]) => [onAxis(x, model.state.scales.x), onAxis(y, model.state.scales.y)];
  /** @param {number} selected @param {Pair} point @param {How} [how] */
  const put = (selected, point, how) =>
    model.change({ points: model.state.points.with(selected, point), selected }, how);

  return {
    put,
    /** @param {number} selected */
    hold(selected) {
      model.change({ selected });
      const [from] = model.state.points[selected];
      const slack = (model.state.scales.x[1] - model.state.scales.x[0]) / 50;
      // A hand can't go straight up, so x gives way only to a clear move sideways.
      return (/** @type {Pair} */ point) => {
        const [x, y] = onGrid(point);
        put(selected, [Math.abs(point[0] - from) < slack ? from : x, y]);
      };
    },
    /** @param {number} dx @param {number} dy */
    nudge(dx, dy) {
      const { points, selected, scales } = model.state;
      if (!points.length) return;
      const [x, y] = points[selected];
      const moved = onGrid([x + dx * scales.x[2], y + dy * scales.y[2]]);
      put(selected, [dx ? moved[0] : x, dy ? moved[1] : y]);
    },
    /** @param {number} step */
    pick(step) {
      const { points, selected } = model.state;
      model.change({ selected: (selected + step + points.length) % points.length || 0 });
    },
    add(point = freeSpot(model.state)) {
      const { points } = model.state;
      if (points.length >= MOST_POINTS)
        return model.say(`The limit is ${num(MOST_POINTS)} points. Remove one to add another.`);
      model.change({ points: [...points, onGrid(point)], selected: points.length });
    },
    remove() {
      const { points, selected } = model.state;
      // Removing a mistyped point corrects the typo.
      if (points.length) model.change({ points: points.toSpliced(selected, 1) }, { typed: true });
    },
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
        const point = /** @type {Pair} */ (points[selected].with(axis, value));
        actions.put(selected, point, { typed: true });
      },
    ),
  );
  const fields = boxes.map((box, axis) => element("label", {}, "xy"[axis], box.node));
  /** @param {Model["state"]} state */
  function showPoint({ points, selected }) {
    for (const [axis, box] of boxes.entries()) {
      if (points.length) box.show(points[selected][axis]);
      else box.node.value = "";
    }
  }
  /** @type {Pair | undefined} */
  let shown;
  return {
    node: group(
      "together",
      which.node,
      ...fields,
      button("Add point", () => actions.add()),
      button("Remove point", actions.remove),
    ),
    reset: () => showPoint(model.state),
    follow(state) {
      const { points, selected } = state;
      const { select } = which;
      if (points.length && shown === points[selected] && select.length === points.length) return;
      shown = points[selected];
      for (let count = select.length; count < points.length; count++)
        select.add(new Option(`${count + 1}`, `${count}`));
      if (select.length > points.length) select.length = points.length;
      if (select.selectedIndex !== selected) select.selectedIndex = selected;
      for (const control of [select, ...boxes.map((box) => box.node)])
        control.disabled = !points.length;
      showPoint(state);
    },
  };
}
