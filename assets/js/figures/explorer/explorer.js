// The linked explorer: one state, and views and controls that all follow it.
import { notify, withdraw } from "../../shared/notice.js";
import { dataset } from "../data.js";
import { button, group, readout, resetButton } from "../widgets/controls.js";
import { describeCost, describeLine, describePoint, remark } from "./describe.js";
import { createModel } from "./model.js";
import { changed, opening } from "./state.js";
import { parameterControl, TOOLS, undoTool } from "./tools.js";
import { VIEWS } from "./views.js";
import { workbench } from "./workbench.js";

/** @import {Line} from "../maths.js" */

/** @template Maker @param {Record<string, Maker>} makers @param {string} name */
function named(makers, name) {
  if (Object.hasOwn(makers, name)) return makers[name];
  throw new Error(`The explorer has no "${name}". Choose from ${Object.keys(makers).join(", ")}.`);
}

/**
 * With errors "none", J is not shown either. With `lineName`, the opening line and the best one are
 * landmarks to return to.
 * @param {string} name a data set
 * @param {{views?: string[], tools?: string[], errors?: string, start?: Line, lineName?: string}} [options]
 */
export function explorer(
  name,
  { views = ["line"], tools = [], errors = "dashes", start, lineName } = {},
) {
  const editable = tools.includes("points");
  const source = { ...dataset(name), name, ...(start && { start }) };
  const settings = { errors, showBest: false };
  const first = changed({ ...opening(source, editable), ...settings, aside: [] }, {}, true);
  const model = createModel(first, (message) =>
    // A damaged link is found before the figure has been put on its stage.
    setTimeout(() => notify("explorer", message, values.node)),
  );
  const landmark = lineName ? { ...source.start, name: lineName } : undefined;
  // The map marks its centre, unless finding it is left to the reader.
  const starred = !tools.includes("best");
  const panels = views.map((view) => named(VIEWS, view)(model, { editable, starred, landmark }));
  const sliders = [parameterControl(model, "w"), parameterControl(model, "b")];
  const extras = tools.map((tool) => named(TOOLS, tool)(model));
  const undo = editable || tools.includes("data") ? [undoTool(model)] : [];
  const parts = [...panels, ...sliders, ...extras, ...undo];
  const roles = errors === "none" ? [] : ["cost", "error"];
  if (roles.length && (editable || tools.includes("best") || tools.includes("data")))
    roles.push("remark");
  const values = readout(roles.length ? "line repeated" : "line", ...roles);

  function draw() {
    const { state } = model;
    for (const part of parts) part.follow(state);
    const numbers = roles.length
      ? [...describeCost(state), remark(state, tools.includes("data"))]
      : [];
    const spoken = [
      editable ? describePoint(state) : "",
      ...panels.map((part) => part.spoken ?? ""),
    ];
    values.show(describeLine(state), ...numbers, ...spoken);
  }
  draw();
  model.listen(() => {
    withdraw("explorer", values.node); // Each of its notices is about the state that has just ended.
    draw();
  });

  const reset = resetButton(() => {
    for (const part of parts) part.reset?.();
    model.change({ ...opening(model.state.source, editable), ...settings }, { typed: true });
  });
  const toBest = button("Best line", () => {
    const { bowl } = model.state;
    if (bowl) model.change({ line: bowl.best }, { typed: true });
  });
  const landmarks = landmark
    ? [
        toBest,
        button(`${landmark.name[0].toUpperCase()}${landmark.name.slice(1)} line`, () =>
          model.change({ line: source.start }),
        ),
      ]
    : [];
  const nodes = (/** @type {{node: HTMLElement}[]} */ list) => list.map(({ node }) => node);
  /** @param {string[]} names */
  const chosen = (...names) => nodes(extras.filter((_, index) => names.includes(tools[index])));
  const trays = {
    Line: [...nodes(sliders), ...chosen("walk")],
    Views: [
      ...landmarks,
      ...chosen("squares", "best"),
      ...panels.flatMap(({ controls }) => controls ?? []),
    ],
    Points: chosen("points"),
    Data: [...chosen("data"), ...(editable && !landmark ? [toBest] : []), ...chosen("share")],
  };
  const always = [...nodes(undo), reset];
  if (views.length > 2) return workbench(views, nodes(panels), values.node, trays, always);
  const buttons = group("buttons", ...trays.Views, ...trays.Points, ...trays.Data, ...always);
  return group("widget", group("panels", ...nodes(panels)), values.node, ...trays.Line, buttons);
}

/** Every point of the bowl is a line. @param {string} name @param {{lineName?: string}} [options] */
export const surface = (name, { lineName = "opening" } = {}) =>
  explorer(name, { views: ["surface", "line"], lineName });
