// Turn two columns of a table into points, and account for every row that isn't one. No DOM.

import { num } from "../../shared/numbers.js";
import { isMissing, isNumber, isSummary, markShownBy, readings } from "./cells.js";
import { LARGEST_VALUE } from "./limits.js";
import { shortened } from "./table.js";

/** @import {Mark} from "./cells.js" */
/** @import {Row, Table} from "./table.js" */
/**
 * @typedef {object} Reading
 * @property {string[]} labels
 * @property {import("../maths.js").Pair[]} points
 * @property {{line: number, reason: string}[]} unusable
 * @property {{line: number, cell: string}} [doubt] the first number whose decimal mark the table doesn't settle
 * @property {string} [refusal]
 */

/** @param {Table} table @param {number} column */
export const nameOf = ({ header }, column) => shortened(header?.cells[column] ?? "");

/** Each row cut down to its x and y, or the reason why it can't be. @param {Table} table @param {number[]} chosen @param {string[]} labels */
function sortRows({ rows, width, header }, chosen, labels) {
  const lastExample = rows.findLastIndex(({ cells }) => !cells.some(isSummary));
  /** @type {Row[]} */
  const pairs = [];
  /** @type {Reading["unusable"]} */
  const unusable = [];
  rows.forEach(({ line, cells }, index) => {
    const pair = chosen.map((column) => cells[column] ?? "");
    const bad = pair.findIndex((cell) => !isNumber(cell));
    let reason = "";
    if (cells.slice(width).some(Boolean))
      reason = `has more cells than the ${header ? "header" : "first full row"}`;
    else if (index > lastExample) reason = "looks like a total or an average";
    else if (bad >= 0)
      reason = `has ${isMissing(pair[bad]) ? "no" : `“${shortened(pair[bad])}” for`} ${labels[bad]}`;
    if (reason) unusable.push({ line, reason });
    else pairs.push({ line, cells: pair });
  });
  return { pairs, unusable };
}

/**
 * @param {Table} table @param {number[]} chosen the columns of x and y
 * @param {Mark} [decimal] the reader's answer to a `doubt`, without which there are no points
 * @returns {Reading}
 */
export function readPoints(table, chosen, decimal) {
  const labels = chosen.map((column, axis) => nameOf(table, column) || "xy"[axis]);
  const { pairs, unusable } = sortRows(table, chosen, labels);
  const shared = markShownBy(pairs.flatMap(({ cells }) => cells));
  const marks = [0, 1].map((axis) => markShownBy(pairs.map(({ cells }) => cells[axis])) ?? shared);
  /** @type {Reading} */
  const reading = { labels, points: [], unusable };
  if (!pairs.length) return { ...reading, refusal: "No row can be used." };

  for (const { line, cells } of pairs) {
    const [x, y] = cells.map((cell, axis) => {
      const [first, second = first] = readings(cell);
      if (first.value === second.value) return first.value;
      const mark = marks[axis] ?? (table.delimiter === "," && cell.includes(".") ? "." : undefined);
      if (!mark) reading.doubt ??= { line, cell };
      return (mark ?? decimal) === first.mark ? first.value : second.value;
    });
    const huge = [x, y].findIndex((value) => Math.abs(value) > LARGEST_VALUE);
    if (huge >= 0)
      reading.refusal ??= `Line ${line} has ${shortened(cells[huge])}. Values must be within ±${num(LARGEST_VALUE)}.`;
    reading.points.push([x, y]);
  }
  return reading.refusal || (reading.doubt && !decimal) ? { ...reading, points: [] } : reading;
}
