// One Python for the page, in a worker: getting it started, and starting it again.
import { siteRoot } from "../../shared/keys.js";
import {
  downloadAll,
  downloadModule,
  forget,
  progressOf,
  scriptAddress,
  stillToCome,
} from "./download.js";
import { SECONDS_TO_START, Trouble } from "./trouble.js";

/** @typedef {{worker: Worker, drawCurve: typeof import("./curve.js").drawCurve}} Engine */

const ENGINE = [
  "worker.js",
  "curve.js",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.tar",
];
const PACKAGES = ["numpy.tar", "costfn.tar"];
/** All of NumPy and the standard library that no exercise needs. */
const REST = "rest.tar";

/** @type {Promise<Engine> | undefined} */
let engine;
/** @type {"off" | "downloading" | "starting" | "ready"} */
let phase = "off";
let withRest = false;
/** The files that this start has to download. @type {string[]} */
let coming = [];

/** Fires "change" when the phase does. */
export const phases = new EventTarget();
export const engineState = () => ({ phase, withRest, ...progressOf(coming) });

/** @param {typeof phase} next */
function enter(next) {
  phase = next;
  phases.dispatchEvent(new Event("change"));
}

/** Start the engine. It then waits for the packages. @param {Record<string, Blob>} blobs */
function boot(blobs) {
  const worker = new Worker(scriptAddress(blobs["worker.js"]), { type: "module" });
  /** @type {Promise<Trouble | undefined>} */
  const outcome = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data.trouble && new Trouble(data.trouble, data.said));
    worker.onerror = ({ message }) => resolve(new Trouble("refused", message));
  });
  worker.postMessage({ engine: blobs, home: siteRoot().href });
  return { worker, outcome };
}

/** @param {Promise<Trouble | undefined>} outcome @returns {Promise<Trouble | undefined>} */
const inTime = (outcome) =>
  new Promise((resolve) => {
    outcome.then(resolve);
    setTimeout(resolve, 1000 * SECONDS_TO_START, new Trouble("slow"));
  });

/** @returns {Promise<Engine>} */
async function start() {
  if (!("WebAssembly" in window)) throw new Trouble("noWebAssembly");
  const packages = withRest ? [...PACKAGES, REST] : PACKAGES;
  coming = await stillToCome([...ENGINE, ...packages]);
  enter(coming.length ? "downloading" : "starting");
  // The engine has the link to itself, and then starts while the packages arrive.
  const { worker, outcome } = boot(await downloadAll(ENGINE));
  try {
    worker.postMessage({ packages: await downloadAll(packages) });
    enter("starting");
    const trouble = await inTime(outcome);
    // A file of the right size may still be damaged.
    if (trouble?.kind === "failed") [...ENGINE, ...packages].forEach(forget);
    if (trouble) throw trouble;
    const { drawCurve } = await downloadModule("curve.js");
    enter("ready");
    return { worker, drawCurve };
  } catch (problem) {
    worker.terminate();
    throw problem;
  }
}

/** Fails with a Trouble, and tries afresh when next called. */
export function prepare() {
  engine ??= start().catch((problem) => {
    engine = undefined;
    withRest = false; // Other code must still run without it.
    enter("off");
    throw problem instanceof Trouble ? problem : new Trouble("refused", String(problem));
  });
  return engine;
}

/** Killing the worker is the only interrupt that a static host allows. @param {Worker} worker */
export function restart(worker) {
  worker.terminate();
  engine = undefined;
  enter("starting");
  // A failure here is met, and reported, by the next run.
  prepare().catch(() => {});
}

/** For code that has asked for a module which isn't here yet. @param {Worker} worker */
export function restartWithRest(worker) {
  withRest = true;
  restart(worker);
}
