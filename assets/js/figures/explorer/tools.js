// The explorer's controls. A chapter asks only for those that its idea needs.
import { angleOf, cost, onEllipse } from "../maths.js";
import { LARGEST_VALUE } from "../own-data/limits.js";
import { checkbox, group, iconButton } from "../widgets/controls.js";
import { PARAMETER_NAMES, slider } from "../widgets/slider.js";
import { dataTool } from "./data-tool.js";
import { pointEditor } from "./points.js";
import { shareTool } from "./sharing.js";

/** @import {Model} from "./model.js" */
/** @import {Part} from "./views.js" */

/** @param {Model} model @param {"w" | "b"} axis @returns {Part} */
export function parameterControl(model, axis) {
  const [min, max, step] = model.state.scales[axis];
  const value = model.state.line[axis];
  const node = slider(PARAMETER_NAMES[axis], { min, max, step, value, typedLimit: LARGEST_VALUE });
  node.addEventListener("input", ({ target }) =>
    model.change({ line: { ...model.state.line, [axis]: node.value } }, { typed: target === node }),
  );
  return {
    node,
    // Refused text stays in the box even when the value behind it is already the opening one.
    reset: () => node.show(node.value),
    follow({ scales, line }) {
      const [min, max, step] = scales[axis].map(String);
      const { range } = node;
      const resized = range.min !== min || range.max !== max || range.step !== step;
      if (resized) Object.assign(range, { min, max, step });
      if (resized || node.value !== line[axis]) node.show(line[axis]);
    },
  };
}

/** @param {string} label @param {(on: boolean) => void} change @param {(state: Model["state"]) => boolean} isOn @returns {Part} */
function toggle(label, change, isOn) {
  const { node, input } = checkbox(label, change);
  return {
    node,
    follow(state) {
      if (input.checked !== isOn(state)) input.checked = isOn(state);
    },
  };
}

/** @param {Model} model @returns {Part} */
function walk(model) {
  const node = slider("round the ring (%)", { min: 0, max: 100, step: 1, value: 0 });
  let [walking, startAngle] = [false, 0];
  node.addEventListener("input", () => {
    const { bowl, points, line } = model.state;
    const level = cost(points, line);
    if (!bowl?.sd || level - bowl.least <= 1e-9 * level + 1e-20)
      return model.say("There is no ring to walk round here. Move the line or the points.");
    walking = true;
    model.change({ line: onEllipse(bowl, level, startAngle + (node.value / 100) * 2 * Math.PI) });
    walking = false;
  });
  return {
    node,
    follow({ bowl, line }) {
      if (!bowl || walking) return;
      // A lap starts from wherever the reader last put the line.
      startAngle = angleOf(bowl, line);
      node.show(0);
    },
  };
}

/** @param {Model} model @returns {Part} */
export function undoTool(model) {
  const [undo, redo] = [
    iconButton("undo", "Undo", model.undo),
    iconButton("redo", "Redo", model.redo),
  ];
  // A step lasts from one act to the next, however long the pointer or the key is held.
  for (const type of ["pointerdown", "keydown", "click", "change"])
    addEventListener(type, (event) => ("repeat" in event && event.repeat) || model.endStep(), true);
  addEventListener("keydown", (event) => {
    const { target, key, ctrlKey, metaKey, shiftKey } = event;
    const field =
      target instanceof Element &&
      target.closest("[type=text], [contenteditable], textarea, dialog");
    const elsewhere = field && !field.closest(".widget")?.contains(undo);
    if (elsewhere || !(ctrlKey || metaKey) || !/^[yz]$/i.test(key)) return;
    event.preventDefault();
    (shiftKey || key === "y" ? model.redo : model.undo)();
  });
  return {
    node: group("together", undo, redo),
    follow() {
      // Not `disabled`, which would drop the keyboard's place.
      for (const [control, states] of /** @type {const} */ ([
        [undo, model.past],
        [redo, model.future],
      ]))
        if (control.ariaDisabled !== `${!states.length}`)
          control.ariaDisabled = `${!states.length}`;
    },
  };
}

/** @type {Record<string, (model: Model) => Part>} */
export const TOOLS = {
  walk,
  squares: (model) =>
    toggle(
      "Squares",
      (on) => model.change({ errors: on ? "squares" : "dashes" }),
      (state) => state.errors === "squares",
    ),
  best: (model) =>
    toggle(
      "Show best fit",
      (showBest) => model.change({ showBest }),
      (state) => state.showBest,
    ),
  data: dataTool,
  points: pointEditor,
  share: shareTool,
};
