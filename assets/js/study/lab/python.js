// One Python for the page, in a worker. Stopping kills the worker; the downloads are kept.
import { siteRoot } from "../../site/keys.js";

/**
 * From costfn.lab.session. `passed` is null when nothing was judged.
 * @typedef {object} Report
 * @property {string} output
 * @property {boolean | null} passed
 * @property {string} message
 * @property {{b: number, w: number[], yours: (number | null)[], reference: number[]} | null} curve
 */
/** @typedef {(share: number, megabytes: number) => void} Progress */

const SECONDS_ALLOWED = 5;
const LONGEST_CODE = 20000;
const FILES = Object.entries(LAB_FILES.python);
const TOTAL = FILES.reduce((sum, [, { size }]) => sum + size, 0);

/** @type {Record<string, Blob>} */
const blobs = {};
/** @type {Record<string, number>} */
const received = {};
/** @type {Set<Progress>} */
const listeners = new Set();
/** @type {Promise<Worker> | undefined} */
let starting;
/** @type {Worker | undefined} */
let ready;
/** Ends the run in progress, if there is one. @type {((message: string) => void) | undefined} */
let abort;

function reportProgress() {
  const share = Object.values(received).reduce((sum, bytes) => sum + bytes, 0) / TOTAL;
  for (const listener of listeners) listener(share, Math.ceil(TOTAL / 1e6));
}

/** @param {string} name @param {string} address */
async function download(name, address) {
  const response = await fetch(new URL(address, siteRoot()));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  received[name] = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received[name] += chunk.length;
      reportProgress();
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  if (blob.size !== LAB_FILES.python[name].size) throw new Error(`${name} is incomplete`);
  blobs[name] = blob;
}

/** @returns {Promise<Worker>} */
async function start() {
  // Every download is left to finish, so a retry fetches only what failed.
  await Promise.allSettled(
    FILES.filter(([name]) => !blobs[name]).map(([name, { address }]) => download(name, address)),
  );
  if (FILES.some(([name]) => !blobs[name])) throw new Error("A download failed.");
  const worker = new Worker(new URL(LAB_FILES.worker, siteRoot()), { type: "module" });
  worker.postMessage({ blobs });
  return new Promise((resolve, reject) => {
    const fail = () => {
      worker.terminate();
      reject(new Error("Python didn’t start."));
    };
    worker.onmessage = ({ data }) => (data.crashed ? fail() : resolve(worker));
    worker.onerror = fail;
  });
}

/** @param {Progress} [listener] called only if there is a wait */
export async function prepare(listener = () => {}) {
  if (ready) return;
  listeners.add(listener);
  reportProgress();
  starting ??= start();
  try {
    ready = await starting;
  } finally {
    starting = undefined;
    listeners.delete(listener);
  }
}

function restart() {
  ready?.terminate();
  ready = undefined;
  // A failure here is met, and reported, by the next run.
  prepare().catch(() => {});
}

/** @param {string} message @returns {Report} */
export const unjudged = (message) => ({ output: "", passed: null, message, curve: null });

export const stop = () => abort?.("Stopped, because another run began.");

/** Call `prepare` first. @param {string} source @param {string} name @param {string} checker @returns {Promise<Report>} */
export function run(source, name, checker) {
  return new Promise((resolve) => {
    if (source.length > LONGEST_CODE)
      return resolve(unjudged("That is too long to run: the limit is 20,000 characters."));
    if (!ready || abort)
      return resolve(unjudged("Another exercise is running. Try again when it has finished."));
    const end = () => {
      clearTimeout(timer);
      abort = undefined;
    };
    const giveUp = (/** @type {string} */ message) => {
      end();
      restart();
      resolve(unjudged(message));
    };
    const timer = setTimeout(
      giveUp,
      1000 * SECONDS_ALLOWED,
      `Stopped after ${SECONDS_ALLOWED} seconds. Look for a loop that never ends.`,
    );
    abort = giveUp;
    ready.onerror = null;
    ready.onmessage = ({ data }) => {
      if (data.crashed)
        return giveUp(
          "Python crashed or ran out of memory, and has been restarted. Your code is unchanged.",
        );
      end();
      // A worker never gives memory back.
      if (data.message.includes("MemoryError")) restart();
      resolve(data);
    };
    ready.postMessage({ source, name, checker });
  });
}
