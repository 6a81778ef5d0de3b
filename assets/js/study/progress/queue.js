// Serve the questions that are due, one at a time, in rounds.
import { element, find, findAll, setText } from "../../shared/dom.js";
import { counted } from "../../shared/numbers.js";
import { setUpQuestion } from "../questions/question.js";
import { dateText, today } from "./calendar.js";
import { canSave } from "./store.js";

/** @param {number} next the first day on which something is due */
function nothingDue(next) {
  if (next === Infinity && !canSave())
    return "This browser’s storage is blocked or full, so the book can’t keep a list of questions for you to review.";
  if (next === Infinity)
    return "Nothing to review yet. Answer some questions in the chapters, and they will come back here.";
  const when = next === today() + 1 ? "tomorrow," : "on";
  return `Nothing is due. Your next review is ${when} ${dateText(next)}.`;
}

/** @param {HTMLElement} review @returns {{ids: string[], show: (dueDays: Map<string, number>) => void}} */
export function reviewQueue(review) {
  // A question is served as a copy, so that it starts clean in every round.
  const bank = new Map(
    findAll(review, ".question").map((question) => [
      question.id,
      { question, chapter: find(question.closest("section") ?? review, "h3") },
    ]),
  );
  const status = element("p", { role: "status", tabIndex: -1, className: "review-status" });
  const stage = element("section");
  const button = element("button", { type: "button", className: "primary" });
  review.replaceChildren(status, stage, button);
  /** Served in this round. @type {Set<string>} */
  const served = new Set();
  /** @type {Map<string, number>} */
  let days = new Map();

  /** @param {string} id */
  function serve(id) {
    const { question, chapter } = bank.get(id) ?? {};
    if (!question || !chapter) return;
    const copy = /** @type {HTMLElement} */ (question.cloneNode(true));
    served.add(id);
    // With this, place.js leaves the reader's place where it was.
    for (const link of copy.querySelectorAll("a"))
      if (link.closest(".taught")) link.search = "reread";
    stage.replaceChildren(chapter, copy);
    setUpQuestion(copy, { again: true });
  }

  function show(dueDays = days) {
    days = dueDays;
    const due = [...days]
      .filter(([, day]) => day <= today())
      .sort(([, a], [, b]) => Math.sign(a - b) || 0)
      .map(([id]) => id);
    // One that is answered leaves the round, so it can return if it is missed again.
    for (const id of served) if (!due.includes(id)) served.delete(id);
    const waiting = due.filter((id) => !served.has(id) && id !== stage.lastElementChild?.id);
    if (!stage.firstChild && waiting.length) serve(waiting.shift() ?? "");
    button.hidden = !stage.firstChild && !due.length;
    if (stage.firstChild) {
      const more = waiting.length;
      setText(
        status,
        more ? `${counted(more, "more question")} after this one.` : "Last question.",
      );
      setText(button, more ? "Next question" : "Finish");
    } else if (due.length) {
      setText(status, `That round is over, with ${counted(due.length, "question")} still due.`);
      setText(button, "Go again");
    } else setText(status, nothingDue(Math.min(...days.values())));
  }

  button.addEventListener("click", ({ detail }) => {
    if (detail > 1) return; // A double click would skip a question.
    if (stage.firstChild) served.add(stage.lastElementChild?.id ?? "");
    else served.clear();
    stage.replaceChildren();
    show();
    status.focus();
  });
  return { ids: [...bank.keys()], show };
}
