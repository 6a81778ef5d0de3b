// Find the header and the columns of numbers in a table that was pasted or saved. No DOM.

import Papa from "papaparse";
import { num } from "../../shared/numbers.js";
import { isMissing, isNumber, isWord } from "./cells.js";
import { LONGEST_LABEL, MOST_BYTES, MOST_POINTS } from "./limits.js";

/** @typedef {{line: number, cells: string[]}} Row */
/**
 * @typedef {object} Table
 * @property {string} delimiter
 * @property {Row[]} rows all that aren't blank, with any title and header
 * @property {Row | undefined} header
 * @property {Row} first the first row with two numbers
 * @property {number} width how many cells a row may have
 * @property {number[]} columns where the numbers are
 */

/** Why some data can't be used, in words for the reader. */
export class Refusal extends Error {}

/** Those that can also be part of a number or a name come last. */
export const DELIMITERS = {
  "\t": "Tabs",
  ";": "Semicolons",
  "|": "Bars",
  ",": "Commas",
  " ": "Spaces",
};
const SAMPLE_ROWS = 200;
/** Room for a title and a header. */
export const TOP_ROWS = 20;
const NO_COLUMNS = "This needs two columns of numbers. Dates and words can’t be plotted.";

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
  const lines = text.split(/\r\n?|\n/);
  // NumPy starts its header with "# ".
  const spaced = (/** @type {string} */ line) => line.trim().replace(/^# (?=\p{L})| (?= )/gu, "");
  const plain = (delimiter === " " ? lines.map(spaced) : lines).join("\n");
  /** @type {Papa.ParseResult<string[]>} */
  const { data, errors } = Papa.parse(plain, { delimiter, newline: "\n", preview });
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

/**
 * The first delimiter that is on most of the lines with digits. Papa's own guess prefers whichever
 * makes the most cells, and so cuts 1,5;41,2 at its decimal commas.
 * @param {string} text
 */
export function delimiterOf(text) {
  const isOnMostLines = (/** @type {string} */ delimiter) => {
    const rows = parse(text, delimiter, SAMPLE_ROWS).rows.filter(({ cells }) =>
      /\d/.test(`${cells}`),
    );
    return rows.filter(({ cells }) => cells.length > 1).length > rows.length / 2;
  };
  return Object.keys(DELIMITERS).find(isOnMostLines) ?? ",";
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
 * The last row of names before the numbers. Where such rows are stacked it is the top one, since
 * those under it are units, or examples with words for values.
 * @param {Row[]} above @param {number[]} columns
 */
function headerAmong(above, columns) {
  const named = above.filter(({ cells }) => {
    return new Set(columns.map((column) => cells[column] ?? "").filter(isWord)).size > 1;
  });
  return named.findLast(({ line, cells }, index) => {
    const before = named[index - 1];
    return before?.line !== line - 1 || before.cells.length < cells.length;
  });
}

/** Refuses what can't be a table, however it is read. @param {string} text */
export function checkText(text) {
  checkSize(new Blob([text]));
  if (text.includes("\0"))
    throw new Refusal("This isn’t text. Save a workbook as CSV, or copy its columns and paste.");
}

/**
 * @param {string} text @param {string} delimiter
 * @param {number} [headerLine] the reader's choice, with 0 for no header
 * @returns {Table}
 */
export function readTable(text, delimiter, headerLine) {
  const { rows, strayQuote } = parse(text, delimiter);
  if (strayQuote) throw new Refusal(`Line ${strayQuote} has a quotation mark out of place.`);
  const start = rows.findIndex((row) => row.line > (headerLine ?? 0) && hasTwoNumbers(row));
  const columns = start < 0 ? [] : numberColumns(rows.slice(start));
  if (columns.length < 2) throw new Refusal(NO_COLUMNS);
  const count = rows.length - Math.min(start, TOP_ROWS);
  if (count > MOST_POINTS)
    throw new Refusal(`This has ${num(count)} rows. The limit is ${num(MOST_POINTS)}.`);
  const header =
    headerLine === undefined
      ? headerAmong(rows.slice(0, start), columns)
      : rows.find(({ line }) => line === headerLine);
  const first = rows[start];
  return { delimiter, rows, header, first, width: (header ?? first).cells.length, columns };
}

/** Whether 41,5 under a heading, or 1,5 410,5, may have been cut at decimal commas. @param {Table} table */
export function mayBeCut({ delimiter, header, first, rows }) {
  const numbers = first.cells.join(",").split(" ");
  const suspect = numbers.length > 1 || rows[0] !== first;
  return delimiter === "," && !header && suspect && numbers.every(isNumber);
}

/** The first and last columns, passing over any that have no name or only count the rows. @param {Table} table */
export function likelyColumns({ columns, rows, header }) {
  const named = columns.filter((column) => header?.cells[column]);
  const likely = named.length > 1 ? named : columns;
  const values = rows
    .map(({ cells }) => cells[likely[0]] ?? "")
    .filter(isNumber)
    .map(Number);
  const counts = values[0] <= 1 && values.every((value, index) => value === values[0] + index);
  return [likely[counts && likely.length > 2 ? 1 : 0], likely[likely.length - 1]];
}
