// Find the rows of a table that may sum up the others. costfn/_summaries.py has the same rules.

import { isWord } from "./cells.js";

/** A row, with its x and y where it has them. @typedef {import("./table.js").Row & {values: (number | undefined)[]}} Valued */

const NAMED =
  /(?<!\p{L})((sub)?totals?|sum|mean|average|avg|median|count|std|sd|maximum|possible|out of)(?![\p{L}\d_])/iu;
const LAST_FEW = 6;

/** What a summary could say about some rows. Each list has a number for x, and one for y. */
class Tally {
  sums = [0, 0];
  counts = [0, 0];
  lows = [Infinity, Infinity];
  highs = [-Infinity, -Infinity];

  /** @param {Valued[]} rows */
  add(...rows) {
    for (const { values } of rows)
      values.forEach((value, axis) => {
        if (value === undefined) return;
        this.sums[axis] += value;
        this.counts[axis]++;
        this.lows[axis] = Math.min(this.lows[axis], value);
        this.highs[axis] = Math.max(this.highs[axis], value);
      });
    return this;
  }
}

/** Half a unit in the value's last decimal place. @param {number} value */
function rounding(value) {
  for (let places = 0; places < 12; places++)
    if (Number(value.toFixed(places)) === value) return 0.5 / 10 ** places;
  return 0;
}

/**
 * Examples can match by chance, so a row with no label, or far from the end, needs more.
 * @param {Valued} row @param {Tally} others @param {number} after how many rows follow it
 */
function sumsUp({ cells, values }, { sums, counts, lows, highs }, after) {
  const labelled = cells.some(isWord);
  const closing = after < LAST_FEW;
  const extreme = [lows, highs].some(([x, y]) => x === values[0] && y === values[1]);
  if (labelled && closing && Math.min(...counts) > 2 && extreme) return true;
  let matches = 0;
  for (const [axis, value] of values.entries()) {
    const [total, count] = [sums[axis], counts[axis]];
    if (value === undefined || count < (labelled ? 2 : 3)) continue;
    // The rows may have been rounded after they were added up.
    const isSum = Math.abs(value - total) < Math.abs(total) / 100;
    if (isSum && labelled && count > 3 && Math.abs(value - total) < rounding(value)) return true;
    const slack = value % 1 || closing ? rounding(value) : 0;
    const isMean = Math.abs(value - total / count) <= slack + Math.abs(value) * 1e-12;
    if (isSum || (isMean && (labelled || !after))) matches++;
  }
  return matches === 2;
}

/**
 * By line, why a row may not be an example: it is a summary, or it comes after one.
 * @param {Valued[]} rows @param {Set<number>} keep lines that the reader says are examples
 */
export function doubtsAbout(rows, keep) {
  /** @type {Map<number, string>} */
  const doubts = new Map();
  const examples = new Tally();
  let group = new Tally();
  /** The rows since the last summary. They are in doubt, unless a subtotal vouches for them. @type {Valued[]} */
  let trailing = [];
  /** @type {Valued | undefined} */
  let summary;
  rows.forEach((row, index) => {
    const after = rows.length - 1 - index;
    const subtotal = sumsUp(row, group, after);
    let reason = "";
    if (subtotal || sumsUp(row, examples, after)) reason = "looks like a summary of the rows above";
    else if (NAMED.test(row.cells.find(Boolean) ?? "")) reason = "is labelled like a summary";
    else if (index === 0 && sumsUp(row, new Tally().add(...rows.slice(1)), after))
      reason = "looks like a summary of the rows below";

    if (reason && !keep.has(row.line)) {
      doubts.set(row.line, reason);
      if (subtotal) {
        examples.add(...trailing);
        for (const { line } of trailing) doubts.delete(line);
      }
      summary = examples.counts.some(Boolean) ? row : undefined;
      [trailing, group] = [[], new Tally()];
    } else if (summary) {
      trailing.push(row);
      group.add(row);
      if (!keep.has(row.line)) doubts.set(row.line, `follows the summary on line ${summary.line}`);
    } else examples.add(row);
  });
  return doubts;
}
