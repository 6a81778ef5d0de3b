// An exercise's earlier code: what Reset set aside, and what was loaded from another device.
import { element, find } from "../../shared/dom.js";
import { discardVersion } from "../progress/code.js";

/** @param {HTMLElement} exercise @param {(code: string) => void} bringBack @returns {(earlier: string[]) => void} */
export function versionList(exercise, bringBack) {
  const details = find(exercise, ".versions");
  const [summary, list] = [find(details, "summary"), find(details, "ul")];
  let shown = "";

  /** @param {string} code */
  function discard(code) {
    if (!confirm("Delete this version? It can’t be brought back.")) return;
    discardVersion(exercise.id, code);
    (details.hidden ? find(exercise, "[name=edit]") : summary).focus();
  }

  /** @param {string} code @param {number} index */
  function item(code, index) {
    const name = `Version ${index + 1}`;
    const button = (/** @type {string} */ text, /** @type {typeof discard} */ action) =>
      element(
        "button",
        { type: "button", ariaLabel: `${text}: ${name}`, onclick: () => action(code) },
        text,
      );
    const heading = [element("b", {}, name), button("Bring back", bringBack)];
    return element(
      "li",
      {},
      element("div", {}, ...heading, button("Delete", discard)),
      element("pre", { tabIndex: 0, role: "group", ariaLabel: name }, code),
    );
  }

  return (earlier) => {
    if (JSON.stringify(earlier) === shown) return;
    shown = JSON.stringify(earlier);
    details.hidden = !earlier.length;
    summary.textContent = `Earlier versions (${earlier.length})`;
    list.replaceChildren(...earlier.map(item).reverse());
  };
}
