// A question answered in the reader's own words, and marked by the reader.
import { element, find, findAll, setText } from "../../shared/dom.js";
import { watch } from "../progress/store.js";
import { changeTask, isDone, taskOf } from "../progress/tasks.js";
import { startSelfMarking } from "./attempt.js";
import { giveFeedback } from "./feedback.js";
import { followUp } from "./follow-up.js";

/** The chapter's box holds the note. @param {string} id @param {HTMLTextAreaElement} box */
function keepAsNote(id, box) {
  const save = () => changeTask(id, () => ({ note: box.value }));
  box.addEventListener("input", save);
  // Typed before the scripts arrived, so the reader hadn't seen the note that it would replace.
  if (box.value && box.value !== taskOf(id).note)
    changeTask(id, ({ note, otherNotes }) => ({
      note: box.value,
      otherNotes: [...otherNotes, note].filter(Boolean),
    }));
  watch(() => {
    if (box.value !== taskOf(id).note) box.value = taskOf(id).note;
  });
}

/** Review's box starts empty, and its text is kept beside the note. @param {string} id @param {HTMLTextAreaElement} box */
function keepBesideNote(id, box) {
  let saved = "";
  box.value = "";
  box.addEventListener("input", () => {
    changeTask(id, ({ otherNotes }) => {
      const mine = otherNotes.lastIndexOf(saved);
      const others = otherNotes.filter((_, index) => index !== mine);
      return { otherNotes: [...others, box.value].filter(Boolean) };
    });
    saved = box.value;
  });
}

/** @param {HTMLElement} question @param {HTMLTextAreaElement} box */
function showOtherNotes(question, box) {
  const [summary, list] = [element("summary"), element("ul")];
  const drawer = element("details", { className: "other-notes" }, summary, list);
  find(question, "label.attempt").after(drawer);
  watch(() => {
    const { note, otherNotes } = taskOf(question.id);
    const notes = [...new Set([note, ...otherNotes])].filter((text) => text && text !== box.value);
    drawer.hidden = !notes.length;
    setText(summary, `Your other ${notes.length === 1 ? "answer" : `${notes.length} answers`}`);
    list.replaceChildren(...notes.map((text) => element("li", {}, text)));
  });
}

/** @param {HTMLElement} question @param {boolean} again */
export function setUpOpen(question, again) {
  const box = find(question, "textarea", HTMLTextAreaElement);
  (again ? keepBesideNote : keepAsNote)(question.id, box);
  showOtherNotes(question, box);
  const mark = startSelfMarking(question.id);
  const feedback = find(question, ".feedback");
  for (const button of findAll(question, ".self-mark button")) {
    button.addEventListener("click", () => {
      const right = "right" in button.dataset;
      mark(right);
      if (right) giveFeedback(question, "right", "Marked as done.");
      else giveFeedback(question, "wrong", "Marked as not yet.", followUp(question));
    });
  }
  watch(() => {
    if ((feedback.dataset.tone === "right") !== isDone(taskOf(question.id)))
      feedback.replaceChildren();
  });
}
