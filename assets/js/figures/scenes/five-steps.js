// Error, square, add, average, halve. At each step the picture, the numbers and the formula gain a part.
import { element, findAll, setText } from "../../shared/dom.js";
import { formatAmong, ladder, num, onAxis, rungAbove, signed, snap } from "../../shared/numbers.js";
import { dataAxes, dataset } from "../data.js";
import { bowlOf, cost, errorOf, highestCorner, predict, typicalMiss } from "../maths.js";
import { BESIDE, gatheringPanel } from "../panels/gathering.js";
import { button, glider, group, readout, resetButton } from "../widgets/controls.js";
import { PARAMETER_NAMES, slider } from "../widgets/slider.js";
import { equals, equation } from "../words.js";

/** @import {Line} from "../maths.js" */

const STEPS = ["Error", "Square", "Add", "Average", "Halve"];
/** What to say at each step. @param {number} m */
const narration = (m) => [
  "For each example, take the line’s prediction ŷ and subtract the target y. That is the error, drawn as a dashed gap. The small (i) in the formula says which example we mean.",
  "Multiply each error by itself. The result is the area of a square drawn on that error. An area is never negative, so one miss can’t cancel another.",
  "Add the areas to make one large square, the total. The sign ∑ means “add up”, from example 1 to example m, the last one.",
  `Divide the total by m, the number of examples, which here is ${m}. That gives one square of average area. Unlike the total, it won’t grow just because we add examples.`,
  "Keep half of the average square. That area is the cost, J. Now press Poor line, and move the line to make J as small as you can.",
];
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

/** @param {HTMLElement} table */
const scrolling = (table) =>
  element("div", { className: "rows", tabIndex: 0, role: "group", ariaLabel: "Examples" }, table);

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
  return {
    node: group("arithmetic", m > 3 ? scrolling(table) : table, group("sums", ...results)),
    rows,
    results,
  };
}

/**
 * Sliders round the best line, and axes with room for the squares of every line that they reach.
 * @param {import("../data.js").Dataset} data
 */
function settingsFor({ points, view }) {
  const bowl = bowlOf(points);
  const [bottom, top] = view.y;
  const nudge = Math.max(typicalMiss(bowl.least), (top - bottom) / 10) / 15;
  const farthest = Math.max(-view.x[0], view.x[1]);
  const [wStep, bStep] = [nudge / farthest, nudge].map((size) => ladder(rungAbove(size)));
  const slope = snap(bowl.best.w, wStep);
  /** The line that is so many steps from the best one. @param {number} steps */
  const away = (steps) => ({
    w: snap(slope + steps * wStep, wStep),
    b: snap(bowl.meanY - slope * bowl.meanX + steps * bStep, bStep),
  });
  const [low, high] = [away(-5), away(5)];
  const total = 2 * points.length * highestCorner(bowl, [low.w, high.w], [low.b, high.b]);
  const height = Math.max(top - bottom, Math.sqrt(total) / BESIDE);
  return {
    x: view.x,
    y: [-1, 1].map((side) => (bottom + top + side * height) / 2),
    w: [low.w, high.w, wStep],
    b: [low.b, high.b, bStep],
    start: away(-3),
    poor: high,
    sentences: narration(points.length),
  };
}

/** @param {string} name @param {Partial<ReturnType<typeof settingsFor>>} [options] */
export function fiveSteps(name, options = {}) {
  const { points } = dataset(name);
  const settings = { ...settingsFor(dataset(name)), ...options };
  const { x, y, start, sentences } = settings;
  const m = points.length;
  const xs = points.map(([across]) => across);
  const xText = formatAmong(xs, num);
  let [step, progress] = [1, 1];
  const [slope, intercept] = /** @type {const} */ (["w", "b"]).map((name) => {
    const [min, max, step] = settings[name];
    return slider(PARAMETER_NAMES[name], { min, max, step, value: start[name] });
  });
  const picture = gatheringPanel({ ...dataAxes(name), x, y }, moveLine);
  const [numbers, symbols, spoken] = [working(m), formula(), readout()];
  const said = element("p", { className: "said", ariaLive: "polite" });
  const tabs = STEPS.map((name, index) => button(`${index + 1} ${name}`, () => goTo(index + 1)));
  const [back, next] = [button("Back", () => goTo(step - 1)), button("Next", () => goTo(step + 1))];
  next.className = "primary";
  const poor = button("Poor line", () => moveLine(settings.poor));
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
    slope.show(onAxis(w, settings.w));
    intercept.show(onAxis(b, settings.b));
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
      const texts = [xText(x), num(y), num(predict(line, x)), signed(error), num(error ** 2, 4)];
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
