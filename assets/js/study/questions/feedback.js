import { element, find } from "../../shared/dom.js";

/** @typedef {"right" | "wrong" | "plain"} Tone */

/** @param {HTMLElement} task @param {Tone} tone @param {string} verdict @param {(Node | string)[]} details */
export function giveFeedback(task, tone, verdict, ...details) {
  const box = find(task, ".feedback");
  box.dataset.tone = tone;
  box.replaceChildren(...(verdict ? [element("strong", {}, verdict), " "] : []), ...details);
  const { top, bottom } = task.getBoundingClientRect();
  // Safari doesn't focus a pressed button, but the task is then under the pointer.
  if (task.matches(":focus-within, :hover") && bottom > 0 && top < innerHeight)
    box.scrollIntoView({ block: "nearest" });
}
