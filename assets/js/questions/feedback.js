import { element, find } from "../dom.js";

/**
 * @param {HTMLElement} task @param {"right" | "wrong" | "plain"} tone @param {string} verdict
 * @param {(Node | string)[]} details
 */
export function giveFeedback(task, tone, verdict, ...details) {
  const box = find(task, ".feedback");
  box.dataset.tone = tone;
  box.replaceChildren(...(verdict ? [element("strong", {}, verdict), " "] : []), ...details);
}
