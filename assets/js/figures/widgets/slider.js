import { element } from "../../site/dom.js";
import { dataset } from "../data.js";
import { isSideways } from "../panels/gestures.js";
import { figures } from "../words.js";
import { group, numberBox } from "./controls.js";

/**
 * A browser moves a slider as soon as a finger lands, which may be the start of a scroll. So the
 * move waits for the finger to lift or go sideways.
 * @param {HTMLInputElement} range @param {() => number} current
 */
function letScrollsPass(range, current) {
  /** @type {{from: number[], wanted?: string} | undefined} */
  let touch;
  function release() {
    const wanted = touch?.wanted;
    touch = undefined;
    if (wanted === undefined) return;
    range.value = wanted;
    range.dispatchEvent(new Event("input", { bubbles: true }));
  }
  /** @param {TouchEvent} event */
  const spot = ({ changedTouches: [finger] }) => [finger.screenX, finger.screenY];
  range.addEventListener("pointerdown", ({ pointerType, screenX, screenY }) => {
    touch = pointerType === "touch" ? { from: [screenX, screenY] } : undefined;
  });
  range.addEventListener("input", (event) => {
    if (!touch) return;
    event.stopImmediatePropagation();
    [touch.wanted, range.value] = [range.value, `${current()}`];
  });
  range.addEventListener("pointerup", release);
  const passive = { passive: true };
  range.addEventListener(
    "touchmove",
    (event) => touch && isSideways(touch.from, spot(event)) && release(),
    passive,
  );
  for (const type of ["touchend", "touchcancel", "keydown"]) {
    range.addEventListener(type, () => {
      touch = undefined;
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
