// Progress on questions and exercises.
import { isFuture } from "./calendar.js";
import { read, update } from "./store.js";

/** @typedef {import("./formats.js").Task} Task */
/** @type {Task} */
const UNTRIED = { solved: false, reviews: [], note: "", otherNotes: [], lookedAt: 0, drill: null };

/** @param {string} id */
export const taskOf = (id) => read("task", id) ?? UNTRIED;

/** @param {string} id @param {(task: Task) => Partial<Task>} change */
export const changeTask = (id, change) =>
  update("task", id, (task = UNTRIED) => ({ ...task, ...change(task) }));

/** @param {Task} task */
export const wasMissed = ({ reviews }) => reviews.at(-1)?.right === false;

/** A question that the reader marks is done if their latest mark says so. @param {Task} task */
export function isDone({ solved, reviews }) {
  const last = reviews.at(-1);
  return last?.self ? last.right : solved;
}

/** The ids that a part of the page counts, and how many are done. @param {HTMLElement} counter */
export function tally({ dataset }) {
  const ids = dataset.tasks?.split(" ") ?? [];
  return { ids, done: ids.filter((id) => isDone(taskOf(id))).length };
}

/** Now, or just after the last try if the clock has been put back within the day. @param {Task} task */
export const nextMoment = ({ reviews }) =>
  Math.max(Date.now(), (reviews.findLast(({ at }) => !isFuture(at))?.at ?? 0) + 1);

/** @param {string} id @param {boolean} right */
export const recordTry = (id, right) =>
  changeTask(id, (task) => ({
    solved: task.solved || right,
    reviews: [...task.reviews, { at: nextMoment(task), right }],
    lookedAt: 0,
  }));
