// Messages, each with a topic by which it is replaced or withdrawn. One about a figure stands in
// that figure; one about the page floats over it.
import { element, find, findAll } from "./dom.js";

/** @param {Element} [part] */
const figureOf = (part) => part?.closest(".stage") ?? part?.closest(".cell");

/** Take a message away, because it has stopped being true. @param {string} topic @param {Element} [part] of the figure that it is about */
export function withdraw(topic, part) {
  findAll(figureOf(part) ?? find(document, "#notice"), "[data-topic]")
    .find(({ dataset }) => dataset.topic === topic)
    ?.remove();
}

/** @param {string} topic @param {string} message @param {Element} [part] of the figure that it is about */
export function notify(topic, message, part) {
  withdraw(topic, part);
  const onclick = () => withdraw(topic, part);
  const dismiss = element("button", { type: "button", onclick }, "Dismiss");
  const notice = element("div", {}, element("p", {}, message), dismiss);
  notice.dataset.topic = topic;
  const figure = figureOf(part);
  if (figure) {
    // A figure has room for one message, the latest.
    figure.querySelector(".message")?.remove();
    figure.prepend(Object.assign(notice, { className: "message", role: "alert" }));
    return notice.scrollIntoView({ block: "nearest" });
  }
  // Safari doesn't focus a pressed button, but what was pressed is still under the pointer.
  const inUse = [":is(input, textarea, button):focus", ".cm-focused", "button:hover"]
    .map((selector) => document.querySelector(selector))
    .find(Boolean);
  const { top = 0, bottom = 0 } = inUse?.getBoundingClientRect() ?? {};
  const board = find(document, "#notice");
  board.classList.toggle("high", top + bottom > innerHeight);
  board.append(notice);
}
