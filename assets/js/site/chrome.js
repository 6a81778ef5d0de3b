// The theme switch, the search button, the contents, scrolling boxes, double clicks and printing.
import { find, findAll, onReturn } from "../shared/dom.js";
import { themeKey } from "../shared/keys.js";
import { notify, withdraw } from "../shared/notice.js";

function setUpTheme() {
  const [page, button] = [document.documentElement, find(document, "#switch-theme")];
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (page.dataset.theme ? page.dataset.theme === "dark" : system.matches);
  const show = () => button.setAttribute("aria-pressed", `${isDark()}`);
  button.addEventListener("click", () => {
    // Switching back to what the system asks for goes back to following it.
    if (isDark() === system.matches) page.dataset.theme = isDark() ? "light" : "dark";
    else delete page.dataset.theme;
    show();
    try {
      if (page.dataset.theme) localStorage.setItem(themeKey(), page.dataset.theme);
      else localStorage.removeItem(themeKey());
      withdraw("theme");
    } catch {
      notify("theme", "This browser can’t save the theme, so it applies to this page only.");
    }
  });
  system.addEventListener("change", show);
  onReturn(show);
  show();
}

function setUpSearchButton() {
  const dialog = find(document, "#search", HTMLDialogElement);
  const status = find(dialog, "[role=status]");
  let ready = Promise.resolve();
  find(dialog, "button").addEventListener("click", () => dialog.close());
  // Left to itself, a search box spends the first Escape on clearing its text.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    dialog.close();
  });
  find(dialog, "form").addEventListener("submit", async (event) => {
    event.preventDefault();
    await ready;
    if (dialog.open) dialog.querySelector("a")?.click();
  });
  find(document, "#open-search").addEventListener("click", () => {
    dialog.showModal();
    // The last results are still there to choose from, and typing starts afresh.
    find(dialog, "input", HTMLInputElement).select();
    status.textContent = "Loading…";
    ready = import("./search/dialog.js")
      .then(({ startSearch }) => startSearch())
      .catch(() => {
        status.textContent = "Search couldn’t be downloaded. Reload the page to try again.";
      });
  });
}

function setUpContents() {
  const menu = find(document, "#contents");
  const sections = menu.querySelector(".sections");
  const close = () => menu.togglePopover(false);
  // An open menu would cover the section chosen, or whatever the keyboard moves on to.
  sections?.addEventListener("click", close);
  find(document, "main").addEventListener("focusin", close);
  // Not scrollIntoView, which would also move the place where Tab starts.
  const reveal = () => {
    const chapter = sections?.parentElement;
    if (!chapter) return;
    // With room to spare, so that the list is seen to go on.
    const overhang = chapter.offsetTop + chapter.offsetHeight - 0.88 * menu.clientHeight;
    menu.scrollTop = Math.min(chapter.offsetTop, overhang);
  };
  menu.addEventListener("toggle", reveal);
  reveal();
}

/** A box is a tab stop only while it has something to scroll. */
function setUpScrollers() {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  for (const box of findAll(document, ".scrolls")) observer.observe(box);
}

/** A click may move the page, and a double click's second half then lands on another control. */
function ignoreStrayClicks() {
  /** @type {Element | null} */
  let pressed = null;
  /** @param {MouseEvent} event */
  function check(event) {
    const control = /** @type {Element} */ (event.target).closest("a, button, summary");
    if (event.detail < 2) pressed = control;
    else if (control && control !== pressed) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("click", check, { capture: true });
}

/** print.css unfolds answers and asides only in browsers that have ::details-content. */
function unfoldForPrinting() {
  /** @type {Set<EventTarget | null>} */
  const unfolded = new Set();
  addEventListener("beforeprint", () => {
    for (const box of document.querySelectorAll("details:not([open])")) {
      unfolded.add(box);
      box.toggleAttribute("open", true);
    }
  });
  addEventListener("afterprint", () => {
    for (const box of unfolded) if (box instanceof HTMLDetailsElement) box.open = false;
    unfolded.clear();
  });
  // Printing an answer is not looking at it, so its question mustn't hear of this.
  addEventListener("toggle", (event) => unfolded.has(event.target) && event.stopPropagation(), {
    capture: true,
  });
}

export function setUpChrome() {
  setUpTheme();
  setUpSearchButton();
  setUpScrollers();
  ignoreStrayClicks();
  unfoldForPrinting();
  setUpContents();
}
