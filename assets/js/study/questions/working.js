// After a missed cost drill: the reader's own working, checked cell by cell.
import { element } from "../../shared/dom.js";
import { num, readNumber } from "../../shared/numbers.js";

const COLUMNS = [
  { name: "prediction", rule: "Multiply x by w, then add b." },
  { name: "error", rule: "The error is the prediction minus the target, in that order." },
  { name: "square", rule: "Multiply the error by itself. A square is never negative." },
];

/**
 * @param {number[][]} rows x, y, then a value for each column
 * @param {(cell: number, text: string) => void} save
 * @returns {{form: HTMLFormElement, fill: (typed: string[]) => void}}
 */
export function workingTable(rows, save) {
  const examples = rows.map(([x, y]) => `(${num(x)}, ${num(y)})`);
  const sum = rows.reduce((total, row) => total + row[4], 0);
  /** @type {{name: string, rule: string, value: number, within?: number}[]} */
  const cells = [
    ...rows.flatMap(([, , ...values], row) =>
      COLUMNS.map(({ name, rule }, column) => ({
        name: `${name} for ${examples[row]}`,
        rule,
        value: values[column],
      })),
    ),
    { name: "sum", rule: "Add the squares in the last column.", value: sum },
    {
      name: "cost J",
      rule: `Divide the sum by 2m, which is ${2 * rows.length}, and give two decimal places.`,
      value: sum / (2 * rows.length),
      within: 0.005,
    },
  ];
  const inputs = cells.map(({ name }, index) =>
    element("input", {
      type: "text",
      ariaLabel: name,
      autocomplete: "off",
      maxLength: 20,
      oninput: () => {
        clear();
        save(index, inputs[index].value);
      },
    }),
  );
  const status = element("p", { role: "status" });

  function clear() {
    status.textContent = "";
    for (const input of inputs) input.ariaInvalid = null;
  }

  /** @param {string[]} typed */
  function fill(typed) {
    for (const [index, input] of inputs.entries()) {
      if (input.value === (typed[index] ?? "")) continue;
      input.value = typed[index] ?? "";
      clear();
    }
  }

  function findSlip() {
    clear();
    const given = inputs.map((input) => readNumber(input.value));
    const first = cells.findIndex(
      ({ value, within = 0 }, index) => !(Math.abs(Number(given[index]) - value) < within + 1e-9),
    );
    if (first < 0) {
      status.textContent = "Every step is right now. Try new numbers when you are ready.";
      return;
    }
    const [input, { name, rule }] = [inputs[first], cells[first]];
    input.focus();
    if (!input.value.trim()) {
      status.textContent = `${first ? "Right so far. " : ""}Fill in the ${name}.`;
      return;
    }
    input.ariaInvalid = "true";
    status.textContent =
      typeof given[first] === "string" ? given[first] : `The first slip is the ${name}. ${rule}`;
  }

  /** @param {string} text @param {string} scope */
  const heading = (text, scope, colSpan = 1) => element("th", { scope, colSpan }, text);
  const boxes = (/** @type {number} */ from, count = 3) =>
    inputs.slice(from, from + count).map((input) => element("td", {}, input));
  const table = element(
    "table",
    {},
    element(
      "tr",
      {},
      ...["example", ...COLUMNS.map(({ name }) => name)].map((name) => heading(name, "col")),
    ),
    ...examples.map((example, row) =>
      element("tr", {}, heading(example, "row"), ...boxes(3 * row)),
    ),
    element("tr", {}, heading("sum", "row", 3), ...boxes(cells.length - 2, 1)),
    element("tr", {}, heading("cost J", "row", 3), ...boxes(cells.length - 1)),
  );
  const form = element(
    "form",
    { className: "working" },
    table,
    element("button", {}, "Find my slip"),
    status,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    findSlip();
    status.scrollIntoView({ block: "nearest" });
  });
  return { form, fill };
}
