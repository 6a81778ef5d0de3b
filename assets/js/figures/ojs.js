// Runs the OJS cells that src/costbook/pipeline/node/compile-ojs.js compiled, on Observable's runtime.
// @ts-expect-error: the runtime ships no types.
import { Runtime } from "@observablehq/runtime";
import { takeOver } from "../site/dom.js";

/** The values of a `viewof`: the current one, then the latest after each input event. @param {HTMLInputElement} view */
function* values(view) {
  /** @type {((value: unknown) => void) | undefined} */
  let waiting;
  let unread = true;
  const read = () =>
    view.type === "range" || view.type === "number" ? view.valueAsNumber : view.value;
  view.addEventListener("input", () => {
    unread = !waiting;
    waiting?.(read());
    waiting = undefined;
  });
  while (true) {
    const ready = unread;
    unread = false;
    yield ready
      ? read()
      : new Promise((resolve) => {
          waiting = resolve;
        });
  }
}

/** @param {object} book @param {[string | null, string[], Function, string?][]} cells name, inputs, code and place */
export function run(book, cells) {
  const main = new Runtime({ book: () => book }).module();
  for (const [name, inputs, code, id] of cells) {
    const place = id ? document.getElementById(id) : null;
    const observer = {
      /** @param {unknown} value */
      fulfilled(value) {
        if (value instanceof Node) {
          if (!value.parentNode) place?.replaceChildren(value);
          if (place?.querySelector("svg")) takeOver(place);
        } else if (!name && value !== undefined) place?.replaceChildren(String(value));
      },
      rejected: reportError,
    };
    main.variable(observer).define(name, inputs, code);
    if (name?.startsWith("viewof ")) main.define(name.replace("viewof ", ""), [name], values);
  }
}
