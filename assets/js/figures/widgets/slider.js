import { element } from "../../shared/dom.js";
import { dataset } from "../data.js";
import { isSideways } from "../panels/gestures.js";
import { figures } from "../words.js";
import { group, numberBox } from "./controls.js";

/**
 * A browser moves a slider as soon as a finger lands, which may be the start of a scroll. So the
 * move waits for a tap, or for the finger to go sideways.
 * @param {HTMLInputElement} range @param {() => number} current
 */
function letScrollsPass(range, current) {
  /** Where a finger landed, until it shows what it means. @type {number[] | undefined} */
  let landing;
  /** @type {string | undefined} */
  let wanted;
  let [lastScroll, stoppedGlide] = [-Infinity, false];
  addEventListener("scroll", ({ timeStamp }) => {
    lastScroll = timeStamp;
  });
  function release() {
    const value = wanted;
    [landing, wanted] = [undefined, undefined];
    if (value === undefined) return;
    range.value = value;
    range.dispatchEvent(new Event("input", { bubbles: true }));
  }
  range.addEventListener("pointerdown", ({ pointerType, screenX, screenY, timeStamp }) => {
    stoppedGlide = timeStamp - lastScroll < 50;
    [landing, wanted] = [pointerType === "touch" ? [screenX, screenY] : undefined, undefined];
  });
  range.addEventListener("input", (event) => {
    wanted = landing && range.value;
    if (!landing) return;
    event.stopImmediatePropagation();
    range.value = `${current()}`;
  });
  // Pointer events stop once the page is scrolling.
  range.addEventListener("pointermove", ({ screenX, screenY }) => {
    if (landing && isSideways(landing, [screenX, screenY])) release();
  });
  // A touch that stops the page gliding is not a tap.
  range.addEventListener("pointerup", () => stoppedGlide || release());
  for (const type of ["touchend", "touchcancel"]) {
    range.addEventListener(type, () => {
      landing = undefined;
    });
  }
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
  const limits = () => [
    Math.min(Number(range.min), -(typedLimit ?? -Infinity)),
    Math.max(Number(range.max), typedLimit ?? -Infinity),
  ];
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
        range.ariaValueText = figures(next);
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
  letScrollsPass(range, () => node.value);
  range.addEventListener("input", () => node.show(range.valueAsNumber));
  node.show(value);
  return node;
}

export const PARAMETER_NAMES = { w: "slope w", b: "intercept b" };

/** A slider over a data set's own range. @param {string} name @param {"w" | "b"} parameter */
export function parameterSlider(name, parameter) {
  const { view, start } = dataset(name);
  const [min, max, step] = view[parameter];
  return slider(PARAMETER_NAMES[parameter], { min, max, step, value: start[parameter] });
}
