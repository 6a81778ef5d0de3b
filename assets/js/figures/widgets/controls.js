// Buttons, menus, typed numbers and read-outs.
import { element, setText, whenSettled } from "../../shared/dom.js";
import { notify, withdraw } from "../../shared/notice.js";
import { readNumber } from "../../shared/numbers.js";
import { figures, marked, TYPED_DIGITS } from "../words.js";

/** @param {string} className @param {(Node | string)[]} children */
export const group = (className, ...children) => element("div", { className }, ...children);

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick) => element("button", { type: "button", onclick }, label);

/** A stage shows it in its corner, wherever the figure puts it. @param {() => void} reset */
export const resetButton = (reset) => Object.assign(button("Reset", reset), { className: "reset" });

const ICONS = {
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
    if (problem) notify(name, problem, node);
    else if (node.ariaInvalid) withdraw(name, node);
    node.ariaInvalid = problem ? "true" : null;
  }
  node.addEventListener("input", (event) => event.stopPropagation());
  node.addEventListener("change", () => {
    const [value, [low, high]] = [readNumber(node.value), limits()];
    if (typeof value === "string") return setProblem(value);
    if (value < low || value > high)
      return setProblem(`${name} must be between ${figures(low)} and ${figures(high)}.`);
    setProblem();
    change(Number(value.toPrecision(TYPED_DIGITS)));
  });
  let [shown, longest] = ["", 0];
  // Undo first takes back text that hasn't been used. After that, it is the figure's to answer.
  node.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey;
    if (!isUndo || node.value === shown) return;
    event.preventDefault();
    event.stopPropagation();
    node.value = shown;
    setProblem();
  });
  /** No thousands separators: the box must be able to read what it shows. @param {number} value */
  const show = (value) => {
    shown = marked(value, figures(value, 4)).replaceAll(",", "");
    if (node.value === shown) return;
    node.value = shown;
    setProblem();
    // It never narrows again, or the slider beside it would stretch to and fro under the hand.
    longest = Math.max(longest, shown.length);
    node.style.setProperty("--letters", `${longest}`);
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
    sentence = texts
      .filter(Boolean)
      .map((text) => text.replace(/\.$/, ""))
      .join(". ");
    if (!first) speak();
  };
  return { node: element("div", { className: "readout" }, ...parts, spoken), show };
}

/** Takes a value from one place to another over a moment, or at once if motion is unwelcome. @param {(value: number) => void} show */
export function glider(show, duration = 300) {
  let frame = 0;
  const stop = () => cancelAnimationFrame(frame);
  /** @param {number} from @param {number} to */
  function go(from, to) {
    stop();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return show(to);
    const start = performance.now();
    frame = requestAnimationFrame(function step() {
      const left = Math.max(0, 1 - (performance.now() - start) / duration);
      if (left) frame = requestAnimationFrame(step);
      show(to + left ** 2 * (from - to));
    });
  }
  return { go, stop };
}

/**
 * A live figure's parts, in the order that the stage lays them out.
 * @param {HTMLElement[]} panels @param {HTMLElement} values @param {HTMLElement[]} sliders @param {HTMLElement[]} buttons
 */
export const widget = (panels, values, sliders, buttons) =>
  group("widget", group("panels", ...panels), values, ...sliders, group("buttons", ...buttons));
