// A data set's surface, with its opening line and its best line marked.

import { amount, ladder, num, rungAbove, snap } from "../../site/numbers.js";
import { dataset } from "../data.js";
import { bowlOf, cost } from "../maths.js";
import { surfacePanel } from "../panels/surface.js";
import { button, group, readout } from "./controls.js";

/** @param {string} name @param {{lineName?: string}} [options] */
export function surface(name, { lineName = "start" } = {}) {
  const { points, view, start } = dataset(name);
  const bowl = bowlOf(points);
  const box = { w: view.w, b: view.b, top: ladder(rungAbove(cost(points, start))) };
  const values = readout("", "cost");
  const panel = surfacePanel({ point });

  /** @param {import("../maths.js").Line} [at] */
  function point(at) {
    const probe = at && { w: snap(at.w, view.w[2]), b: snap(at.b, view.b[2]) };
    panel.update({ box, bowl, line: start, best: bowl.best, lineName, probe });
    if (probe)
      values.show(`w = ${num(probe.w)}, b = ${num(probe.b)}`, `J = ${amount(cost(points, probe))}`);
    else values.show("Point at the bowl, or tap it, to read J.");
  }
  point();
  const buttons = [
    button("Turn left", () => panel.turn(-0.3, 0)),
    button("Turn right", () => panel.turn(0.3, 0)),
    button("Reset view", panel.reset),
  ];
  return group("widget", group("panels", panel.node), values.node, group("buttons", ...buttons));
}
