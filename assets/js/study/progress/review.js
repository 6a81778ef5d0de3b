// The Review page: the questions that are due, the summary, and the reader's stored work.
import { find, findAll, setText } from "../../shared/dom.js";
import { dateText, onNewDay, today } from "./calendar.js";
import { setUpHandIn } from "./hand-in.js";
import { reviewQueue } from "./queue.js";
import { dueDay } from "./schedule.js";
import { eraseProgress, everything, reportProblems, watch } from "./store.js";
import { tally, taskOf } from "./tasks.js";
import { setUpTransfer } from "./transfer.js";

/** @param {Map<string, number>} dueDays */
function showSummary(dueDays) {
  for (const row of findAll(document, "#summary [data-tasks]")) {
    const { ids, done } = tally(row);
    const due = ids.filter((id) => (dueDays.get(id) ?? Infinity) <= today());
    setText(row.children[1], `${done} of ${ids.length}`);
    setText(row.children[2], `${due.length}`);
  }
  setText(find(document, "#summary-date"), dateText(today()));
}

function setUpPrinting() {
  const name = find(document, "#reader-name", HTMLInputElement);
  const showName = () => setText(find(document, "#summary-name"), name.value.trim());
  name.addEventListener("input", showName);
  showName();
  find(document, "#print-summary").addEventListener("click", () => print());
  find(document, "main").classList.add("prints-summary");
}

function setUpReset() {
  const dialog = find(document, "#confirm-reset", HTMLDialogElement);
  find(document, "#reset-progress").addEventListener("click", () => dialog.showModal());
  find(dialog, "[value=erase]").addEventListener("click", () => {
    eraseProgress();
    location.reload();
  });
}

export function setUpReview() {
  const review = find(document, "#review");
  setUpHandIn(review);
  const queue = reviewQueue(review);
  function refresh() {
    const dueDays = new Map(queue.ids.map((id) => [id, dueDay(taskOf(id).reviews)]));
    queue.show(dueDays);
    showSummary(dueDays);
  }
  watch(refresh);
  onNewDay(refresh);
  reportProblems(everything());
  setUpPrinting();
  setUpTransfer();
  setUpReset();
  review.classList.add("ready");
}
