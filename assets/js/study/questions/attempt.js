// What goes into the record when a question is put to the reader.
import { dayOf, today } from "../progress/calendar.js";
import { changeTask, nextMoment, recordTry, taskOf, wasMissed } from "../progress/tasks.js";

/** One showing of a question that marks itself. @param {string} id */
export function startAttempt(id) {
  let [looked, missed, settled] = [false, false, false];

  /** Stored, so that a reload between looking and answering changes nothing. */
  function look() {
    if (settled || missed) return;
    looked = true;
    if (!wasMissed(taskOf(id))) changeTask(id, () => ({ lookedAt: Date.now() }));
  }

  /** @param {boolean} right @returns {"remembered" | "missed" | "corrected" | "copied" | "exploring"} */
  function answer(right) {
    if (settled) return "exploring";
    settled = right;
    if (!right) {
      missed = true;
      recordTry(id, false);
      return "missed";
    }
    if (missed) {
      // A second guess finishes the question, but says little about what will be remembered.
      changeTask(id, () => ({ solved: true }));
      return "corrected";
    }
    const { lookedAt, reviews } = taskOf(id);
    if (looked || dayOf(lookedAt) === today()) {
      if (dayOf(reviews.at(-1)?.at ?? 0) !== today()) recordTry(id, false);
      return "copied";
    }
    recordTry(id, true);
    return "remembered";
  }
  return { look, answer };
}

/** One showing of a question that the reader marks. A change of mind replaces the mark. @param {string} id */
export function startSelfMarking(id) {
  let markedAt = -1;
  return (/** @type {boolean} */ right) =>
    changeTask(id, (task) => {
      const stands = (/** @type {{at: number}} */ { at }) => at !== markedAt || dayOf(at) < today();
      const before = task.reviews.filter(stands);
      markedAt = nextMoment(task);
      return { reviews: [...before, { at: markedAt, right, self: true }] };
    });
}
