// Run a script from ../lab/pyodide/ on the lab's own Python. JSON in and out: see lab/library.py.
import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { script, archives, given } =
  /** @type {{script: string, archives: string[], given: unknown}} */ (await json(process.stdin));
// With a fixed seed, every build gives the same bytes, and so the same file names.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" }, stdout: console.error });
const extractDir = python.runPython("import site; site.getsitepackages()[0]");
for (const archive of archives)
  python.unpackArchive(new Uint8Array(Buffer.from(archive, "base64")), "zip", { extractDir });
python.runPython(await readFile(script, "utf8"));
try {
  process.stdout.write(python.globals.get("main")(JSON.stringify(given)));
} catch (problem) {
  // Left uncaught, it would be printed under a line of Pyodide's that is a megabyte long.
  console.error(String(problem));
  process.exitCode = 1;
}
