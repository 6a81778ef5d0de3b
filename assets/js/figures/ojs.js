// Runs the OJS cells that src/costbook/pipeline/node/compile-ojs.js compiled, on Observable's runtime.
// @ts-expect-error: the runtime ships no types.
import { Runtime } from "@observablehq/runtime";
import { input } from "../../../node_modules/@observablehq/notebook-kit/dist/src/runtime/stdlib/generators/input.js";
import { takeOver } from "./stage.js";

/** Through the page's import map, so that it isn't bundled. @param {string} name */
const library = async (name) => (await import(name)).default;

/**
 * An element goes straight on the page. Only other values, and errors, fetch Observable's inspector.
 * @param {HTMLElement | null} place @param {boolean} showsValues
 */
function observer(place, showsValues) {
  let latest = 0;
  /** @param {"fulfilled" | "rejected"} outcome @param {unknown} value @param {string} [name] */
  async function inspect(outcome, value, name) {
    if (!place) return;
    const turn = ++latest;
    const Inspector = await library("inspector");
    if (turn === latest) new Inspector(place)[outcome](value, name?.replace("viewof$", ""));
  }
  return {
    _node: place, // The runtime watches it for `visibility`.
    /** @param {unknown} value @param {string} [name] */
    fulfilled(value, name) {
      if (!place) return;
      const isFree = value instanceof Node && (value.parentNode ?? place) === place;
      if (!isFree && showsValues && value !== undefined) return inspect("fulfilled", value, name);
      latest++;
      place.classList.remove("observablehq--error");
      if (place.firstChild !== value) place.replaceChildren(...(isFree ? [value] : []));
      if (isFree && place.querySelector("svg:not([aria-hidden])")) takeOver(place);
    },
    /** @param {unknown} error @param {string} [name] */
    rejected(error, name) {
      reportError(error);
      inspect("rejected", error, name);
    },
  };
}

/**
 * @param {object} book
 * @param {[string | null, string[], Function, string?, boolean?][]} variables name, inputs, code,
 * the id of its place, and whether to show its value there
 */
export function run(book, variables) {
  const main = new Runtime({ book: () => book }).module();
  for (const [name, inputs, code, id, showsValues = !name] of variables) {
    const place = id ? document.getElementById(id) : null;
    main.variable(observer(place, showsValues)).define(name, inputs, code);
    if (name?.startsWith("viewof$")) main.define(name.replace("viewof$", ""), [name], input);
  }
}
