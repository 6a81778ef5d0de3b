// The arithmetic of J, a row for each example.
import { element, setText, whenSettled } from "../../site/dom.js";
import { amount, num, signed } from "../../site/numbers.js";
import { cost, predict } from "../maths.js";

const COLUMNS = ["x", "y", "ŷ", "error", "error²"];
const ROWS_IN_VIEW = 10;

export function termsPanel() {
  const body = element("tbody");
  const head = element(
    "thead",
    {},
    element("tr", {}, ...COLUMNS.map((name) => element("th", { scope: "col" }, name))),
  );
  const scroller = element(
    "div",
    { tabIndex: 0, role: "group", ariaLabel: "The terms of J" },
    element("table", {}, head, body),
  );
  const [sum, result] = [element("p"), element("p", { className: "cost" })];
  /** @type {{points: import("../maths.js").Pair[], line: import("../maths.js").Line}} */
  let shown;
  let firstInView = 0;

  /** @param {number} from @param {number} to */
  function fillRows(from, to) {
    shown.points.slice(from, to).forEach(([x, y], offset) => {
      const error = predict(shown.line, x) - y;
      const places = Math.abs(y) < 100 && Math.abs(error) < 10 ? 3 : 1;
      const texts = [
        num(x),
        num(y),
        num(y + error, places),
        signed(error, places),
        num(error ** 2, places + 1),
      ];
      for (const [column, text] of texts.entries())
        setText(body.rows[from + offset].cells[column], text);
    });
  }
  // Rewriting a hundred rows would cost a frame, so those out of view wait for a pause.
  const fillTheRest = whenSettled(() => fillRows(0, Infinity), 150);
  scroller.addEventListener("scroll", () => {
    firstInView = Math.floor((scroller.scrollTop / scroller.scrollHeight) * body.rows.length);
  });

  /** @param {typeof shown} properties */
  function update(properties) {
    shown = properties;
    const m = shown.points.length;
    while (body.rows.length > m) body.deleteRow(-1);
    while (body.rows.length < m)
      body.append(element("tr", {}, ...COLUMNS.map(() => element("td"))));
    fillRows(firstInView, firstInView + ROWS_IN_VIEW);
    fillTheRest();
    const J = cost(shown.points, shown.line);
    setText(
      sum,
      m ? `The squares add up to ${amount(2 * m * J)}` : "There are no errors to add up.",
    );
    setText(result, m ? `J = ${amount(2 * m * J)} ÷ (2 × ${m}) = ${amount(J)}` : "");
  }
  return { node: element("div", { className: "panel terms" }, scroller, sum, result), update };
}
