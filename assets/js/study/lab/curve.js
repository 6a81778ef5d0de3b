// The learner's J(w) over the true one: a bundle of its own, downloaded with Python.
import { curvePanel } from "../../figures/panels/curve.js";

/** @param {HTMLElement} box @param {import("./python.js").Curve} curve */
export function drawCurve(box, { w, b, yours, reference }) {
  const panel = curvePanel();
  panel.node.ariaLabel = "Your cost against w, dashed, over the true cost, on the six houses";
  box.replaceChildren(panel.node);
  const heights = [0, ...reference, ...yours.filter((J) => J !== null)];
  panel.update({
    x: [w[0], w[w.length - 1]],
    y: [Math.min(...heights), 1.05 * Math.max(...heights)],
    title: `six houses, b = ${b}`,
    curve: reference.map((J, index) => [w[index], J]),
    yours: yours.map((J, index) => [w[index], J]),
  });
}
