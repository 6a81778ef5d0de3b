// Progress on questions and exercises.
import { read, update } from "./store.js";

/** @typedef {import("./store.js").Records["task"]} Task */
/** @type {Task} */
const UNTRIED = { solved: false, reviews: [], note: "" };

/** @param {string} id */
export const taskOf = (id) => read("task", id) ?? UNTRIED;

/** @param {string} id @param {string} note */
export const saveNote = (id, note) => update("task", id, (task = UNTRIED) => ({ ...task, note }));

/** @param {Task} task */
export const wasMissed = ({ reviews }) => reviews.at(-1)?.right === false;

/**
 * Records the tries of one sitting. Any right try solves the task, but only the first try goes
 * into the review history: a second guess says little about what will be remembered.
 * @param {string} id
 */
export function sitting(id) {
  let first = true;
  return (/** @type {boolean} */ right) => {
    update("task", id, (task = UNTRIED) => ({
      ...task,
      solved: task.solved || right,
      reviews: first ? [...task.reviews, { at: Date.now(), right }] : task.reviews,
    }));
    first = false;
  };
}
