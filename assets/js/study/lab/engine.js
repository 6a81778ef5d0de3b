// One Python for the page, in a worker: getting it started, and starting it again.
import { siteRoot } from "../../site/keys.js";
import { download, downloadModule, FILES, forget, progressOf, scriptAddress } from "./download.js";
import { SECONDS_TO_START, Trouble } from "./trouble.js";

/** @typedef {{worker: Worker, drawCurve: typeof import("./curve.js").drawCurve}} Engine */

const NEEDED = Object.keys(FILES).filter((name) => name !== "editor.js");

/** @type {Promise<Engine> | undefined} */
let engine;
/** @type {"off" | "downloading" | "starting" | "ready"} */
let phase = "off";

/** Fires "change" when the phase does. */
export const phases = new EventTarget();
export const engineState = () => ({ phase, ...progressOf(NEEDED) });

/** @param {typeof phase} next */
function enter(next) {
  phase = next;
  phases.dispatchEvent(new Event("change"));
}

/** @param {Record<string, Blob>} blobs @returns {Promise<Worker>} */
function boot(blobs) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(scriptAddress(blobs["worker.js"]), { type: "module" });
    const timer = setTimeout(() => settle(new Trouble("slow")), 1000 * SECONDS_TO_START);
    /** @param {Trouble} [trouble] */
    function settle(trouble) {
      clearTimeout(timer);
      worker.onmessage = worker.onerror = null;
      if (!trouble) return resolve(worker);
      worker.terminate();
      // A file of the right size may still be damaged.
      if (trouble.kind === "failed") NEEDED.forEach(forget);
      reject(trouble);
    }
    worker.onmessage = ({ data }) => settle(data.trouble && new Trouble(data.trouble, data.said));
    worker.onerror = ({ message }) => settle(new Trouble("refused", message));
    worker.postMessage({ blobs, home: siteRoot().href });
  });
}

/** @returns {Promise<Engine>} */
async function start() {
  if (!("WebAssembly" in window)) throw new Trouble("noWebAssembly");
  // When one file fails the others go on, so a retry fetches only what is missing.
  const arriving = NEEDED.map(async (name) => [name, await download(name)]);
  if (progressOf(NEEDED).active) enter("downloading");
  const blobs = Object.fromEntries(await Promise.all(arriving));
  enter("starting");
  const { drawCurve } = await downloadModule("curve.js");
  const worker = await boot(blobs);
  enter("ready");
  return { worker, drawCurve };
}

/** Fails with a Trouble, and tries afresh when next called. */
export function prepare() {
  engine ??= start().catch((problem) => {
    engine = undefined;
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
