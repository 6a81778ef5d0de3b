// The linked explorer: one state, and views and controls that all follow it.
import { whenSettled } from "../../site/dom.js";
import { notify, withdraw } from "../../site/notice.js";
import { equation, num } from "../../site/numbers.js";
import { button, group, readout } from "../widgets/controls.js";
import { fromQuery, toQuery } from "./address.js";
import { describeCost, remark } from "./describe.js";
import { changed, opening } from "./state.js";
import { parameterControl, TOOLS } from "./tools.js";
import { VIEWS } from "./views.js";

/** @import {Model, Part} from "./views.js" */

/** @template Maker @param {Record<string, Maker>} makers @param {string} name */
function named(makers, name) {
  if (Object.hasOwn(makers, name)) return makers[name];
  throw new Error(`The explorer has no "${name}". Choose from ${Object.keys(makers).join(", ")}.`);
}

/** A view that is off the screen catches up when the moves pause. @param {Part} part @returns {Part} */
function patient(part) {
  let onScreen = true;
  /** @type {Model["state"]} */
  let latest;
  const catchUp = whenSettled(() => part.follow(latest), 150);
  new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
  }).observe(part.node);
  return {
    ...part,
    follow(state) {
      latest = state;
      if (onScreen) part.follow(state);
      else catchUp();
    },
  };
}

/** @param {Model["state"]} fallback */
function stateInAddress(fallback) {
  try {
    return fromQuery(location.search, fallback);
  } catch (problem) {
    if (!(problem instanceof RangeError)) throw problem;
    notify(
      "explorer",
      `This link is damaged: ${problem.message}. Here is the default view instead.`,
    );
    return fallback;
  }
}

/**
 * @param {string} name a data set
 * @param {{views?: string[], tools?: string[], errors?: string, start?: import("../maths.js").Line}} [options] With errors "none", J is not shown either.
 */
export function explorer(name, { views = ["line"], tools = [], errors = "dashes", start } = {}) {
  const first = changed(opening(name, errors), start ? { line: start } : {});
  const [shared, editable] = [tools.includes("share"), tools.includes("points")];
  const saveAddress = whenSettled(() => history.replaceState(null, "", toQuery(model.state)), 200);
  /** @type {Model} */
  const model = {
    state: shared ? stateInAddress(first) : first,
    change(change, alsoShow) {
      withdraw("explorer"); // Each of its notices is about the state that has just ended.
      model.state = changed(model.state, change, alsoShow);
      draw();
      if (shared) saveAddress();
    },
  };
  const many = views.length > 2;
  const panels = views
    .map((view) => named(VIEWS, view)(model, editable))
    .map((panel) => (many ? patient(panel) : panel));
  const sliders = [parameterControl(model, "w"), parameterControl(model, "b")];
  const extras = tools.map((tool) => named(TOOLS, tool)(model));
  const remarks = editable || tools.includes("best");
  const values =
    errors === "none"
      ? readout("line")
      : readout("line", "cost", "error", ...(remarks ? ["remark"] : []));

  function draw() {
    const { state } = model;
    for (const part of [...panels, ...sliders, ...extras]) part.follow(state);
    const point = editable && state.points[state.selected];
    const spoken = point
      ? `Point ${state.selected + 1} of ${state.points.length} is at ${num(point[0])}, ${num(point[1])}`
      : "";
    values.show(
      equation(state.line),
      ...(errors === "none" ? [] : [...describeCost(state), remark(state), spoken]),
    );
  }

  const reset = button("Reset", () => {
    for (const part of [...panels, ...sliders]) part.reset?.();
    model.change(model.state.name === name ? first : opening(model.state.name, errors));
  });
  draw();
  const nodes = (/** @type {{node: HTMLElement}[]} */ parts) => parts.map(({ node }) => node);
  // Walking moves the line, so its slider goes with the other two.
  const walk = extras.filter((_, index) => tools[index] === "walk");
  const buttons = group("buttons", ...nodes(extras.filter((part) => !walk.includes(part))), reset);
  const main = [
    group("panels", ...nodes(panels)),
    group("main-controls", values.node, ...nodes([...sliders, ...walk])),
  ];
  // Under a long run of views, the buttons would be a screen away from the data that they edit.
  return many ? group("widget many-views", buttons, ...main) : group("widget", ...main, buttons);
}
