import { DefaultScheduler, Rating } from "ts-fsrs";
import { wasMissed } from "./tasks.js";

const scheduler = await DefaultScheduler({ enableShortTerm: false, enableFuzz: false });

/**
 * When a question should next be asked, in milliseconds; Infinity if it has never been tried.
 * The history is replayed, so what is stored owes nothing to the scheduler's own format.
 * @param {import("./tasks.js").Task} task
 */
export function dueAt(task) {
  if (!task.reviews.length) return Infinity;
  if (wasMissed(task)) return 0;
  // A clock that was put back must not make time run backwards for the scheduler.
  const reviews = task.reviews.toSorted((a, b) => a.at - b.at);
  let card = scheduler.newCard({ now: new Date(reviews[0].at) });
  for (const { at, right } of reviews) {
    ({ card } = scheduler.review({
      card,
      grade: right ? Rating.Good : Rating.Again,
      now: new Date(at),
    }));
  }
  return card.dueAt.getTime();
}
