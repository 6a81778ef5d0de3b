// When a question is due, in the reader's calendar days.
import { DefaultScheduler, Rating } from "ts-fsrs";
import { DAY, dayOf, isFuture } from "./calendar.js";

const scheduler = await DefaultScheduler({ enableShortTerm: false, enableFuzz: false });

/**
 * The day from which to ask again: -Infinity after a miss, and Infinity if it was never tried.
 * The history is replayed, so what is stored owes nothing to the scheduler's own format.
 * @param {import("./formats.js").Review[]} reviews
 */
export function dueDay(reviews) {
  if (!reviews.length) return Infinity;
  const past = reviews.filter(({ at }) => !isFuture(at));
  if (!reviews.at(-1)?.right || !past.at(-1)?.right) return -Infinity;
  /** A day counts once, and as remembered only if it had no miss. @type {Map<number, boolean>} */
  const days = new Map();
  for (const { at, right } of past) {
    // The tries are in order, so one dated before the last was made with a slow clock.
    const day = Math.max(dayOf(at), ...days.keys());
    days.set(day, right && days.get(day) !== false);
  }

  let card = scheduler.newCard({ now: new Date(Math.min(...days.keys()) * DAY) });
  let [due, gap] = [-Infinity, 0];
  for (const [day, remembered] of days) {
    // An answer ahead of time doesn't show that it would have lasted the gap.
    if (remembered && day < due) continue;
    const grade = remembered ? Rating.Good : Rating.Again;
    ({ card } = scheduler.review({ card, grade, now: new Date(day * DAY) }));
    gap = remembered ? Math.max(gap + 1, Math.round(card.dueAt.getTime() / DAY - day)) : 1;
    due = day + gap;
  }
  return due;
}
