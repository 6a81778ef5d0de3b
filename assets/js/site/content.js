// Copy buttons, and tabs that move together.
import { findAll } from "../shared/dom.js";

/** @param {HTMLElement} button */
async function copyCode(button) {
  const code = button.parentElement?.querySelector("code")?.cloneNode(true);
  if (!(code instanceof HTMLElement)) return;
  for (const number of findAll(code, ".annotation")) number.remove();
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    button.textContent = "Not copied: select the code";
  }
  setTimeout(() => button.replaceChildren("Copy"), 2500);
}

/** @param {HTMLInputElement} chosen */
function chooseInGroup(chosen) {
  const groupOf = (/** @type {Element} */ tab) =>
    tab.closest(".tab-group")?.getAttribute("data-group");
  for (const label of document.querySelectorAll("label")) {
    const same = label.textContent === chosen.labels?.[0].textContent;
    if (same && groupOf(label) === groupOf(chosen) && label.control instanceof HTMLInputElement)
      label.control.checked = true;
  }
}

export function setUpContent() {
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.matches("button.copy")) copyCode(target);
  });
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".tab-group .tabs > input"))
      chooseInGroup(target);
  });
}
