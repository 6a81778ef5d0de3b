// What the reader has done, in localStorage. One key for each record, so tabs don't collide.
import { onReturn } from "../../shared/dom.js";
import { keyPrefix } from "../../shared/keys.js";
import { notify, withdraw } from "../../shared/notice.js";
import { FORMAT, isKind, open } from "./formats.js";

/** @typedef {import("./formats.js").Records} Records */
/** @typedef {import("./formats.js").Kind} Kind */
/** @typedef {{kind: Kind, id: string, record?: any, problem?: keyof typeof PROBLEMS}} Entry */

const PROBLEMS = {
  storage:
    "This browser’s storage is blocked or full, so the book can’t save your work. It will last until you leave this page.",
  damaged:
    "Some saved work can’t be read, and the book won’t save over it. Reset progress, on the Review page, clears it.",
  newer:
    "Some of your work was saved by a newer version of this book, and this page won’t save over it.",
};

/** Records that couldn't be saved, kept for the life of the page. @type {Map<string, Entry>} */
const unsaved = new Map();
/** The problems that the reader has been told of. @type {Set<Entry["problem"]>} */
const reported = new Set();
const TRIAL_KEY = "costfn-trial";
const changes = new EventTarget();
const keyOf = (/** @type {string} */ kind, /** @type {string} */ id) =>
  `${keyPrefix()}${kind}:${id}`;

/** @param {Kind} kind @param {string} id @returns {Entry} */
function inspect(kind, id) {
  try {
    const text = localStorage.getItem(keyOf(kind, id));
    return { kind, id, ...(text === null ? {} : open(kind, JSON.parse(text))) };
  } catch (error) {
    return { kind, id, problem: error instanceof SyntaxError ? "damaged" : "storage" };
  }
}

/** Every record of this book, readable or not. @returns {Entry[]} */
export function everything() {
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const [kind, id] = key.slice(keyPrefix().length).split(":");
      return isKind(kind) && key === keyOf(kind, id) ? [inspect(kind, id)] : [];
    });
  } catch {
    return [];
  }
}

/** @template {Kind} K @param {K} kind @param {string} id @returns {Records[K] | undefined} */
export const read = (kind, id) => (unsaved.get(keyOf(kind, id)) ?? inspect(kind, id)).record;

/** Whether other pages see the record as this one does. @param {Kind} kind @param {string} id */
export const isSaved = (kind, id) => !unsaved.has(keyOf(kind, id));

/** Whether a small record could be saved now. */
export function canSave() {
  try {
    localStorage.setItem(TRIAL_KEY, " ".repeat(200));
    localStorage.removeItem(TRIAL_KEY);
    return true;
  } catch {
    return false;
  }
}

/** @param {Entry} entry */
const put = ({ kind, id, record }) =>
  localStorage.setItem(keyOf(kind, id), JSON.stringify({ ...record, format: FORMAT }));

/** @param {Entry} entry */
function save(entry) {
  const key = keyOf(entry.kind, entry.id);
  let { problem } = inspect(entry.kind, entry.id);
  try {
    if (!problem) put(entry);
  } catch {
    problem = "storage";
  }
  if (problem) unsaved.set(key, { ...entry, problem });
  else unsaved.delete(key);
}

/** Tell the reader of each problem once, and take it back when it ends. @param {Entry[]} entries */
export function reportProblems(entries = []) {
  // The place is saved unasked, on every page; a warning about it would only nag.
  const work = [...entries, ...unsaved.values()].filter(({ kind }) => kind !== "place");
  for (const problem of /** @type {const} */ (["storage", "damaged", "newer"])) {
    if (!work.some((entry) => entry.problem === problem)) {
      if (reported.delete(problem)) withdraw(problem);
    } else if (!reported.has(problem)) {
      reported.add(problem);
      notify(problem, PROBLEMS[problem]);
    }
  }
}

/** Save what couldn't be saved before, if there is now room for it. */
function catchUp() {
  for (const entry of unsaved.values()) {
    if (entry.problem === "storage" || !inspect(entry.kind, entry.id).record) save(entry);
  }
  reportProblems(reported.size ? everything() : []);
}
addEventListener("storage", catchUp);
addEventListener("beforeunload", (event) => {
  // An answer is soon given again, but writing is not.
  if ([...unsaved.values()].some(({ record }) => record.code || record.note))
    event.preventDefault();
});

let askedToPersist = false;
function announce() {
  // Firefox would stop the reader with a prompt. Other browsers decide without one.
  if (!askedToPersist && !navigator.userAgent.includes("Firefox"))
    navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  catchUp();
  changes.dispatchEvent(new Event("change"));
}

/**
 * Change a record, starting from what is stored at this moment.
 * @template {Kind} K
 * @param {K} kind @param {string} id @param {(old: Records[K] | undefined) => Records[K]} change
 */
export function update(kind, id, change) {
  save({ kind, id, record: change(read(kind, id)) });
  if (kind !== "place") announce();
}

/** Store all of the entries, or none. Each must be new or readable. @param {Entry[]} entries @returns {boolean} whether they were stored */
export function storeAll(entries) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const entry of entries) {
      const key = keyOf(entry.kind, entry.id);
      const before = localStorage.getItem(key);
      put(entry);
      replaced.unshift([key, before]);
    }
  } catch {
    for (const [key, before] of replaced) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    return false;
  }
  for (const [key] of replaced) unsaved.delete(key);
  announce();
  return true;
}

/** Erase all but the lab's code, and whatever is damaged. A newer release's records are left. */
export function eraseProgress() {
  unsaved.clear();
  for (const { kind, id, problem } of everything()) {
    if (problem ? problem === "damaged" : kind !== "code") localStorage.removeItem(keyOf(kind, id));
  }
}

/** Call `listener` now and after every change, in this tab or another. @param {() => void} listener */
export function watch(listener) {
  changes.addEventListener("change", listener);
  addEventListener("storage", ({ key }) => key === TRIAL_KEY || listener());
  onReturn(listener);
  listener();
}
