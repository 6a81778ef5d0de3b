// What the reader has done, in localStorage. One key for each record, so tabs don't collide.
// The format is described in docs/architecture.md; readers' records must open in every release.
import { notify } from "../dom.js";
import { keyPrefix } from "../site/keys.js";

/**
 * @typedef {object} Records
 * @property {{solved: boolean, reviews: {at: number, right: boolean}[], note: string}} task
 * @property {{code: string, beforeReset: string | null}} code
 * @property {{address: string, title: string}} place
 */

const FORMAT = 1;
const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isReview = (/** @type {any} */ review) =>
  Number.isFinite(review?.at) &&
  review.at >= 0 &&
  review.at < 8e15 &&
  typeof review.right === "boolean";

/** @type {Record<keyof Records, (record: any) => boolean>} */
const IS_VALID = {
  task: ({ solved, reviews, note }) =>
    typeof solved === "boolean" &&
    isText(note) &&
    Array.isArray(reviews) &&
    reviews.every(isReview),
  code: ({ code, beforeReset }) => isText(code) && (beforeReset === null || isText(beforeReset)),
  place: ({ address, title }) => isText(address) && isText(title),
};
const PROBLEMS = {
  storage:
    "This browser’s storage is blocked or full, so the book can’t save your work. It will last until you leave this page.",
  damaged:
    "Some saved work can’t be read. It has been left as it is, so the book can’t save over it.",
  newer:
    "Some of your work was saved by a newer version of this book. It has been left as it is, so the book can’t save over it.",
};

/** Records that couldn't be saved, kept for the life of the page. @type {Map<string, any>} */
const unsaved = new Map();
const reported = new Set();
const changes = new EventTarget();
const keyOf = (/** @type {string} */ kind, /** @type {string} */ id) =>
  `${keyPrefix()}${kind}:${id}`;

/** @param {keyof Records} kind @param {string} id @returns {{record?: any, problem?: keyof typeof PROBLEMS}} */
function inspect(kind, id) {
  try {
    const text = localStorage.getItem(keyOf(kind, id));
    if (text === null) return {};
    const record = JSON.parse(text);
    if (record?.format > FORMAT) return { problem: "newer" };
    return record?.format === FORMAT && IS_VALID[kind](record)
      ? { record }
      : { problem: "damaged" };
  } catch (error) {
    return { problem: error instanceof SyntaxError ? "damaged" : "storage" };
  }
}

/** @param {keyof typeof PROBLEMS} problem */
function report(problem) {
  if (!reported.has(problem)) notify(PROBLEMS[problem]);
  reported.add(problem);
}

/** @template {keyof Records} Kind @param {Kind} kind @param {string} id @returns {Records[Kind] | undefined} */
export const read = (kind, id) => unsaved.get(keyOf(kind, id)) ?? inspect(kind, id).record;

/**
 * Change a record, starting from what is stored at this moment.
 * @template {keyof Records} Kind
 * @param {Kind} kind @param {string} id @param {(old: Records[Kind] | undefined) => Records[Kind]} change
 */
export function update(kind, id, change) {
  const key = keyOf(kind, id);
  const record = { ...change(read(kind, id)), format: FORMAT };
  let { problem } = inspect(kind, id);
  try {
    if (!problem) localStorage.setItem(key, JSON.stringify(record));
  } catch {
    problem = "storage";
  }
  if (problem) unsaved.set(key, record);
  else unsaved.delete(key);
  // The place is saved unasked, on every page; a warning about it would only nag.
  if (kind === "place") return;
  if (problem) report(problem);
  changes.dispatchEvent(new Event("change"));
}

/** Records that can't be read are left alone. @param {keyof Records} kind @param {string[]} ids */
export function erase(kind, ids) {
  for (const id of ids) {
    unsaved.delete(keyOf(kind, id));
    if (inspect(kind, id).record) localStorage.removeItem(keyOf(kind, id));
  }
  changes.dispatchEvent(new Event("change"));
}

/** @param {keyof Records} kind @param {string[]} ids */
export function reportProblems(kind, ids) {
  const problem = ids.map((id) => inspect(kind, id).problem).find(Boolean);
  if (problem) report(problem);
}

/** Call `listener` now and after every change, in this tab or another. @param {() => void} listener */
export function watch(listener) {
  changes.addEventListener("change", listener);
  addEventListener("storage", listener);
  addEventListener("pageshow", (event) => event.persisted && listener());
  listener();
}
