// The arithmetic of J, a row for each example.
import { element, setText, whenSettled } from "../../shared/dom.js";
import { counted, formatAmong, num } from "../../shared/numbers.js";
import { cost, errorOf } from "../maths.js";
import { equals, figures, marked } from "../words.js";

const COLUMNS = ["x", "y", "ŷ", "error", "error²"];
const ROWS_IN_VIEW = 12;
const MOST_ROWS = 100;

/** @param {number} value */
const cell = (value) => marked(value, figures(value, 4, 6));

export function termsPanel() {
  const body = element("tbody");
  const names = COLUMNS.map((name) => element("th", { scope: "col" }, name));
  const rest = element("p");
  const table = element("table", {}, element("thead", {}, element("tr", {}, ...names)), body);
  const scroller = element(
    "div",
    { tabIndex: 0, role: "group", ariaLabel: "The terms of J" },
    table,
    rest,
  );
  const [sum, result] = [element("p"), element("p", { className: "cost" })];
  const more = element("span", { className: "more", ariaHidden: "true" });
  /** @type {{points: import("../maths.js").Pair[], line: import("../maths.js").Line}} */
  let shown;
  let firstInView = 0;

  /** @param {number} from @param {number} to */
  function fillRows(from, to) {
    const xs = shown.points.map(([x]) => x);
    const xCell = formatAmong(xs, cell);
    shown.points.slice(from, Math.min(to, MOST_ROWS)).forEach(([x, y], offset) => {
      const error = errorOf(shown.line, x, y);
      const prediction = errorOf(shown.line, x, 0); // Free of a float's noise, unlike predict.
      const plus = error > 0 ? cell(error).replace(/\d/, "+$&") : cell(error);
      const texts = [xCell(x), cell(y), cell(prediction), plus, cell(error ** 2)];
      for (const [column, text] of texts.entries())
        setText(body.rows[from + offset].cells[column], text);
    });
  }
  // Rewriting a hundred rows would cost a frame, so those out of view wait for a pause.
  const fillTheRest = whenSettled(() => fillRows(0, Infinity), 150);
  scroller.addEventListener("scroll", () => {
    firstInView = Math.floor((scroller.scrollTop / scroller.scrollHeight) * body.rows.length);
    countRowsBelow();
  });

  function countRowsBelow() {
    const edge = scroller.getBoundingClientRect().bottom + 4;
    const below = [...body.rows].filter((row) => row.getBoundingClientRect().bottom > edge);
    setText(more, below.length ? `↓ ${below.length} more` : "");
  }
  const resizing = new ResizeObserver(countRowsBelow);
  for (const box of [scroller, table]) resizing.observe(box);

  /** @param {typeof shown} properties */
  function update(properties) {
    shown = properties;
    const m = shown.points.length;
    while (body.rows.length > m) body.deleteRow(-1);
    while (body.rows.length < Math.min(m, MOST_ROWS))
      body.append(element("tr", {}, ...COLUMNS.map(() => element("td"))));
    setText(rest, m > MOST_ROWS ? `and ${counted(m - MOST_ROWS, "more row")}, all in the sum` : "");
    fillRows(firstInView, firstInView + ROWS_IN_VIEW);
    if (m > ROWS_IN_VIEW) fillTheRest();
    const J = cost(shown.points, shown.line);
    setText(sum, m ? equals("sum of squares", 2 * m * J) : "There are no errors to add up.");
    setText(result, m ? `J = sum ÷ (2 × ${num(m)}) ${equals("", J).trim()}` : "");
  }
  const foot = element("footer", {}, more, sum);
  return { node: element("div", { className: "panel terms" }, scroller, foot, result), update };
}
