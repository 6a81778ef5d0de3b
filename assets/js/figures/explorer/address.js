// The explorer's state as a query string, for sharing.

import { num, readNumber } from "../../site/numbers.js";
import { dataset, datasets } from "../data.js";
import { changed, LARGEST_VALUE, MOST_POINTS, opening } from "./state.js";

/** @import {State} from "./state.js" */

/** The data set comes last, so that an address cut short is noticed. @param {State} state */
export function toQuery({ name, points, line, errors, showBest }) {
  const fields = [`w=${line.w}`, `b=${line.b}`, `errors=${errors}`, `best=${Number(showBest)}`];
  if (points !== dataset(name).points)
    fields.push(`points=${points.map((point) => point.join("_")).join("~")}`);
  return `?${[...fields, `data=${name}`].join("&")}`;
}

/** @param {string} name @param {string} text */
function value(name, text) {
  const number = readNumber(text);
  // An axis grows a margin past a typed value, so a slider can go a little beyond the limit.
  if (typeof number === "number" && Math.abs(number) <= 2 * LARGEST_VALUE) return number;
  throw new RangeError(
    `${name} is not a number between ${num(-LARGEST_VALUE)} and ${num(LARGEST_VALUE)}`,
  );
}

/** @param {string} text @returns {import("../maths.js").Pair[]} */
function readPoints(text) {
  const pairs = text ? text.split("~", MOST_POINTS + 1).map((pair) => pair.split("_")) : [];
  if (pairs.length > MOST_POINTS) throw new RangeError(`it has more than ${MOST_POINTS} points`);
  if (pairs.some((pair) => pair.length !== 2)) throw new RangeError("a point lacks its x or its y");
  const coordinate = (/** @type {string} */ part) => Number(value("a coordinate", part).toFixed(6));
  return pairs.map(([x, y]) => [coordinate(x), coordinate(y)]);
}

/** Throws a RangeError that names the damage. @param {string} query @param {State} fallback @returns {State} */
export function fromQuery(query, fallback) {
  const fields = new URLSearchParams(query);
  if (!["data", "w", "b", "errors", "best", "points"].some((key) => fields.has(key)))
    return fallback;
  const [name, errors, best] = [
    fields.get("data") ?? "",
    fields.get("errors") ?? fallback.errors,
    fields.get("best") ?? "0",
  ];
  if (!Object.hasOwn(datasets, name))
    throw new RangeError("it doesn’t name one of the book’s data sets");
  if (!["dashes", "squares"].includes(errors))
    throw new RangeError("errors must be dashes or squares");
  if (!["0", "1"].includes(best)) throw new RangeError("best must be 0 or 1");
  const state = opening(name, errors);
  const [w, b] = /** @type {const} */ (["w", "b"]).map((key) =>
    value(key, fields.get(key) ?? `${state.line[key]}`),
  );
  const points = fields.has("points") ? readPoints(fields.get("points") ?? "") : state.points;
  return changed(state, { points, line: { w, b }, showBest: best === "1" });
}
