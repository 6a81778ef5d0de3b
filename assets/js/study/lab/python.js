// Running code: one run at a time, in the order asked, each within a time limit.
import { prepare, restart, restartWithRest } from "./engine.js";

/**
 * What costfn.lab.session takes and gives. `passed` is null when nothing was judged.
 * @typedef {{function: string, checker: string, source: string}} Code
 * @typedef {Code & {earlier: (Code & {label: string})[]}} Request
 * @typedef {{b: number, w: number[], yours: (number | null)[], reference: number[]}} Curve
 * @typedef {{caption: string, columns: string[], rows: string[][], total: string}} Worked
 * @typedef {{steps: [string, string[]][], ending: string}} Run
 * @typedef {object} Report
 * @property {string} output
 * @property {boolean | null} passed
 * @property {string} message
 * @property {number | null} [line]
 * @property {Worked | null} [worked]
 * @property {Run | null} [run]
 * @property {boolean} [causeFound]
 * @property {Curve | null} [curve]
 */

const SECONDS_ALLOWED = 5;
const LONGEST_CODE = 20000;
const STOPPED = "Stopped, as you asked.";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string} message @returns {Report} */
const unjudged = (message, output = "") => ({ output, passed: null, message });

/**
 * Gives no report if the code must be run again, once Python has the module that it asked for.
 * @param {Worker} worker @param {Request} request @param {AbortSignal} signal
 * @returns {Promise<Report | undefined>}
 */
function exchange(worker, request, signal) {
  return new Promise((resolve) => {
    let output = "";
    /** @param {Report | undefined} report @param {typeof restart} [replace] for a spent worker */
    function end(report, replace) {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
      worker.onmessage = null;
      replace?.(worker);
      resolve(report);
    }
    const giveUp = (/** @type {string} */ message) => end(unjudged(message, output), restart);
    const stop = () => giveUp(STOPPED);
    const timer = setTimeout(
      giveUp,
      1000 * SECONDS_ALLOWED,
      `Stopped after ${SECONDS_ALLOWED} seconds. Look for a loop that never ends.`,
    );
    signal.addEventListener("abort", stop);
    worker.onmessage = ({ data }) => {
      if (data.printed) output += data.printed;
      else if (data.wantsRest) end(undefined, restartWithRest);
      else if (data.trouble)
        giveUp("Python crashed or ran out of memory. The next run starts afresh.");
      // A worker never gives memory back.
      else end(data.report, data.report.outOfMemory ? restart : undefined);
    };
    worker.postMessage({ request });
  });
}

/**
 * Ends as soon as `signal` aborts. Fails with a Trouble if Python can't be had.
 * @param {Request} request @param {AbortSignal} signal @param {(running: boolean) => void} onChange
 * @returns {Promise<Report>}
 */
export function run(request, signal, onChange) {
  return new Promise((resolve, reject) => {
    if (request.source.length > LONGEST_CODE)
      return resolve(unjudged("That is too long to run: the limit is 20,000 characters."));
    const leaveQueue = () => resolve(unjudged(STOPPED));
    signal.addEventListener("abort", leaveQueue);
    async function takeTurn() {
      if (signal.aborted) return;
      const { worker } = await prepare();
      if (signal.aborted) return;
      signal.removeEventListener("abort", leaveQueue);
      onChange(true);
      const report = await exchange(worker, request, signal);
      if (report) return resolve(report);
      signal.addEventListener("abort", leaveQueue);
      onChange(false);
      await takeTurn();
    }
    // Waiting for Python before joining the queue lets one failure end every wait.
    prepare().then(() => {
      queue = queue.then(takeTurn).catch(reject);
    }, reject);
  });
}
