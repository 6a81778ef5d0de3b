// The explorer's state in words.
import { num } from "../../shared/numbers.js";
import { axisRatio, cost, typicalMiss } from "../maths.js";
import { asShown, equals, equation, figures, size } from "../words.js";
import { hasLeft } from "./scales.js";

/** @import {Bowl} from "../maths.js" */
/** @import {State} from "./state.js" */

/** @param {State} state */
export function describeCost({ points, line, source: { dollars } }) {
  if (!points.length) return ["J is undefined", ""];
  const J = cost(points, line);
  const miss = typicalMiss(J) * (dollars ?? 1);
  const words = equals("typical miss", miss, size(dollars ? Math.round(miss) : miss));
  return [equals("J", J), dollars ? words.replace(/\S+$/, "$$$&") : words];
}

/** @param {Bowl} bowl */
export function describeShape(bowl) {
  const ratio = axisRatio(bowl);
  return bowl.sd
    ? equals("axis ratio", ratio, ratio < 100 ? num(ratio, 2) : size(Math.round(ratio)))
    : "a trough";
}

/** Enough digits that, typed in, the best line costs what it is said to. @param {State} state @param {Bowl} bowl */
const digitsOfBest = ({ points }, { best, least }) =>
  [5, 6, 7, 8].find((digits) => size(cost(points, asShown(best, digits))) === size(least)) ?? 9;

/** @param {State} state */
export const describeLine = (state) =>
  equation(state.line, state.line === state.bowl?.best ? digitsOfBest(state, state.bowl) : 5);

/** @param {State} state @param {boolean} [mayRefit] whether the figure has Refit axes */
export function remark(state, mayRefit) {
  const { points, line, bowl, showBest } = state;
  if (!bowl) return "With no points there are no errors to average. Add a point.";
  if (points.length === 1)
    return "Every line through a single point costs 0, so the bowl is a trough.";
  if (!bowl.sd)
    return `Every x is equal, so the bowl is a trough: many lines tie at ${equals("J", bowl.least)}.`;
  if (mayRefit && hasLeft(bowl, state.scales))
    return "Most of the bowl is now out of view. Press Refit axes to bring it back.";
  if (!showBest) return "";
  const [J, digits] = [cost(points, line), digitsOfBest(state, bowl)];
  const best = `Best: ${equation(bowl.best, digits)}, ${equals("J", bowl.least)}.`;
  if (J <= cost(points, asShown(bowl.best, digits)) * (1 + 1e-9))
    return `${best} You have found it.`;
  const ratio = J / bowl.least;
  if (!(ratio < 1e9)) return best;
  if (ratio >= 2) return `${best} Yours costs about ${num(ratio, 1)} times as much.`;
  return `${best} Yours costs ${ratio < 1.001 ? "under 0.1" : `about ${num(100 * (ratio - 1), 1)}`}% more.`;
}

/** @param {State} state */
export function describePoint({ points, selected }) {
  const place = points[selected]?.map((value) => figures(value)).join(", ");
  return place ? `Point ${selected + 1} of ${points.length} is at ${place}` : "";
}
