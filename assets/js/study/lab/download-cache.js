// Copies of the lab's files for a later visit. A host may let the browser's own cache keep them for
// only minutes. They are apart from saved work, and any failure here just means a download.
import { keyPrefix, siteRoot } from "../../shared/keys.js";

/** The address is relative to the site's root. @typedef {{address: string, size: number, digest: string}} LabFile */

// Some browsers count saved work against the same quota. This is more than it can grow to.
const BYTES_LEFT_FREE = 20e6;
const SECONDS_TO_READ = 5;

const shelf = () => caches.open(`${keyPrefix()}python`);
export const urlOf = (/** @type {LabFile} */ file) => new URL(file.address, siteRoot()).href;

/** @param {Blob} blob @param {LabFile} file */
async function isIntact(blob, { digest }) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") === digest;
}

/** @param {LabFile} file */
async function read(file) {
  const blob = await (await (await shelf()).match(urlOf(file)))?.blob();
  // In memory, it outlasts the stored copy, which another tab may delete.
  const copy = blob && new Blob([await blob.arrayBuffer()]);
  return copy && (await isIntact(copy, file)) ? copy : undefined;
}

/** @param {LabFile} file @returns {Promise<Blob | undefined>} */
export const cachedCopy = (file) =>
  new Promise((resolve) => {
    read(file).then(resolve, () => resolve(undefined));
    setTimeout(() => resolve(undefined), 1000 * SECONDS_TO_READ);
  });

/** Also drops every copy that isn't one of `current`. @param {LabFile} file @param {Blob} blob @param {LabFile[]} current */
export async function keep(file, blob, current) {
  const [cache, wanted] = [await shelf(), current.map(urlOf)];
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage - blob.size > BYTES_LEFT_FREE && (await isIntact(blob, file)))
    await cache.put(urlOf(file), new Response(blob));
}
