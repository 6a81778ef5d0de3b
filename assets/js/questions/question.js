// Adds marking to the markup from assets/filters/questions.lua.
import { find, findAll } from "../dom.js";
import { watch } from "../progress/store.js";
import { saveNote, sitting, taskOf } from "../progress/tasks.js";
import { giveFeedback } from "./feedback.js";
import { setUpNumeric } from "./numeric.js";

/** @typedef {(right: boolean) => void} Record */

/** @param {HTMLElement} question @param {Record} record */
function setUpChoice(question, record) {
  for (const option of findAll(question, "button.option")) {
    const letter = option.dataset.option;
    // The same option may also be a lettered point on a picture.
    const targets = [option, ...findAll(question, `svg [data-option="${letter}"]`)];
    const choose = () => {
      const right = "right" in option.dataset;
      const words = find(question, right ? ".explanation" : `.reason[data-option="${letter}"]`);
      for (const target of targets) target.dataset.tone = right ? "right" : "wrong";
      const copy = [...words.childNodes].map((node) => node.cloneNode(true));
      giveFeedback(question, right ? "right" : "wrong", "", ...copy, right ? "" : "Try another.");
      record(right);
    };
    for (const target of targets) target.addEventListener("click", choose);
    option.removeAttribute("disabled");
  }
}

/** @param {HTMLElement} question @param {Record} record @param {boolean} again */
function setUpOpen(question, record, again) {
  const note = find(question, "textarea", HTMLTextAreaElement);
  if (!again) {
    if (note.value) saveNote(question.id, note.value);
    watch(() => {
      if (note.value !== taskOf(question.id).note) note.value = taskOf(question.id).note;
    });
  }
  note.addEventListener("input", () => saveNote(question.id, note.value));
  for (const button of findAll(question, ".self-mark button")) {
    button.addEventListener("click", () => {
      const right = "right" in button.dataset;
      if (right) giveFeedback(question, "right", "Marked as done.");
      else giveFeedback(question, "wrong", "Not yet.", "It will be waiting on the Review page.");
      record(right);
    });
  }
}

/** Asked `again`, it hides the earlier answer. @param {HTMLElement} question */
export function setUpQuestion(question, { again = false } = {}) {
  const record = sitting(question.id);
  if (question.dataset.kind === "choice") setUpChoice(question, record);
  else if (question.dataset.kind === "numeric") setUpNumeric(question, record);
  else setUpOpen(question, record, again);
}
