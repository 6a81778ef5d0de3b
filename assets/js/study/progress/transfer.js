// Save the reader's work to a file, and load such a file.
import { element, find } from "../../shared/dom.js";
import { counted } from "../../shared/numbers.js";
import { DAY, today } from "./calendar.js";
import { FORMAT, isKind, open } from "./formats.js";
import { MERGE } from "./merge.js";
import { everything, read, storeAll } from "./store.js";

/** @typedef {import("./store.js").Entry} Entry */

const SIGNATURE = "costfn work";
// Above what a browser's storage holds, so any file that we save can be loaded.
const MOST_MEGABYTES = 20;
const REFUSALS = {
  large: `That file is over ${MOST_MEGABYTES} MB, which is more than this book ever saves.`,
  unread: "The browser couldn’t open that file.",
  foreign: "That isn’t a file of work saved from this book.",
  damaged: "That file is damaged or cut short. Save it again from the browser that made it.",
  newer: "That file was saved by a newer version of this book.",
  storage: "This browser’s storage is blocked, or has no room for that file.",
};

/** @returns {string} what to tell the reader */
function saveWork() {
  const entries = everything().map((entry) => ({ ...entry, record: read(entry.kind, entry.id) }));
  const readable = entries.filter(({ record }) => record);
  if (!readable.some(({ kind }) => kind !== "place")) return "There is no work to save yet.";
  const records = readable.map(({ kind, id, record }) => [
    `${kind}:${id}`,
    { ...record, format: FORMAT },
  ]);
  const text = JSON.stringify({
    kind: SIGNATURE,
    format: FORMAT,
    records: Object.fromEntries(records),
  });
  const download = `cost-function-work-${new Date(today() * DAY).toISOString().slice(0, 10)}.json`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download }).click();
  const left = entries.length - readable.length;
  const caveat = left ? ` It leaves out ${counted(left, "record")} that can’t be read.` : "";
  return `Look for ${download} in your downloads.${caveat}`;
}

/** @param {string} text @returns {Entry[] | keyof typeof REFUSALS} */
function entriesIn(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return text.includes(SIGNATURE) ? "damaged" : "foreign";
  }
  if (file?.kind !== SIGNATURE) return "foreign";
  if (file.format > FORMAT) return "newer";
  if (file.records?.constructor !== Object) return "damaged";
  const entries = [];
  for (const [key, stored] of Object.entries(file.records)) {
    const [, kind = "", id] = key.match(/^(\w+):([^:]+)$/) ?? [];
    if (!isKind(kind)) return "damaged";
    const { record, problem } = open(kind, stored);
    if (problem) return problem;
    entries.push({ kind, id, record });
  }
  return entries;
}

/** @param {Entry} entry @returns {Entry[]} the joined record, if it differs from ours */
function joined({ kind, id, record: theirs }) {
  const ours = /** @type {any} */ (read(kind, id));
  const record = ours ? MERGE[kind](ours, theirs) : theirs;
  return JSON.stringify(record) === JSON.stringify(ours) ? [] : [{ kind, id, record }];
}

/** @param {Entry[]} added @param {number} blocked */
function describe(added, blocked) {
  const tasks = new Set(added.filter(({ kind }) => kind !== "place").map(({ id }) => id));
  const kept = (/** @type {string} */ list) => added.some(({ record }) => record[list]?.length);
  return [
    tasks.size > 0 &&
      `Loaded your work on ${counted(tasks.size, "question or exercise", "questions and exercises")}.`,
    !tasks.size && !blocked && "All the work in that file is already here.",
    kept("otherNotes") && "Where two notes differ, the question shows both.",
    kept("otherDrills") && "Where two tables differ, the question keeps both.",
    kept("earlier") && "Other versions of your code are under each exercise.",
    blocked &&
      `Left out ${counted(blocked, "record")}, because what this browser holds in the same place can’t be read.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {File} file @returns {Promise<string>} what to tell the reader */
async function loadWork(file) {
  const refuse = (/** @type {keyof typeof REFUSALS} */ why) =>
    `${REFUSALS[why]} Nothing has changed.`;
  if (file.size > MOST_MEGABYTES * 1e6) return refuse("large");
  const entries = await file.text().then(entriesIn, () => /** @type {const} */ ("unread"));
  if (typeof entries === "string") return refuse(entries);
  const unreadable = everything().filter(({ problem }) => problem);
  const free = entries.filter(
    ({ kind, id }) => !unreadable.some((ours) => ours.kind === kind && ours.id === id),
  );
  const added = free.flatMap(joined);
  return storeAll(added) ? describe(added, entries.length - free.length) : refuse("storage");
}

export function setUpTransfer() {
  const status = find(document, "#transfer-status");
  const picker = find(document, "#work-file", HTMLInputElement);
  /** @param {string} message */
  function say(message) {
    status.textContent = message;
    status.scrollIntoView({ block: "nearest" });
  }
  find(document, "#save-work").addEventListener("click", () => say(saveWork()));
  find(document, "#load-work").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) say(await loadWork(file));
    picker.value = ""; // Or the same file, chosen again, would go unnoticed.
  });
}
