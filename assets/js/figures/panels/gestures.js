// Dragging, tapping and arrow keys on a panel.
import { pointer } from "d3-selection";
import { clamp } from "../../shared/numbers.js";
import { distance } from "./marks.js";

/** @typedef {import("./scale.js").Scale} Scale */
/** @typedef {{node: HTMLElement, svg: import("./marks.js").Selection}} Panel */
/** @typedef {(pixel: number[]) => void} Move */
/** @typedef {{mark?: import("./marks.js").Selection, move: Move}} Hold a mark, and what dragging it does */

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
 * What is held keeps its distance from the pointer, so it doesn't jump.
 * @param {number[]} held @param {number[]} press @param {Move} move @returns {Move}
 */
export const carrying = (held, press, move) => (to) =>
  move(held.map((part, axis) => part + to[axis] - press[axis]));

/**
 * A press on a mark drags it at once. Anywhere else a finger scrolls, and a mouse may `roam`.
 * @param {Panel} panel
 * @param {(pixel: number[], touch: boolean) => Hold | undefined} grab what is at a pixel. It is
 *   asked as the mouse passes too, so it must change nothing
 * @param {(pixel: number[], touch: boolean) => void} [tap] for a press that doesn't move
 * @param {(pixel: number[], touch: boolean) => Move} [roam] for a mouse drag that starts on no mark
 * @param {boolean} [sideways] whether a finger that sets off sideways may roam too
 */
export function onDrag(panel, grab, tap, roam, sideways = false) {
  const { node } = panel;
  /** @type {{id: number, from: number[], touch: boolean, moved: boolean, move?: Move} | undefined} */
  let press;
  /** @type {typeof press} */
  let lifted;
  /** @type {Hold | undefined} */
  let lit;

  /** The styles light up the mark, and choose the cursor. @param {Hold} [hold] */
  function light(hold) {
    if (hold?.mark?.node() !== lit?.mark?.node()) {
      lit?.mark?.attr("data-lit", null);
      hold?.mark?.attr("data-lit", "");
    }
    lit = hold;
    node.classList.toggle("over-mark", Boolean(hold));
  }
  function letGo() {
    press = undefined;
    node.classList.remove("holding");
    light();
  }
  node.addEventListener("pointerdown", (event) => {
    letGo();
    lifted = undefined;
    if (event.button || !event.isPrimary) return;
    // A number still being typed is used first, before the press changes what it applies to.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const [from, touch] = [pixelOf(panel, event), event.pointerType !== "mouse"];
    const hold = grab(from, touch);
    const move = hold?.move ?? (touch ? undefined : roam?.(from, touch));
    press = { id: event.pointerId, from, touch, moved: false, move };
    node.setPointerCapture(event.pointerId);
    node.classList.toggle("holding", Boolean(move));
    light(hold);
  });
  node.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(panel, event);
    if (!press && event.pointerType === "mouse") light(grab(pixel, false));
    if (press?.id !== event.pointerId) return;
    press.moved ||= distance(press.from, pixel) > (press.touch ? SLOP : 2);
    if (sideways && isSideways(press.from, pixel)) press.move ??= roam?.(press.from, press.touch);
    if (press.moved) press.move?.(pixel);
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
  for (const type of ["pointercancel", "pointerleave"]) node.addEventListener(type, letGo);
  for (const type of ["touchmove", "contextmenu"]) {
    const keep = (/** @type {Event} */ event) => press?.move && event.preventDefault();
    node.addEventListener(type, keep, { passive: false });
  }
}

/**
 * The panel's marker can be dragged, and goes wherever the panel is tapped or clicked.
 * @param {import("./contour-map.js").Frame} panel @param {(x: number, y: number) => void} moveTo
 */
export function onPick(panel, moveTo) {
  /** @type {Move} */
  const move = (pixel) => moveTo(...valuesAt(panel, pixel));
  /** @param {number[]} press @param {boolean} touch */
  function grab(press, touch) {
    const at = panel.places.marker;
    if (!at || !isNear(press, at, touch)) return;
    return { mark: panel.front.select(".marker"), move: carrying(at, press, move) };
  }
  panel.node.classList.add("pickable");
  onDrag(panel, grab, move, () => move);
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
