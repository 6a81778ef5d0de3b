// The explorer's state in words.

import { amount, equation, num } from "../../site/numbers.js";
import { dataset } from "../data.js";
import { cost, typicalMiss } from "../maths.js";

/** @import {State} from "./state.js" */

/** @param {State} state */
export function describeCost({ points, line, name }) {
  if (!points.length) return ["J is undefined", ""];
  const J = cost(points, line);
  const { dollars } = dataset(name);
  const miss = dollars ? `$${num(typicalMiss(J) * dollars, 0)}` : amount(typicalMiss(J));
  return [`J = ${amount(J)}`, `typical miss ${miss}`];
}

/** @param {State} state */
export function remark({ points, line, bowl, showBest }) {
  if (!bowl) return "With no points there are no errors to average. Add a point.";
  if (points.length === 1)
    return "Every line through a single point costs 0, so the bowl is a trough.";
  if (!bowl.sd)
    return `Every x is equal, so the bowl is a trough: many lines tie at J = ${amount(bowl.least)}.`;
  if (!showBest) return "";
  const J = cost(points, line);
  const [best, ratio] = [
    `Best: ${equation(bowl.best)}, with J = ${amount(bowl.least)}.`,
    J / bowl.least,
  ];
  if (J - bowl.least < 1e-12) return `${best} You have found it.`;
  if (bowl.least < 1e-12) return best;
  if (ratio >= 2) return `${best} Yours costs ${num(ratio, 1)} times as much.`;
  return `${best} Yours costs ${ratio < 1.001 ? "under 0.1" : num(100 * (ratio - 1), 1)}% more.`;
}
