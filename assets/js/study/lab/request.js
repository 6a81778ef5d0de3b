// What a run is given: an exercise's code, and that of the exercises above it.
import { findAll } from "../../shared/dom.js";
import { codeOf } from "../progress/code.js";

/** @typedef {import("./python.js").Request} Request */

/** @param {HTMLElement} exercise */
const codeIn = ({ id, dataset }) => ({
  function: dataset.function ?? "",
  checker: dataset.checker ?? "",
  source: codeOf(id, dataset.starter ?? "").code,
});

/** @param {HTMLElement} exercise @param {boolean} checking @returns {Request} */
export function requestFor(exercise, checking) {
  const all = findAll(document, ".exercise");
  const earlier = all
    .slice(0, all.indexOf(exercise))
    .map((other) => ({ label: other.ariaLabel ?? "", ...codeIn(other) }));
  return { ...codeIn(exercise), ...(!checking && { checker: "" }), earlier };
}

/** Whether code names a function that it neither defines nor imports. @param {string} source @param {string} name */
const borrows = (source, name) =>
  new RegExp(`\\b${name}\\b`).test(source) &&
  !new RegExp(`^(def +|from .* import .*\\b)${name}\\b`, "m").test(source);

/** Names the code, if any, that `request` may rest on and that has changed. @param {HTMLElement} exercise @param {Request} request */
export function changedSince(exercise, request) {
  const now = requestFor(exercise, false);
  if (now.source !== request.source) return "your code";
  let used = request.source;
  for (const [index, other] of [...request.earlier.entries()].reverse()) {
    if (!borrows(used, other.function)) continue;
    if (other.source !== now.earlier[index].source) return `the code in ${other.label}`;
    used += `\n${other.source}`;
  }
  return "";
}
