// Pyodide, started from files that the page has already downloaded.
import { loadPyodide } from "pyodide";
import { info } from "../../../../node_modules/pyodide/pyodide-lock.json";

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

/**
 * @param {{blobs: Record<string, Blob>, home: string}} files
 * @returns {Promise<(request: string, onPrint: (text: string) => void) => string>}
 */
async function start({ blobs, home }) {
  self.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    if (!blobs[name]) throw new TypeError("Code in the lab can’t use the network.");
    return new Response(blobs[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const glue = URL.createObjectURL(
    new Blob([blobs["pyodide.asm.mjs"]], { type: "text/javascript" }),
  );
  const python = await loadPyodide({
    indexURL: home,
    createPyodideModule: (await import(glue)).default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
  });
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const name of ["numpy.zip", "costfn.zip"])
    python.unpackArchive(await blobs[name].arrayBuffer(), "zip", { extractDir });
  return python.pyimport("costfn.lab.session").run_as_json;
}

/** @type {Awaited<ReturnType<typeof start>>} */
let run;
self.onmessage = async ({ data }) => {
  try {
    if (data.blobs) {
      run = await start(data);
      return self.postMessage({});
    }
    const onPrint = (/** @type {string} */ printed) => printed && self.postMessage({ printed });
    self.postMessage({ report: JSON.parse(run(JSON.stringify(data.request), onPrint)) });
  } catch (problem) {
    report("failed", problem);
  }
};
