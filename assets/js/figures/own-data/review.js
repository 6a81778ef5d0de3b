// The part of the dialog that shows how the text was read, and takes the reader's choices about it.

import { element, setText } from "../../shared/dom.js";
import { counted } from "../../shared/numbers.js";
import { createMenu, createQuestion } from "./asking.js";
import { readings } from "./cells.js";
import { createDecisions } from "./decisions.js";
import { nameOf, readPoints } from "./points.js";
import { createRows, exactly } from "./rows.js";
import { createSketch } from "./sketch.js";
import {
  checkText,
  DELIMITERS,
  delimiterOf,
  likelyColumns,
  mayBeCut,
  Refusal,
  readTable,
  TOP_ROWS,
} from "./table.js";

/** @import {Pair} from "../maths.js" */
/** @import {Mark} from "./cells.js" */
/** @import {Entry, Reading} from "./points.js" */
/** @import {Table} from "./table.js" */
/**
 * `data` is there once nothing is left to correct or choose. Until then, `next` may be the control to use.
 * @typedef {object} Verdict
 * @property {string} message
 * @property {boolean} [refused]
 * @property {HTMLElement} [next]
 * @property {{points: Pair[], xLabel: string, yLabel: string}} [data]
 */

const UNANSWERED = ["", "Choose…"];

/** @param {Entry[]} entries */
const pointsOf = (entries) => entries.map(({ values }) => /** @type {Pair} */ (values));

/** @param {() => void} onChoice @param {() => void} onAnswer a question has gone, and the focus with it */
export function createReview(onChoice, onAnswer) {
  const menus = ["x, across", "y, up", "Between columns", "Header", ""].map(createMenu);
  const [x, y, delimiter, header, decimal] = menus;
  const decisions = createDecisions();
  /** @param {Entry[]} entries @param {boolean} use */
  function answer(entries, use) {
    for (const entry of entries) decisions.decide(entry, use);
    onAnswer();
  }
  const [gaps, doubts] = [createQuestion([false], answer), createQuestion([false, true], answer)];
  const sketch = createSketch();
  const rows = createRows((entry, use) => {
    decisions.decide(entry, use);
    onChoice();
  });
  decimal.node.className = "question-box";
  const settings = element(
    "div",
    { className: "settings" },
    x.node,
    y.node,
    delimiter.node,
    header.node,
  );
  const controls = element(
    "div",
    { className: "choices" },
    decimal.node,
    gaps.node,
    doubts.node,
    settings,
  );
  const preview = element("div", { className: "preview" }, sketch.node, rows.node);
  let chosen = ["", ""];

  controls.addEventListener("change", ({ target }) => {
    if (target === delimiter.select) for (const menu of [x, y, header]) menu.choice = undefined;
    // Choosing the other axis's column swaps the two.
    else if (x.select.value === y.select.value) [y.choice, x.choice] = chosen;
    onChoice();
  });

  /** @param {Table} table */
  function chooseColumns(table) {
    const options = table.columns.map((at) => [`${at}`, nameOf(table, at) || `Column ${at + 1}`]);
    const likely = likelyColumns(table).map(String);
    const first = x.offer(options, likely[0] === y.choice ? likely[1] : likely[0]);
    chosen = [first, y.offer(options, likely[1] === first ? likely[0] : likely[1])];
    return chosen.map(Number);
  }

  /** @param {string} text */
  function chooseTable(text) {
    const delimiters = Object.entries(DELIMITERS);
    const between = delimiter.offer(delimiters, delimiterOf(text));
    const found = readTable(text, between);
    if (!delimiter.choice && mayBeCut(found)) {
      delimiter.offer([UNANSWERED, ...delimiters], "");
      throw new Refusal(
        `The commas on line ${found.first.line} could be decimal commas. Choose what is between the columns, of which there must be two or more.`,
      );
    }
    const top = found.rows.slice(0, -1).filter((row, at) => at < TOP_ROWS || row === found.header);
    const lines = top.map(({ line }) => [`${line}`, `Line ${line}`]);
    const guess = found.header?.line ?? 0;
    const line = Number(header.offer([["0", "None"], ...lines], `${guess}`));
    return line === guess ? found : readTable(text, between, line);
  }

  /** @param {Reading["ambiguous"]} number */
  function askAbout(number) {
    decimal.node.hidden = !number;
    if (!number) return;
    setText(decimal.words, `On line ${number.line}, ${number.cell} means`);
    decimal.offer(
      [UNANSWERED, ...readings(number.cell).map(({ mark, value }) => [mark, exactly(value)])],
      "",
    );
  }

  /** @param {string} text @returns {Verdict} */
  function judge(text) {
    const table = chooseTable(text);
    const mark = /** @type {Mark | undefined} */ (decimal.choice);
    const keep = decisions.follow(table.rows);
    const { entries, labels, ambiguous } = readPoints(table, chooseColumns(table), mark, keep);
    const standing = entries.filter((entry) => !decisions.isLeftOut(entry));
    const [used, unusable, doubtful] = ["example", "unusable", "doubtful"].map((kind) =>
      standing.filter((entry) => entry.kind === kind),
    );
    for (const part of [preview, x.node, y.node, header.node]) part.hidden = false;
    askAbout(ambiguous);
    gaps.ask(unusable);
    doubts.ask(doubtful);
    sketch.show(pointsOf(used), pointsOf(doubtful), labels);
    rows.show(entries, decisions.isLeftOut);

    if (ambiguous && !mark)
      return {
        message: `${ambiguous.cell} can be read in two ways. Choose one.`,
        next: decimal.select,
      };
    if (!used.length && !doubtful.length)
      return { message: "No row is left to plot.", refused: true };
    if (unusable.length)
      return {
        message: `${counted(unusable.length, "row")} can’t be used. Correct the text, or leave out what is marked.`,
        next: gaps.next,
      };
    if (doubtful.length)
      return {
        message: `${counted(doubtful.length, "row")} may not belong with the rest. Choose what to keep.`,
        next: doubts.next,
      };
    const leftOut = entries.length - standing.length;
    return {
      message: `${counted(used.length, "row")} to plot${leftOut ? `, and ${counted(leftOut, "row")} left out` : ""}.`,
      data: { points: pointsOf(used), xLabel: labels[0], yLabel: labels[1] },
    };
  }

  /** With no table to show, only the delimiter can be chosen. */
  function clear() {
    for (const part of [preview, x.node, y.node, header.node, decimal.node, gaps.node, doubts.node])
      part.hidden = true;
  }

  return {
    controls,
    preview,
    /** Drop the choices that belonged to other data. */
    forget() {
      for (const menu of menus) menu.choice = undefined;
      decisions.forget();
    },
    /** @param {string} text @returns {Verdict} */
    read(text) {
      controls.hidden = !text.trim();
      try {
        checkText(text);
        if (text.trim()) return judge(text);
        clear();
        return { message: "" };
      } catch (problem) {
        if (!(problem instanceof Refusal)) throw problem;
        clear();
        // A header that left no table under it can't be shown, so it couldn't be changed.
        header.choice = undefined;
        const next = delimiter.select.value ? undefined : delimiter.select;
        return { message: problem.message, refused: true, next };
      }
    },
  };
}
