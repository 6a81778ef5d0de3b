// Error, square, add, average, halve. At each step the picture, the numbers and the formula gain a part.
import { element, findAll, setText } from "../../shared/dom.js";
import { num, onAxis, signed } from "../../shared/numbers.js";
import { dataset } from "../data.js";
import { cost, errorOf, predict } from "../maths.js";
import { gatheringPanel } from "../panels/gathering.js";
import { button, glider, group, readout, resetButton } from "../widgets/controls.js";
import { PARAMETER_NAMES, slider } from "../widgets/slider.js";
import { equals, equation } from "../words.js";

/** @import {Line} from "../maths.js" */

const STEPS = ["Error", "Square", "Add", "Average", "Halve"];
/** Low, high and step. The picture has room for the squares of every line in these ranges. */
const RANGES = { w: [0.2, 0.7, 0.05], b: [0.5, 1.5, 0.05] };
const POOR_LINE = { w: 0.7, b: 1.3 };
const HINT = "Point at any part of the formula, or tap it.";

/** The formula from left to right: each part, the step that adds it, its markup and its meaning. */
const FORMULA = /** @type {const} */ ([
  ["half", 5, "<i>J</i> = <span>1<hr>2</span>", "J is half of the average square"],
  ["average", 4, "<span>1<hr><i>m</i></span>", "Divide by m, the number of examples"],
  ["total", 3, "<span><small>m</small>∑<small>i=1</small></span>", "Sigma adds up the squares"],
  ["prediction", 1, "<b>(</b><i>ŷ</i><sup>(i)</sup>", "The predictions: hollow dots"],
  ["error", 1, "−", "Prediction minus target: the dashed errors"],
  ["target", 1, "<i>y</i><sup>(i)</sup><b>)</b>", "The targets: solid dots"],
  ["square", 2, "²", "Each error squared: the area of its square"],
]);

/** Mark a node as one of a part's appearances. @template {HTMLElement} Kind @param {Kind} node @param {string} part */
function partOf(node, part) {
  node.dataset.part = part;
  return node;
}

/** The formula, and a line that says what the chosen part means. */
function formula() {
  const parts = FORMULA.map(([part, , innerHTML, title]) => {
    const signs = element("div", { innerHTML, ariaHidden: "true" });
    return partOf(element("button", { type: "button", title }, signs), part);
  });
  const meaning = element("p", {}, HINT);
  return { node: group("formula", group("parts", ...parts), meaning), meaning };
}

/** A row for each example, and the three results that follow from the squares. @param {number} m */
function working(m) {
  const columns = { x: "", y: "target", ŷ: "prediction", error: "error", square: "square" };
  const row = (/** @type {"th" | "td"} */ tag) =>
    element(
      "tr",
      {},
      ...Object.entries(columns).map(([name, part]) => partOf(element(tag, {}, name), part)),
    );
  const rows = Array.from({ length: m }, () => row("td"));
  const results = ["total", "average", "half"].map((part) => partOf(element("p"), part));
  const table = element("table", {}, row("th"), ...rows);
  return { node: group("arithmetic", table, group("sums", ...results)), rows, results };
}

/** @param {string[]} sentences what to say at each of the five steps */
export function fiveSteps(sentences) {
  const { points, start } = dataset("scattered_points");
  const m = points.length;
  let [step, progress] = [1, 1];
  const [slope, intercept] = /** @type {const} */ (["w", "b"]).map((name) => {
    const [min, max, step] = RANGES[name];
    return slider(PARAMETER_NAMES[name], { min, max, step, value: start[name] });
  });
  const picture = gatheringPanel(moveLine);
  const [numbers, symbols, spoken] = [working(m), formula(), readout()];
  const said = element("p", { className: "said", ariaLive: "polite" });
  const tabs = STEPS.map((name, index) => button(`${index + 1} ${name}`, () => goTo(index + 1)));
  const [back, next] = [button("Back", () => goTo(step - 1)), button("Next", () => goTo(step + 1))];
  next.className = "primary";
  const poor = button("Poor line", () => moveLine(POOR_LINE));
  const ours = button("Our line", () => moveLine(start));
  const reset = resetButton(() => {
    moveLine(start);
    goTo(1);
  });
  const node = group(
    "five-steps",
    group("steps", ...tabs),
    said,
    group("drawing", picture.node),
    numbers.node,
    symbols.node,
    group("sliders", slope, intercept, spoken.node),
    group("buttons", back, next, poor, ours, reset),
  );
  const glide = glider((value) => {
    progress = value;
    draw();
  }, 700);

  /** @param {Line} line */
  function moveLine({ w, b }) {
    slope.show(onAxis(w, RANGES.w));
    intercept.show(onAxis(b, RANGES.b));
    draw();
  }

  function draw() {
    const line = { w: slope.value, b: intercept.value };
    const errors = points.map(([x, y]) => errorOf(line, x, y));
    const J = cost(points, line);
    const results = /** @type {const} */ ([
      ["total", 2 * m * J],
      [`total ÷ ${m}`, 2 * J],
      ["half of that: J", J],
    ]).map(([name, value]) => equals(name, value, num(value, 4)));
    for (const [index, [x, y]] of points.entries()) {
      const error = errors[index];
      const texts = [num(x), num(y), num(predict(line, x)), signed(error), num(error ** 2, 4)];
      for (const [column, text] of texts.entries())
        setText(numbers.rows[index].cells[column], text);
    }
    for (const [index, text] of results.entries()) setText(numbers.results[index], text);
    const stages = [
      `errors ${errors.map((error) => signed(error)).join(", ")}`,
      `squares ${errors.map((error) => num(error ** 2, 4)).join(", ")}`,
      ...results,
    ];
    spoken.show(equation(line), stages[step - 1]);
    picture.update({ points, line, step, progress });
  }

  /** @param {number} wanted */
  function goTo(wanted) {
    if (!STEPS[wanted - 1]) return;
    step = wanted;
    setText(said, sentences[step - 1]);
    for (const [index, tab] of tabs.entries()) tab.ariaCurrent = index + 1 === step ? "step" : null;
    back.ariaDisabled = `${step === 1}`;
    next.ariaDisabled = `${step === STEPS.length}`;
    for (const [part, from] of FORMULA)
      for (const each of findAll(node, `[data-part=${part}]`))
        each.classList.toggle("to-come", from > step);
    node.dataset.step = `${step}`;
    glide.go(progress, step);
  }

  /** Pick out every appearance of the part that an event happened on. @param {Event} event */
  function pick({ target }) {
    const part = /** @type {Element} */ (target).closest("[data-part]")?.getAttribute("data-part");
    for (const each of findAll(node, "[data-part]"))
      each.classList.toggle("picked", Boolean(part) && each.dataset.part === part);
    setText(symbols.meaning, FORMULA.find(([name]) => name === part)?.[3] ?? HINT);
  }
  for (const type of ["pointerdown", "focusin"]) node.addEventListener(type, pick);
  // A finger's choice outlasts its lifting.
  for (const type of /** @type {const} */ (["pointermove", "pointerleave"]))
    node.addEventListener(type, (event) => event.pointerType === "mouse" && pick(event));
  for (const each of [slope, intercept]) each.addEventListener("input", draw);
  goTo(1);
  return node;
}
