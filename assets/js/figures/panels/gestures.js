// Dragging, tapping and arrow keys on a panel.
import { pointer } from "d3-selection";
import { clamp } from "../../shared/numbers.js";
import { distance } from "./marks.js";

/** @typedef {import("./scale.js").Scale} Scale */
/** @typedef {{node: HTMLElement, svg: import("./marks.js").Selection}} Panel */
/** @typedef {(pixel: number[]) => void} Move */

const HOLD = 300;
const SLOP = 8;

/** @param {number[]} a @param {number[]} b @param {boolean} touch */
export const isNear = (a, b, touch) => distance(a, b) < (touch ? 24 : 14);

/** @param {{x: Scale, y: Scale}} panel @param {number[]} pixel @returns {[number, number]} */
export const valuesAt = ({ x, y }, [px, py]) => [
  clamp(x.invert(px), x.domain()),
  clamp(y.invert(py), y.domain()),
];

/** @param {Panel} panel @param {Event} event */
export const pixelOf = (panel, event) => pointer(event, panel.svg.node());

/** A finger that sets off up or down is scrolling. @param {number[]} from @param {number[]} to */
export const isSideways = (from, to) =>
  Math.abs(to[0] - from[0]) > Math.max(SLOP, 1.5 * Math.abs(to[1] - from[1]));

/**
 * `grab` says what a press at a pixel takes hold of. A finger takes hold only once it has rested
 * or set off sideways, so that scrolling never changes a value.
 * @param {Panel} panel @param {(pixel: number[], touch: boolean) => Move | undefined} grab
 * @param {(pixel: number[], touch: boolean) => void} [tap] for a press that doesn't move
 */
export function onDrag(panel, grab, tap) {
  const { node } = panel;
  /** @type {{id: number, from: number[], touch: boolean, moved: boolean, move?: Move} | undefined} */
  let press;
  /** @type {typeof press} */
  let lifted;
  let timer = 0;

  function takeHold() {
    if (!press || press.move) return;
    press.move = grab(press.from, press.touch);
    node.classList.toggle("holding", Boolean(press.move));
  }
  function letGo() {
    clearTimeout(timer);
    press = undefined;
    node.classList.remove("holding");
  }
  node.addEventListener("pointerdown", (event) => {
    letGo();
    lifted = undefined;
    if (event.button || !event.isPrimary) return;
    // A number still being typed is used first, before the press changes what it applies to.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const touch = event.pointerType !== "mouse";
    press = { id: event.pointerId, from: pixelOf(panel, event), touch, moved: false };
    node.setPointerCapture(event.pointerId);
    if (touch && !node.closest(".alone")) timer = window.setTimeout(takeHold, HOLD);
    else takeHold();
  });
  node.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const pixel = pixelOf(panel, event);
    press.moved ||= distance(press.from, pixel) > (press.touch ? SLOP : 2);
    if (!press.moved) return;
    clearTimeout(timer);
    if (press.touch && isSideways(press.from, pixel)) takeHold();
    press.move?.(pixel);
  });
  node.addEventListener("pointerup", () => {
    lifted = press;
    letGo();
  });
  // A touch that only stops the page gliding ends with no click.
  node.addEventListener("click", () => {
    if (lifted && !lifted.moved) tap?.(lifted.from, lifted.touch);
    lifted = undefined;
  });
  node.addEventListener("pointercancel", letGo);
  for (const type of ["touchmove", "contextmenu"]) {
    const keep = (/** @type {Event} */ event) => press?.move && event.preventDefault();
    node.addEventListener(type, keep, { passive: false });
  }
}

/** A marker that goes wherever the panel is pressed. @param {Panel & {x: Scale, y: Scale}} panel @param {(x: number, y: number) => void} moveTo */
export function onPick(panel, moveTo) {
  /** @type {Move} */
  const move = (pixel) => moveTo(...valuesAt(panel, pixel));
  panel.node.classList.add("pickable");
  onDrag(panel, () => move, move);
}

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * Make a panel a tab stop whose arrow keys step; Shift makes ten steps.
 * @param {HTMLElement} node @param {string} instructions @param {(dx: number, dy: number) => void} step @param {Record<string, () => void>} [otherKeys]
 */
export function onKeys(node, instructions, step, otherKeys = {}) {
  Object.assign(node, {
    tabIndex: 0,
    role: "application",
    ariaLabel: `${node.ariaLabel}. ${instructions}`,
  });
  node.addEventListener("keydown", (event) => {
    const [arrow, other] = [ARROWS[event.key], otherKeys[event.key]];
    if (!(arrow || other) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const size = event.shiftKey ? 10 : 1;
    if (arrow) step(arrow[0] * size, arrow[1] * size);
    else other();
  });
}
