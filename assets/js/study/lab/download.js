// The lab's large files. Each is fetched once and kept; a download that goes quiet is given up.
import { siteRoot } from "../../shared/keys.js";
import { cachedCopy, keep, urlOf } from "./download-cache.js";
import { SECONDS_OF_SILENCE, Trouble } from "./trouble.js";

/** @type {Record<string, import("./download-cache.js").LabFile>} */
const FILES = JSON.parse(LAB_FILES);

/** @type {Map<string, Promise<Blob>>} */
const downloads = new Map();
/** @type {Map<string, AbortController>} */
const inFlight = new Map();
/** @type {Map<string, number>} */
const received = new Map();
/** Files whose stored copies can't be trusted. */
const suspect = new Set();
let watchdog = 0;

/** Fires "progress" as bytes arrive. */
export const network = new EventTarget();

/** One clock for all files, since a server may hold one back while it sends another. */
function noteActivity() {
  clearTimeout(watchdog);
  if (inFlight.size)
    watchdog = window.setTimeout(cancelDownloads, 1000 * SECONDS_OF_SILENCE, "stalled");
  network.dispatchEvent(new Event("progress"));
}

/** @param {"stopped" | "stalled"} reason */
export function cancelDownloads(reason) {
  for (const controller of inFlight.values()) controller.abort(new Trouble(reason));
}

/** Whether the site's list of files differs from this page's. @param {AbortSignal} signal */
const wasRedeployed = (signal) =>
  fetch(new URL("bundle/lab.json", siteRoot()), { cache: "no-store", signal })
    .then((response) => response.json())
    .then((files) => JSON.stringify(files) !== LAB_FILES)
    .catch(() => false);

/** @param {string} name @param {AbortSignal} signal */
async function fetchWhole(name, signal) {
  const { address, size } = FILES[name];
  const cache = suspect.has(name) ? "reload" : "default";
  const response = await fetch(urlOf(FILES[name]), { cache, signal }).catch(() => {
    throw new Trouble("unreachable");
  });
  const counter = new TransformStream({
    transform(chunk, controller) {
      received.set(name, (received.get(name) ?? 0) + chunk.length);
      noteActivity();
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counter)).blob().catch(() => {
    throw new Trouble("cut");
  });
  if (response.ok && blob.size === size) return blob;
  if (await wasRedeployed(signal)) throw new Trouble("updated");
  throw response.ok
    ? new Trouble("swapped", `${address}: ${blob.size} bytes, not ${size}`)
    : new Trouble("withheld", `${address}: error ${response.status}`);
}

/** Make the next download of a file go to the site. @param {string} name */
export function forget(name) {
  downloads.delete(name);
  received.delete(name);
  suspect.add(name);
}

/** @param {string} name */
async function begin(name) {
  const controller = new AbortController();
  inFlight.set(name, controller);
  noteActivity();
  try {
    const blob = await fetchWhole(name, controller.signal);
    keep(FILES[name], blob, Object.values(FILES)).catch(() => {});
    return blob;
  } catch (trouble) {
    forget(name);
    throw controller.signal.reason ?? trouble;
  } finally {
    inFlight.delete(name);
    noteActivity();
  }
}

/** Take up the copies kept from an earlier visit, and name the files still to come. @param {string[]} names */
export async function stillToCome(names) {
  const unseen = names.filter((name) => !downloads.has(name) && !suspect.has(name));
  await Promise.all(
    unseen.map(async (name) => {
      const blob = await cachedCopy(FILES[name]);
      if (blob) downloads.set(name, Promise.resolve(blob));
    }),
  );
  return names.filter((name) => inFlight.has(name) || !downloads.has(name));
}

/** Fails with a Trouble. @param {string} name */
function download(name) {
  const blob = downloads.get(name) ?? begin(name);
  downloads.set(name, blob);
  return blob;
}

/** When one fails the others go on, so a retry fetches only what is missing. @param {string[]} names @returns {Promise<Record<string, Blob>>} */
export const downloadAll = async (names) =>
  Object.fromEntries(await Promise.all(names.map(async (name) => [name, await download(name)])));

/** @param {string[]} names */
export function progressOf(names) {
  const total = names.reduce((sum, name) => sum + FILES[name].size, 0);
  const done = names.reduce((sum, name) => sum + (received.get(name) ?? 0), 0);
  return { done, total };
}

/** @param {Blob} blob */
export const scriptAddress = (blob) =>
  URL.createObjectURL(new Blob([blob], { type: "text/javascript" }));

/** A plain import() can't be timed or cancelled, and some browsers never retry one. @param {string} name */
export async function downloadModule(name) {
  await stillToCome([name]);
  return import(scriptAddress(await download(name))).catch((problem) => {
    throw new Trouble("refused", String(problem));
  });
}
