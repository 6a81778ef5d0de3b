// An exercise before the reader touches it. Only then are the editor and Python fetched.
import { find } from "../../site/dom.js";
import { read, watch } from "../progress/store.js";
import { giveFeedback } from "../questions/feedback.js";

/** @param {HTMLElement} exercise */
export function setUpExercise(exercise) {
  const listing = find(exercise, ".code-box code");
  /** @type {Promise<(action: string) => void> | undefined} */
  let workbench;

  /** @param {string} action */
  async function engage(action) {
    workbench ??= import("./workbench.js").then(({ openWorkbench }) => openWorkbench(exercise));
    const act = await workbench.catch(() => {
      workbench = undefined;
      giveFeedback(
        exercise,
        "wrong",
        "The editor couldn’t be downloaded.",
        "Check your connection and try again, or reload the page.",
      );
    });
    act?.(action);
  }

  watch(() => {
    const saved = read("code", exercise.id);
    if (saved && saved.code !== listing.textContent) listing.textContent = saved.code;
    find(exercise, "[name=undo]").hidden = !saved?.earlier.length;
  });
  find(exercise, ".code-box pre").addEventListener("click", () => engage("edit"));
  find(exercise, ".lab-controls").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) engage(target.name);
  });
}
