// A failing case, twice over: as the learner's code ran it, and as it is worked by hand.
import { element } from "../../shared/dom.js";

/** @param {import("./python.js").Run} run */
export function runList({ steps, ending }) {
  const items = steps.map(([when, values]) => {
    const parts = values.flatMap((value, index) => [
      " ",
      element("samp", {}, index < values.length - 1 ? `${value};` : value),
    ]);
    return element("li", {}, element("span", {}, when === "…" ? when : `${when}:`), ...parts);
  });
  return element(
    "div",
    { className: "your-run" },
    element("p", {}, "Your code, step by step"),
    element("ol", {}, ...items),
    element("p", {}, element("b", {}, ending)),
  );
}

/** @param {import("./python.js").Worked} worked */
export function workedTable({ caption, columns, rows, total }) {
  const headings = columns.map((text) => element("th", { scope: "col" }, text));
  const row = (/** @type {string[]} */ cells) =>
    element("tr", {}, ...cells.map((text) => element("td", {}, text)));
  return element(
    "table",
    {},
    element("caption", {}, caption),
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...rows.map(row)),
    element("tfoot", {}, element("tr", {}, element("td", { colSpan: columns.length }, total))),
  );
}
