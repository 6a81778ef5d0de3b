// The sentences after a verdict, on what has become of the question.
import { element, findAll, setText } from "../../shared/dom.js";
import { isSaved, watch } from "../progress/store.js";
import { taskOf, wasMissed } from "../progress/tasks.js";

export const COPIED = "You opened our answer first, so this doesn’t count as remembered. ";

/** @param {HTMLElement} question */
function promise(question) {
  if (!wasMissed(taskOf(question.id))) return "";
  if (question.closest("#review")) return "This question stays on your list.";
  return isSaved("task", question.id)
    ? "This question is waiting on the Review page."
    : "This try couldn’t be saved for the Review page.";
}

/** It is read from the record, so it goes when it stops being true. @param {HTMLElement} question */
export const followUp = (question, lead = "") =>
  element("small", {}, lead, element("span", { className: "promise" }, promise(question)));

watch(() => {
  for (const line of findAll(document, ".promise"))
    setText(line, promise(/** @type {HTMLElement} */ (line.closest(".question"))));
});
