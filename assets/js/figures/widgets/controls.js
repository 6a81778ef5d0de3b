// Buttons, menus, typed numbers and read-outs.
import { element, setText, whenSettled } from "../../site/dom.js";
import { notify, withdraw } from "../../site/notice.js";
import { num, readNumber } from "../../site/numbers.js";
import { figures, marked, TYPED_DIGITS } from "../words.js";

/** @param {string} className @param {(Node | string)[]} children */
export const group = (className, ...children) => element("div", { className }, ...children);

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick) => element("button", { type: "button", onclick }, label);

const ICONS = {
  left: "M5 4v6h6M5 10a8 8 0 1 1 1 7",
  right: "M19 4v6h-6M19 10a8 8 0 1 0-1 7",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
};

/** @param {keyof typeof ICONS} icon @param {string} name @param {() => void} onclick */
export const iconButton = (icon, name, onclick) =>
  Object.assign(button("", onclick), {
    className: "icon-button",
    ariaLabel: name,
    title: name,
    innerHTML: `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`,
  });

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
    const [value, [low, high]] = [readNumber(node.value.replace("≈", "")), limits()];
    if (typeof value === "string") return setProblem(value);
    if (value < low || value > high)
      return setProblem(`${name} must be between ${num(low)} and ${num(high)}.`);
    setProblem();
    change(Number(value.toPrecision(TYPED_DIGITS)));
  });
  /** No thousands separators: the box must be able to read what it shows. @param {number} value */
  const show = (value) => {
    const text = marked(value, figures(value, 4)).replaceAll(",", "");
    if (node.value === text) return;
    node.value = text;
    setProblem();
  };
  return { node, show };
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
  return { node: element("div", { className: "readout" }, ...parts, spoken), show };
}

/** Call `show` with shares from 0 to 1 over a moment, or with 1 alone if motion is unwelcome. @param {(share: number) => void} show */
export function glide(show, duration = 300) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return show(1);
  const start = performance.now();
  requestAnimationFrame(function step() {
    const share = Math.min(1, (performance.now() - start) / duration);
    show(share * (2 - share));
    if (share < 1) requestAnimationFrame(step);
  });
}
