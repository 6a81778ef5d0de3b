// Turn two columns of a table into points, and account for every row that isn't one. No DOM.

import { num } from "../../shared/numbers.js";
import { isMissing, isNumber, markShownBy, readings } from "./cells.js";
import { LARGEST_VALUE } from "./limits.js";
import { doubtsAbout } from "./summaries.js";
import { shortened } from "./table.js";

/** @import {Mark} from "./cells.js" */
/** @import {Row, Table} from "./table.js" */
/**
 * @typedef {object} Verdict
 * @property {string[]} pair the cells of x and y
 * @property {(number | undefined)[]} values
 * @property {"title" | "header" | "unusable" | "doubtful" | "example"} kind
 * @property {string} reason why it is unusable or doubtful
 * @typedef {Row & Verdict} Entry
 */
/**
 * @typedef {object} Reading
 * @property {string[]} labels
 * @property {Entry[]} entries one for each row of the table
 * @property {{line: number, cell: string}} [ambiguous] the first number whose decimal mark the table doesn't settle
 */

const YEAR = /^(19|20)\d\d$/;

/** @param {Table} table @param {number} column */
export const nameOf = ({ header }, column) => shortened(header?.cells[column] ?? "");

/** Why the row's cells can't be matched to the columns, if they can't. @param {Row} row @param {Table} table */
function misfit({ line, cells }, { header, width, delimiter }) {
  const model = header ? "the header" : "the first full row";
  if (header && line < header.line) return "is above the header";
  if (cells.slice(width).some(Boolean)) return `has more cells than ${model}`;
  // Between spaces an empty cell leaves no trace, and the rest slide into its place.
  return delimiter === " " && cells.length < width ? `has fewer cells than ${model}` : "";
}

/** @param {string[]} pair @param {string[]} labels */
function gap(pair, labels) {
  const axis = pair.findIndex((cell) => !isNumber(cell));
  if (axis < 0) return "";
  return `has ${isMissing(pair[axis]) ? "no" : `“${shortened(pair[axis])}” for`} ${labels[axis]}`;
}

/** @param {Row} row @param {Table} table @param {number[]} chosen @param {string[]} labels @returns {Entry} */
function sorted(row, table, chosen, labels) {
  const pair = chosen.map((column) => row.cells[column] ?? "");
  const entry = { ...row, pair, values: [], reason: "" };
  if (row === table.header) return { ...entry, kind: "header" };
  const onTop = row.line < (table.header ?? table.first).line;
  if (onTop && !pair.some(isNumber)) return { ...entry, kind: "title" };
  const reason = misfit(row, table) || gap(pair, labels);
  return { ...entry, reason, kind: reason ? "unusable" : "example" };
}

/**
 * @param {Table} table @param {number[]} chosen the columns of x and y
 * @param {Mark} [decimal] the reader's answer about an `ambiguous` number
 * @param {Set<number>} [keep] lines that the reader says are examples
 * @returns {Reading}
 */
export function readPoints(table, chosen, decimal, keep = new Set()) {
  const labels = chosen.map((column, axis) => nameOf(table, column) || "xy"[axis]);
  const entries = table.rows.map((row) => sorted(row, table, chosen, labels));
  const pairs = entries.filter(({ kind }) => kind === "example").map(({ pair }) => pair);
  const shared = markShownBy(pairs.flat());
  const marks = [0, 1].map((axis) => markShownBy(pairs.map((pair) => pair[axis])) ?? shared);
  /** @type {Reading} */
  const reading = { labels, entries };

  const body = entries.filter((it) => !["title", "header"].includes(it.kind) && !misfit(it, table));
  for (const entry of body)
    entry.values = entry.pair.map((cell, axis) => {
      const found = readings(cell);
      if (found[1] && found[0].value !== found[1].value && !marks[axis] && !entry.reason)
        reading.ambiguous ??= { line: entry.line, cell };
      return (found.find(({ mark }) => mark === (marks[axis] ?? decimal)) ?? found[0])?.value;
    });

  const doubts = doubtsAbout(body, keep);
  const { line } = table.first;
  const years = body.find((it) => it.line === line)?.pair.every((cell) => YEAR.test(cell));
  if (years && !table.header && !keep.has(line))
    doubts.set(line, "could be a header that names two years");
  for (const entry of body.filter(({ kind }) => kind === "example")) {
    const huge = entry.pair.find((_, axis) => Math.abs(entry.values[axis] ?? 0) > LARGEST_VALUE);
    entry.reason = huge
      ? `has ${shortened(huge)}, which is beyond ±${num(LARGEST_VALUE)}`
      : (doubts.get(entry.line) ?? "");
    if (entry.reason) entry.kind = huge ? "unusable" : "doubtful";
  }
  return reading;
}
