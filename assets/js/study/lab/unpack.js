// Undo what src/costbook/pipeline/lab/archives.py did.
import { parseTar } from "nanotar";
import { XzReadableStream } from "xz-decompress";
import { info } from "../../../../node_modules/pyodide/pyodide-lock.json";

export const LIBRARY = `/lib/python${info.python.split(".", 2).join(".")}`;

/** Read by hand, since a Response would hide the cause of a failure. @param {Blob} blob */
export async function decompress(blob) {
  const reader = new XzReadableStream(blob.stream()).getReader();
  const chunks = [];
  for (let next = await reader.read(); !next.done; next = await reader.read())
    chunks.push(next.value);
  return new Blob(/** @type {BlobPart[]} */ (chunks));
}

/** @param {import("pyodide").PyodideAPI["FS"]} FS @param {Blob} archive */
export async function install(FS, archive) {
  for (const { name, data } of parseTar(await (await decompress(archive)).arrayBuffer())) {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, data ?? "");
  }
}
