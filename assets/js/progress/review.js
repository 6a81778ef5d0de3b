// The review page: serve what was missed or is due, one question at a time.
import { element, find, findAll, setText } from "../dom.js";
import { setUpQuestion } from "../questions/question.js";
import { dueAt } from "./schedule.js";
import { erase, reportProblems, watch } from "./store.js";
import { taskOf } from "./tasks.js";

/** @param {string} id */
const isDue = (id) => dueAt(taskOf(id)) <= Date.now();

/** @param {string[]} ids */
function nothingDue(ids) {
  const next = Math.min(...ids.map((id) => dueAt(taskOf(id))));
  if (next === Infinity)
    return "Nothing to review yet. Answer some questions in the chapters, and they will come back here.";
  return `Nothing is due. Your next review is on ${new Date(next).toLocaleDateString("en-GB", { dateStyle: "long" })}.`;
}

/** Put a class on some questions and their chapters. @param {HTMLElement[]} all @param {string} name @param {HTMLElement[]} chosen */
function flag(all, name, chosen) {
  for (const node of all.flatMap((question) => [question, question.parentElement])) {
    node?.classList.toggle(
      name,
      chosen.some((question) => node.contains(question)),
    );
  }
}

/** @param {HTMLElement[]} questions */
function showSummary(questions) {
  for (const row of findAll(document, "tr[data-questions]")) {
    const ids = row.dataset.questions?.split(" ") ?? [];
    setText(row.children[1], `${ids.filter((id) => taskOf(id).solved).length} of ${ids.length}`);
    setText(row.children[2], `${ids.filter(isDue).length}`);
  }
  flag(
    questions,
    "due",
    questions.filter(({ id }) => isDue(id)),
  );
}

function setUpReset() {
  const dialog = find(document, "#confirm-reset", HTMLDialogElement);
  find(document, "#reset-progress").addEventListener("click", () => dialog.showModal());
  find(dialog, "[value=erase]").addEventListener("click", () => {
    erase(
      "task",
      findAll(document, "[data-tasks]").flatMap(
        (counter) => counter.dataset.tasks?.split(" ") ?? [],
      ),
    );
    erase("place", ["last"]);
    location.reload();
  });
}

export function setUpReview() {
  const review = find(document, "#review");
  const questions = findAll(review, ".question");
  const ids = questions.map(({ id }) => id);
  const status = element("p", { role: "status", tabIndex: -1, className: "review-status" });
  const next = element("button", { type: "button", className: "primary" }, "Next question");
  const waiting = questions
    .filter(({ id }) => isDue(id))
    .sort((a, b) => dueAt(taskOf(a.id)) - dueAt(taskOf(b.id)));
  const total = waiting.length;

  function serve() {
    const question = waiting.shift();
    flag(questions, "served", question ? [question] : []);
    next.hidden = !question;
    if (question) {
      setUpQuestion(question, { again: true });
      status.textContent = `${total - waiting.length} of ${total} to review.`;
      next.textContent = waiting.length ? "Next question" : "Finish";
    } else {
      const left = ids.filter(isDue).length;
      status.textContent = left
        ? `That is all for now. ${left} will come back next time.`
        : nothingDue(ids);
    }
  }

  next.addEventListener("click", () => {
    serve();
    status.focus();
  });
  review.prepend(status);
  review.append(next);
  serve();
  watch(() => showSummary(questions));
  reportProblems("task", ids);
  setUpReset();
  find(document, "#print-summary").addEventListener("click", () => print());
  review.classList.add("ready");
}
