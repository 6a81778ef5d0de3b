// Sliders, typed numbers, buttons and read-outs.

import { element, setText, whenSettled } from "../../site/dom.js";
import { notify, withdraw } from "../../site/notice.js";
import { num, readNumber } from "../../site/numbers.js";
import { dataset } from "../data.js";

/** @param {string} className @param {(Node | string)[]} children */
export const group = (className, ...children) => element("div", { className }, ...children);

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick) => element("button", { type: "button", onclick }, label);

/** @param {string} label @param {(checked: boolean) => void} change */
export function checkbox(label, change) {
  const input = element("input", { type: "checkbox", onchange: () => change(input.checked) });
  return { node: element("label", { className: "check" }, input, label), input };
}

/** @param {string} label @param {[string, string][]} options value and text @param {(value: string) => void} change */
export function menu(label, options, change) {
  const select = element(
    "select",
    { onchange: () => change(select.value) },
    ...options.map(([value, text]) => new Option(text, value)),
  );
  return { node: element("label", {}, element("span", {}, label), select), select };
}

/** A box for a typed number. One that can't be used is explained, and the old value stays. @param {string} name @param {() => number[]} limits @param {(value: number) => void} change */
export function numberBox(name, limits, change) {
  const node = element("input", {
    type: "text",
    ariaLabel: `${name}, typed`,
    autocomplete: "off",
    maxLength: 40,
  });
  /** @param {string} [problem] */
  function setProblem(problem) {
    if (problem) notify(name, problem);
    else if (node.ariaInvalid) withdraw(name);
    node.ariaInvalid = problem ? "true" : null;
  }
  node.addEventListener("input", (event) => event.stopPropagation());
  node.addEventListener("change", () => {
    const [value, [low, high]] = [readNumber(node.value), limits()];
    const outside = `${name} must be between ${num(low)} and ${num(high)}.`;
    const problem =
      typeof value === "string" ? value : value < low || value > high ? outside : undefined;
    setProblem(problem);
    if (!problem) change(Number(Number(value).toFixed(6)));
  });
  /** No thousands separators: the box must be able to read what it shows. @param {number} value */
  const show = (value) => {
    const text = num(value, Math.abs(value) < 10 ? 4 : Math.abs(value) < 100 ? 2 : 1).replaceAll(
      ",",
      "",
    );
    if (node.value === text) return;
    node.value = text;
    setProblem();
  };
  return { node, show };
}

/**
 * A slider with a box beside it, for `viewof`. Typed values may go as far as `typedLimit`.
 * @param {string} label @param {{min: number, max: number, step: number, value: number, typedLimit?: number}} options
 */
export function slider(label, { min, max, step, value, typedLimit }) {
  const range = element("input", {
    type: "range",
    ariaLabel: label,
    min: `${min}`,
    max: `${max}`,
    step: `${step}`,
  });
  const limits = () =>
    typedLimit ? [-typedLimit, typedLimit] : [Number(range.min), Number(range.max)];
  const box = numberBox(label, limits, (typed) => node.set(typed));
  const node = Object.assign(
    group("slider", element("span", { ariaHidden: "true" }, label), range, box.node),
    {
      value,
      range,
      /** Move it without announcing a change. @param {number} next */
      show(next) {
        node.value = next;
        range.value = `${next}`;
        range.ariaValueText = num(next, 4);
        box.show(next);
      },
      /** @param {number} next */
      set(next) {
        node.show(next);
        node.dispatchEvent(new Event("input", { bubbles: true }));
      },
      reset: () => node.set(value),
    },
  );
  range.addEventListener("input", () => node.show(range.valueAsNumber));
  node.show(value);
  return node;
}

const PARAMETER_NAMES = { w: "slope w", b: "intercept b" };

/** A slider over a data set's own range. @param {string} name @param {"w" | "b"} parameter @param {number} [typedLimit] */
export function parameterSlider(name, parameter, typedLimit) {
  const { view, start } = dataset(name);
  const [min, max, step] = view[parameter];
  return slider(PARAMETER_NAMES[parameter], {
    min,
    max,
    step,
    value: start[parameter],
    typedLimit,
  });
}

/** Values that change with every move. A screen reader hears them once the moves pause. @param {string[]} roles a colour for each part */
export function readout(...roles) {
  const parts = roles.map((className) => element("span", { className }));
  const spoken = element("span", { className: "spoken", role: "status" });
  let sentence = "";
  const speak = whenSettled(() => setText(spoken, sentence), 400);
  /** @param {string[]} texts any beyond the parts are only spoken */
  const show = (...texts) => {
    for (const [index, part] of parts.entries()) setText(part, texts[index] ?? "");
    const first = !sentence;
    sentence = texts.filter(Boolean).join(". ");
    if (!first) speak();
  };
  return {
    node: element(
      "div",
      { className: roles.includes("error") ? "readout long" : "readout" },
      ...parts,
      spoken,
    ),
    show,
  };
}
