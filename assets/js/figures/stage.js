// The stage is a `.live` block. It can fill the screen, or a frame in another site's page.
import { find } from "../shared/dom.js";

const page = document.documentElement;

/** @param {HTMLElement} stage @param {boolean} on */
function fillWindow(stage, on) {
  page.classList.toggle("presenting", on);
  stage.classList.toggle("filling", on);
}

/** @param {HTMLElement} stage */
function setUpFullScreen(stage) {
  const button = find(stage, ".full-screen");
  const asked = new URLSearchParams(location.hash.slice(1)).get("embed");
  const embedded = asked === stage.closest("[id]")?.id;
  let on = false;

  /** @param {boolean} next */
  function show(next) {
    on = next;
    button.ariaPressed = `${on}`;
    fillWindow(stage, on || embedded);
    // The whole page goes full screen, so that notices and dialogs still show. An iPhone can't,
    // and there the stage fills the window.
    if (on) page.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    if (!on) stage.scrollIntoView();
  }
  button.addEventListener("click", () => show(!on));
  addEventListener("fullscreenchange", () => on && !document.fullscreenElement && show(false));
  addEventListener("keydown", ({ key }) => {
    if (on && key === "Escape" && !document.querySelector("dialog[open]")) show(false);
  });
  if (embedded) fillWindow(stage, true);
  button.hidden = embedded && !document.fullscreenEnabled;
}

/** Show the live figure that holds `picture`, in place of its static one. @param {Element} picture */
export function takeOver(picture) {
  const stage = picture.closest(".live:not(.ready)");
  if (!(stage instanceof HTMLElement)) return;
  stage.classList.add("ready");
  setUpFullScreen(stage);
}
