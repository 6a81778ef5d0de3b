// Dragging and arrow keys, in a panel's own units.
import { drag } from "d3-drag";
import { pointer, select } from "d3-selection";
import { clamp } from "../../site/numbers.js";

/** @typedef {import("d3-scale").ScaleLinear<number, number>} Scale */
/** @typedef {{node: HTMLElement, x: Scale, y: Scale}} Panel */
/** @typedef {(x: number, y: number) => void} Move */

/** @param {number[]} a @param {number[]} b @param {boolean} touch */
export const isNear = (a, b, touch) => Math.hypot(a[0] - b[0], a[1] - b[1]) < (touch ? 24 : 14);

/** @param {Panel} panel @param {number[]} pixel @returns {[number, number]} */
export const valuesAt = ({ x, y }, [px, py]) => [
  clamp(x.invert(px), x.domain()),
  clamp(y.invert(py), y.domain()),
];

/**
 * `grab` says what a press at a pixel takes hold of. Where it takes nothing, a finger scrolls.
 * @param {Panel} panel @param {(pixel: number[], touch: boolean) => Move | undefined} grab
 */
export function onDrag(panel, grab) {
  const behaviour = drag()
    .container(panel.node)
    .touchable(true)
    .subject(({ x, y, identifier }) => {
      const move = grab([x, y], identifier !== "mouse");
      return move && { move, x, y };
    })
    .on("drag", ({ subject, x, y }) => subject.move(...valuesAt(panel, [x, y])));
  select(/** @type {Element} */ (panel.node))
    .call(behaviour)
    .style("touch-action", null);
}

/**
 * A marker that goes wherever the panel is clicked, and can be dragged.
 * @param {Panel} panel @param {() => number[]} markerPixel @param {Move} move
 */
export function onPick(panel, markerPixel, move) {
  panel.node.classList.add("pickable");
  onDrag(panel, (pixel, touch) =>
    !touch || isNear(pixel, markerPixel(), touch) ? move : undefined,
  );
  panel.node.addEventListener("click", (event) =>
    move(...valuesAt(panel, pointer(event, panel.node))),
  );
}

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * Make a panel a tab stop whose arrow keys step; Shift makes ten steps.
 * @param {HTMLElement} node @param {string} instructions @param {Move} step @param {Record<string, () => void>} [otherKeys]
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
