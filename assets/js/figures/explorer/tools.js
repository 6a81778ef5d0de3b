// The explorer's controls. A chapter asks only for those that its idea needs.

import { notify } from "../../site/notice.js";
import { datasets } from "../data.js";
import { angleOf, cost, onEllipse } from "../maths.js";
import { button, checkbox, menu, parameterSlider, slider } from "../widgets/controls.js";
import { toQuery } from "./address.js";
import { pointEditor } from "./points.js";
import { ellipseOf, LARGEST_VALUE, opening } from "./state.js";

/** @import {Model, Part} from "./views.js" */

/** @param {Model} model @param {"w" | "b"} axis @returns {Part} */
export function parameterControl(model, axis) {
  const node = parameterSlider(model.state.name, axis, LARGEST_VALUE);
  node.addEventListener("input", () =>
    model.change({ line: { ...model.state.line, [axis]: node.value } }),
  );
  return {
    node,
    // Refused text stays in the box even when the value behind it is already the opening one.
    reset: () => node.show(node.value),
    follow({ view, line }) {
      const [min, max, step] = view[axis].map(String);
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

/** @type {Record<string, (model: Model) => Part>} */
export const TOOLS = {
  walk(model) {
    const node = slider("walk round", { min: 0, max: 360, step: 3, value: 0 });
    let walking = false;
    node.addEventListener("input", () => {
      const { bowl, points, line } = model.state;
      const ellipse = ellipseOf(model.state);
      if (!bowl || !ellipse.length)
        return notify(
          "explorer",
          "There is no ellipse to walk round here. Move the line or the points first.",
        );
      walking = true;
      model.change(
        { line: onEllipse(bowl, cost(points, line), (node.value * Math.PI) / 180) },
        ellipse,
      );
      walking = false;
    });
    return {
      node,
      follow({ bowl, line }) {
        if (bowl && !walking)
          node.show(Math.round((angleOf(bowl, line) * 180) / Math.PI + 360) % 360);
      },
    };
  },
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
  data(model) {
    const choices = Object.entries(datasets).map(
      ([name, { title }]) => /** @type {[string, string]} */ ([name, title]),
    );
    const { node, select } = menu("Data", choices, (name) =>
      model.change(opening(name, model.state.errors)),
    );
    return {
      node,
      follow({ name }) {
        if (select.value !== name) select.value = name;
      },
    };
  },
  points: pointEditor,
  share(model) {
    const node = button("Copy link", async () => {
      try {
        await navigator.clipboard.writeText(new URL(toQuery(model.state), location.href).href);
        notify("explorer", "Copied. That link opens this set-up.");
      } catch {
        notify("explorer", "Copy the address from the address bar: it opens this set-up.");
      }
    });
    return { node, follow() {} };
  },
};
