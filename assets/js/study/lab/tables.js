// A failing case, twice over: as the learner's code ran it, and as it is worked by hand.
import { element } from "../../shared/dom.js";

/** @param {string} caption @param {HTMLElement[]} parts @param {number} colSpan @param {string} last */
const table = (caption, parts, colSpan, last) =>
  element(
    "table",
    {},
    element("caption", {}, caption),
    ...parts,
    element("tfoot", {}, element("tr", {}, element("td", { colSpan }, last))),
  );

/** @param {import("./python.js").Run} run */
export function runTable({ steps, ending }) {
  const rows = steps.map(([when, values]) => {
    const parts = values.flatMap((value, index) => [
      element("span", {}, index < values.length - 1 ? `${value};` : value),
      " ",
    ]);
    return element("tr", {}, element("th", { scope: "row" }, when), element("td", {}, ...parts));
  });
  const made = table("Your code, step by step", [element("tbody", {}, ...rows)], 2, ending);
  return Object.assign(made, { className: "your-run" });
}

/** @param {import("./python.js").Worked} worked */
export function workedTable({ caption, columns, rows, total }) {
  const headings = columns.map((text) => element("th", { scope: "col" }, text));
  const row = (/** @type {string[]} */ cells) =>
    element("tr", {}, ...cells.map((text) => element("td", {}, text)));
  const head = element("thead", {}, element("tr", {}, ...headings));
  return table(caption, [head, element("tbody", {}, ...rows.map(row))], columns.length, total);
}
