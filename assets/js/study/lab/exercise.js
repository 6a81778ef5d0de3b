// All that an exercise needs to answer a first click. The rest is fetched on pages that have one.
import { find } from "../../shared/dom.js";
import { giveFeedback } from "../questions/feedback.js";
import { codeBox } from "./code-box.js";

const SECONDS_FOR_WORKBENCH = 20;

/** @param {HTMLElement} exercise */
export function setUpExercise(exercise) {
  const box = codeBox(exercise, act);
  const status = find(exercise, ".python-status");
  const workbench = import("./workbench.js").then(({ openWorkbench }) =>
    openWorkbench(exercise, box),
  );
  workbench.catch(giveUp);

  // Some browsers remember a failed import, so only a reload is sure to ask again.
  function giveUp() {
    status.textContent = "";
    giveFeedback(
      exercise,
      "wrong",
      "The script for these buttons hasn’t arrived.",
      "Reload the page to try again.",
    );
  }

  /** @param {string} action */
  function act(action) {
    status.textContent ||= "Loading…";
    const timer = setTimeout(giveUp, 1000 * SECONDS_FOR_WORKBENCH);
    workbench.then((perform) => perform(action), giveUp).finally(() => clearTimeout(timer));
  }

  find(exercise, ".lab-controls").addEventListener("click", ({ target }) => {
    // A message here may bring a button of its own, which has no name.
    if (!(target instanceof HTMLButtonElement && target.name)) return;
    if (target.name === "edit") box.focus();
    else act(target.name);
  });
}
