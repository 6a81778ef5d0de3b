// Find the header and the columns of numbers in a table that was pasted or saved. No DOM.

import Papa from "papaparse";
import { num } from "../../shared/numbers.js";
import { isMissing, isNumber } from "./cells.js";
import { LONGEST_LABEL, MOST_BYTES, MOST_POINTS } from "./limits.js";

/** @typedef {{line: number, cells: string[]}} Row */
/**
 * @typedef {object} Table
 * @property {string} delimiter
 * @property {Row[]} above the title and notes
 * @property {Row | undefined} header
 * @property {Row[]} rows
 * @property {number} width how many cells a row may have
 * @property {number[]} columns where the numbers are
 */

/** Why some data can't be used, in words for the reader. */
export class Refusal extends Error {}

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_ROWS = 200;
const NO_COLUMNS =
  "This needs two columns of numbers, with a tab, comma or semicolon between them. Dates and words can’t be plotted.";

/** @param {string} text */
export function shortened(text) {
  const letters = [...text];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : text;
}

/** @param {Blob} content */
function checkSize({ size }) {
  if (size > MOST_BYTES) throw new Refusal(`This is over the limit of ${MOST_BYTES / 1e6} MB.`);
}

/** FileReader, unlike Blob.text, reads Excel's UTF-16. @param {Blob} file @returns {Promise<string>} */
export async function textOf(file) {
  checkSize(file);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** The rows that aren't blank, with the spaces in each cell tidied. @param {string} text @param {string} delimiter */
function parse(text, delimiter, preview = 0) {
  /** @type {Papa.ParseResult<string[]>} */
  const { data, errors } = Papa.parse(text, { delimiter, newline: "\n", preview });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells: cells.map((cell) => cell.replace(/\s+/g, " ").trim()) };
  });
  return {
    rows: rows.filter(({ cells }) => cells.some(Boolean)),
    strayQuote: errors.length ? rows[errors[0].row ?? 0].line : 0,
  };
}

/** @param {Row} row */
const hasTwoNumbers = ({ cells }) => cells.filter(isNumber).length > 1;

/** Decimal commas split into numbers too, so a tie goes to the earlier delimiter. @param {string} text */
function delimiterOf(text) {
  const scores = DELIMITERS.map(
    (delimiter) => parse(text, delimiter, SAMPLE_ROWS).rows.filter(hasTwoNumbers).length,
  );
  const best = Math.max(...scores);
  // With no numbers to go by, the delimiter matters only for naming the fault.
  return best
    ? DELIMITERS[scores.indexOf(best)]
    : (DELIMITERS.find((it) => text.includes(it)) ?? ",");
}

/** The columns in which at least half of the values are numbers. @param {Row[]} rows */
function numberColumns(rows) {
  /** @type {number[]} */
  const lead = [];
  for (const { cells } of rows.slice(0, MOST_POINTS))
    cells.forEach((cell, column) => {
      if (!isMissing(cell)) lead[column] = (lead[column] ?? 0) + (isNumber(cell) ? 1 : -1);
    });
  return lead.flatMap((count, column) => (count >= 0 ? column : []));
}

/**
 * @param {string} text
 * @param {boolean} [namesFirst] take a first row of numbers, such as years, as the header
 * @returns {Table}
 */
export function readTable(text, namesFirst = false) {
  checkSize(new Blob([text]));
  if (text.includes("\0"))
    throw new Refusal("This isn’t text. Save a workbook as CSV, or copy its columns and paste.");
  const plain = text.replace(/\r\n?/g, "\n");
  const delimiter = delimiterOf(plain);
  const { rows: all, strayQuote } = parse(plain, delimiter);
  if (strayQuote) throw new Refusal(`Line ${strayQuote} has a quotation mark out of place.`);
  const full = all.findIndex(hasTwoNumbers);
  const numeric = full < 0 ? [] : numberColumns(all.slice(full));
  if (numeric.length < 2) throw new Refusal(NO_COLUMNS);

  /** @param {Row} row @param {(cell: string) => boolean} test */
  const count = ({ cells }, test) => numeric.filter((at) => test(cells[at] ?? "")).length;
  const named = all
    .slice(0, full)
    .findLastIndex((row) => count(row, (cell) => !isMissing(cell) && !isNumber(cell)) > 1);
  const first = named < 0 ? all.findIndex((row) => count(row, isNumber)) : named;
  const header = named >= 0 || namesFirst ? all[first] : undefined;
  const rows = all.slice(header ? first + 1 : first);
  if (rows.length > MOST_POINTS)
    throw new Refusal(`This has ${num(rows.length)} rows. The limit is ${num(MOST_POINTS)}.`);
  const width = (header ?? all[full]).cells.length;
  const columns = numeric.filter((column) => column < width);
  if (columns.length < 2)
    throw new Refusal(`Line ${all[full].line} has numbers under fewer than two of the names.`);
  return { delimiter, above: all.slice(0, first), header, rows, width, columns };
}

/** The first and last columns, passing over a first one that only counts the rows. @param {Table} table */
export function likelyColumns({ columns, rows }) {
  const values = rows.map(({ cells }) => Number(cells[columns[0]]));
  const counts = values[0] <= 1 && values.every((value, index) => value === values[0] + index);
  return [columns[counts && columns.length > 2 ? 1 : 0], columns[columns.length - 1]];
}
