// Pyodide, started from files that the page has already downloaded.
import { loadPyodide } from "pyodide";
import { info } from "../../../../node_modules/pyodide/pyodide-lock.json";
import { decompress, install, LIBRARY } from "./unpack.js";

/** @typedef {import("pyodide").PyodideAPI} Python */
/** @typedef {Record<string, Blob>} Blobs */

const MEMORY_LIMIT = 400 * 2 ** 20;
const WASM_PAGE = 2 ** 16;

// Left alone, memory grows until a phone kills the tab. Refused, Python raises MemoryError.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * WASM_PAGE > MEMORY_LIMIT)
    throw new RangeError("Out of memory");
  return grow.call(this, pages);
};

/** @param {"refused" | "failed"} trouble @param {unknown} problem */
const report = (trouble, problem) =>
  self.postMessage({ trouble, said: String(problem).trim().split("\n").at(-1) });

// Pyodide only logs a module that the browser refuses, and then waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) => {
  const outcome = instantiateStreaming(...given);
  outcome.catch((problem) => report("refused", problem));
  return outcome;
};
self.onunhandledrejection = ({ reason }) => report("failed", reason);

/** @param {Blobs} blobs @param {string} home */
async function startEngine(blobs, home) {
  const served = new Map([
    ["pyodide.asm.wasm", await decompress(blobs["pyodide.asm.wasm"])],
    // The library comes in parts, which can share a folder but not a zip.
    ["python_stdlib.zip", new Blob()],
  ]);
  self.fetch = async (address) => {
    const body = served.get(String(address).split("/").pop() ?? "");
    if (!body) throw new TypeError("Code in the lab can’t use the network.");
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
  const glue = new Blob([await decompress(blobs["pyodide.asm.mjs"])], { type: "text/javascript" });
  return loadPyodide({
    indexURL: home,
    createPyodideModule: (await import(URL.createObjectURL(glue))).default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    env: { PYTHONPATH: LIBRARY },
    fsInit: (FS) => install(FS, blobs["python_stdlib.tar"]),
  });
}

/** @param {Python} python @param {Blobs} packages @returns {Promise<(request: string, onPrint: (text: string) => void) => string>} */
async function startSession(python, packages) {
  for (const archive of Object.values(packages)) await install(python.FS, archive);
  const session = python.pyimport("costfn.lab.session");
  if (!packages["rest.tar"]) {
    const deferred = python.FS.readFile(`${LIBRARY}/deferred.txt`, { encoding: "utf8" });
    session.watch_imports(deferred, () => self.postMessage({ wantsRest: true }));
  }
  return session.run_as_json;
}

/** @type {Promise<Python>} */
let engine;
/** @type {Awaited<ReturnType<typeof startSession>>} */
let run;
// The page sends the engine, then the packages, then any number of requests.
self.onmessage = async ({ data }) => {
  try {
    if (data.engine) {
      engine = startEngine(data.engine, data.home);
      await engine;
    } else if (data.packages) {
      run = await startSession(await engine, data.packages);
      self.postMessage({});
    } else {
      const onPrint = (/** @type {string} */ printed) => printed && self.postMessage({ printed });
      self.postMessage({ report: JSON.parse(run(JSON.stringify(data.request), onPrint)) });
    }
  } catch (problem) {
    report(problem instanceof WebAssembly.CompileError ? "refused" : "failed", problem);
  }
};
