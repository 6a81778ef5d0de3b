// The part of the dialog that shows how the text was read, and takes the reader's choices about it.

import { element, setText } from "../../shared/dom.js";
import { counted, num } from "../../shared/numbers.js";
import { readings } from "./cells.js";
import { nameOf, readPoints } from "./points.js";
import { likelyColumns, Refusal, readTable } from "./table.js";

/** @import {Mark} from "./cells.js" */
/** @import {Reading} from "./points.js" */
/** @import {Table} from "./table.js" */
/**
 * `data` is there once nothing is left to correct or choose. Until then, `next` may be the control to use.
 * @typedef {object} Verdict
 * @property {string} message
 * @property {boolean} [refused]
 * @property {HTMLElement} [next]
 * @property {{points: Reading["points"], xLabel: string, yLabel: string}} [data]
 */

const PREVIEW_ROWS = 3;

/** In full and with no separators, so that the preview can't be misread. @param {number} value */
const exactly = (value) => String(value).replaceAll("-", "−");

/** @param {string} words */
function tickBox(words) {
  const [box, text] = [element("input", { type: "checkbox" }), element("span", {}, words)];
  return { box, text, label: element("label", { className: "check" }, box, text) };
}

/** Replace the options only when they differ, which keeps the reader's choice. @param {HTMLSelectElement} select @param {string[][]} options text and value */
function offer(select, options, preferred = "") {
  const present = [...select.options].map(({ textContent, value }) => [textContent, value]);
  if (JSON.stringify(present) === JSON.stringify(options)) return;
  select.replaceChildren(...options.map(([text, value]) => new Option(text, value)));
  select.value = preferred;
}

/** @param {Table} table */
const skipped = ({ above, header, rows }) =>
  above.length ? ` The text above line ${(header ?? rows[0]).line} is not used.` : "";

/** @param {() => void} onChoice */
export function createReview(onChoice) {
  const pickers = [element("select"), element("select")];
  const heads = pickers.map((picker, axis) =>
    element("th", { scope: "col" }, element("label", {}, element("i", {}, "xy"[axis]), picker)),
  );
  const sample = element("tbody");
  const preview = element("table", {}, element("thead", {}, element("tr", {}, ...heads)), sample);
  preview.ariaLabel = "The first rows";
  const names = tickBox("The first row holds the columns’ names");
  const [question, decimal] = [element("span"), element("select")];
  const doubt = element("label", { className: "doubt" }, question, decimal);
  const list = element("ul", { tabIndex: 0, ariaLabel: "Rows that can’t be used" });
  const leaveOut = tickBox("");
  const gaps = element("div", { className: "gaps" }, list, leaveOut.label);
  const node = element("div", { className: "review" }, preview, names.label, doubt, gaps);
  let chosen = ["", ""];

  node.addEventListener("change", ({ target }) => {
    // Choosing the other axis's column swaps the two.
    if (pickers[0].value === pickers[1].value)
      pickers.forEach((picker, axis) => {
        if (picker !== target) picker.value = chosen[1 - axis];
      });
    onChoice();
  });

  /** @param {Table} table */
  function chooseColumns(table) {
    const options = table.columns.map((at) => [nameOf(table, at) || `Column ${at + 1}`, `${at}`]);
    likelyColumns(table).forEach((column, axis) => {
      offer(pickers[axis], options, `${column}`);
    });
    chosen = pickers.map(({ value }) => value);
    return chosen.map(Number);
  }

  /** @param {Reading["doubt"]} doubted */
  function askAbout(doubted) {
    doubt.hidden = !doubted;
    const meanings = readings(doubted?.cell ?? "").map(({ value, mark }) => [exactly(value), mark]);
    offer(decimal, [["Choose…", ""], ...meanings]);
    if (doubted) setText(question, `On line ${doubted.line}, ${doubted.cell} means`);
    return /** @type {Mark} */ (decimal.value) || undefined;
  }

  /** @param {Reading} reading */
  function show({ points, unusable, refusal }) {
    const cellsOf = (/** @type {number[]} */ point) =>
      point.map((value) => element("td", {}, exactly(value)));
    sample.replaceChildren(
      ...points.slice(0, PREVIEW_ROWS).map((point) => element("tr", {}, ...cellsOf(point))),
    );
    const lines = unusable.map(({ line, reason }) => `Line ${line} ${reason}.`);
    // Consent covers the rows that were listed when it was given, and no others.
    if (lines.join("") !== list.textContent) {
      leaveOut.box.checked = false;
      list.replaceChildren(...lines.map((line) => element("li", {}, line)));
    }
    gaps.hidden = !lines.length;
    leaveOut.label.hidden = Boolean(refusal);
    const these = lines.length === 1 ? "this row" : `these ${counted(lines.length, "row")}`;
    setText(leaveOut.text, `Leave out ${these}`);
  }

  /** @param {string} text @returns {Verdict} */
  function judge(text) {
    const found = readTable(text);
    names.label.hidden = Boolean(found.header);
    const table = !found.header && names.box.checked ? readTable(text, true) : found;
    const columns = chooseColumns(table);
    const mark = askAbout(readPoints(table, columns).doubt);
    const reading = readPoints(table, columns, mark);
    show(reading);
    const { points, unusable, refusal, labels } = reading;
    if (refusal) return { message: refusal, refused: true };
    if (reading.doubt && !mark)
      return {
        message: `${reading.doubt.cell} can be read in two ways. Choose one.`,
        next: decimal,
      };
    const bad = counted(unusable.length, "row");
    if (unusable.length && !leaveOut.box.checked) {
      const them = unusable.length === 1 ? "it" : "them";
      const message = `${bad} of ${num(table.rows.length)} can’t be used. Correct ${them}, or leave ${them} out.`;
      return { message, next: leaveOut.box };
    }
    return {
      message: `${counted(points.length, "row")} to plot${unusable.length ? `, and ${bad} left out` : ""}.${skipped(table)}`,
      data: { points, xLabel: labels[0], yLabel: labels[1] },
    };
  }

  return {
    node,
    /** Drop the choices that belonged to other data. */
    forget() {
      for (const holder of [...pickers, decimal, list]) holder.replaceChildren();
      names.box.checked = false;
    },
    /** @param {string} text @returns {Verdict} */
    read(text) {
      try {
        const verdict = text.trim() ? judge(text) : { message: "" };
        node.hidden = !verdict.message;
        return verdict;
      } catch (problem) {
        if (!(problem instanceof Refusal)) throw problem;
        node.hidden = true;
        return { message: problem.message, refused: true };
      }
    },
  };
}
