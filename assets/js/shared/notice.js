// Messages that float over the page. Each has a topic, by which it is replaced or withdrawn.
import { element, find, findAll } from "./dom.js";

/** Take a message away, because it has stopped being true. @param {string} topic */
export function withdraw(topic) {
  findAll(document, "#notice > div")
    .find(({ dataset }) => dataset.topic === topic)
    ?.remove();
}

/** @param {string} topic @param {string} message */
export function notify(topic, message) {
  withdraw(topic);
  const dismiss = element("button", { type: "button", onclick: () => withdraw(topic) }, "Dismiss");
  const notice = element("div", {}, element("p", {}, message), dismiss);
  notice.dataset.topic = topic;
  // Safari doesn't focus a pressed button, but what was pressed is still under the pointer.
  const inUse = [":is(input, textarea, button):focus", ".cm-focused", "button:hover"]
    .map((selector) => document.querySelector(selector))
    .find(Boolean);
  const { top = 0, bottom = 0 } = inUse?.getBoundingClientRect() ?? {};
  const board = find(document, "#notice");
  board.classList.toggle("high", top + bottom > innerHeight);
  board.append(notice);
}
