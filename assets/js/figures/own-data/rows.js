// Every row of the reader's table, with what becomes of it, and a box to use it or leave it out.

import { element, setText } from "../../shared/dom.js";
import { isWord } from "./cells.js";
import { shortened } from "./table.js";

/** @import {Entry} from "./points.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -1e9, End: 1e9 };

/** In full and with no separators, so that it can't be misread. @param {number} value */
export const exactly = (value) => String(value).replaceAll("-", "−");

/** @param {Entry} entry @param {boolean} leftOut */
function noteOn({ kind, reason, cells, pair }, leftOut) {
  if (kind === "header") return "Header";
  if (kind === "title") return `Not used: ${shortened(cells.filter(Boolean).join(" "))}`;
  const label = shortened(cells.find((cell) => isWord(cell) && !pair.includes(cell)) ?? "");
  const note = reason ? `${label || "This row"} ${reason}` : label;
  return leftOut ? `Left out${note && ": "}${note}` : note;
}

function createRow() {
  const box = element("input", { type: "checkbox", tabIndex: -1 });
  const texts = [element("span"), element("td"), element("td"), element("td")];
  const [line, ...cells] = texts;
  const head = element("th", { scope: "row" }, element("label", {}, box, line));
  return { box, texts, node: element("tr", {}, head, ...cells) };
}

/** @param {(entry: Entry, use: boolean) => void} decide */
export function createRows(decide) {
  const heads = ["Line", "x", "y", "Note"].map((name) => element("th", { scope: "col" }, name));
  const body = element("tbody");
  const table = element(
    "table",
    { ariaLabel: "Every row. The arrow keys move between them." },
    element("thead", {}, element("tr", {}, ...heads)),
    body,
  );
  /** Reused from one reading to the next, which keeps the focus. @type {ReturnType<typeof createRow>[]} */
  const rows = [];
  const boxes = () => rows.map(({ box }) => box).filter(({ disabled }) => !disabled);

  /** However long the table is, Tab stops in it once. @param {EventTarget | null | undefined} stop */
  function stopAt(stop) {
    for (const { box } of rows)
      if ((box === stop) !== !box.tabIndex) box.tabIndex = box === stop ? 0 : -1;
  }
  body.addEventListener("focusin", ({ target }) => stopAt(target));
  body.addEventListener("keydown", (event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    const all = boxes();
    const to = all.indexOf(/** @type {HTMLInputElement} */ (event.target)) + STEPS[event.key];
    all[Math.max(0, Math.min(all.length - 1, to))].focus();
  });

  return {
    node: element("div", { className: "rows" }, table),
    /** @param {Entry[]} entries @param {(entry: Entry) => boolean} isLeftOut */
    show(entries, isLeftOut) {
      for (const { node } of rows.splice(entries.length)) node.remove();
      const longest = [4, 4];
      entries.forEach((entry, index) => {
        rows[index] ??= createRow();
        const { node, box, texts } = rows[index];
        const { line, kind, pair, values } = entry;
        const leftOut = isLeftOut(entry);
        const shown = pair.map((cell, axis) => {
          const value = values[axis];
          if (value !== undefined) return exactly(value);
          return kind === "title" ? "" : shortened(cell);
        });
        for (const axis of [0, 1]) longest[axis] = Math.max(longest[axis], shown[axis].length);
        [`${line}`, ...shown, noteOn(entry, leftOut)].forEach((text, at) => {
          setText(texts[at], text);
        });
        const className = leftOut ? "left-out" : kind;
        if (node.className !== className) node.className = className;
        if (box.ariaLabel !== `Use line ${line}`) box.ariaLabel = `Use line ${line}`;
        box.checked = className === "example";
        box.disabled = kind !== "example" && kind !== "doubtful";
        box.onchange = () => decide(entry, box.checked);
        if (!node.parentNode) body.append(node);
      });
      for (const axis of [0, 1])
        table.style.setProperty(`--${"xy"[axis]}`, `${Math.min(longest[axis], 12) + 2.5}ch`);
      stopAt(boxes().find(({ tabIndex }) => !tabIndex) ?? boxes()[0]);
    },
  };
}
