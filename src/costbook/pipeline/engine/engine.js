// The engine that Quarto runs for Python cells. It turns a chapter into a notebook and back with
// Quarto's own functions, and has __main__.py fill in the outputs.
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import process from "node:process";
import { followEdits, startNewState, whileCellsRun } from "./follow-edits.js";

const NAME = "costbook";
/** Quarto's API for engines, whose types are not on npm. @type {any} */
let quarto;

// An engine is the only code of ours that lives as long as the preview does.
const command = process.argv[2];
startNewState();
if (command === "preview") followEdits();

/** The chapter as a notebook, with its outputs. @param {any} options */
async function executedNotebook({ target, format, tempDir, resourceDir, cwd, params, quiet }) {
  if (!["render", "preview", "publish"].includes(command)) {
    throw new Error(
      `Quarto's command line has changed: "${command}" was read as its command. Use the Quarto ` +
        "in environment.yml, or update src/costbook/pipeline/engine/engine.js.",
    );
  }
  const notebook = await quarto.jupyter.quartoMdToJupyter(target.markdown.value, true);
  if (format.execute.enabled === false) return notebook;
  const input = path.join(tempDir, path.basename(target.source));
  await writeFile(input, JSON.stringify(notebook));
  const [cmd, ...args] = await quarto.jupyter.pythonExec(notebook.metadata.kernelspec);
  const request = { target: { source: target.source, input }, format, resourceDir, cwd, params };
  const { success } = await quarto.system.execProcess(
    {
      cmd,
      args: [...args, "-m", "costbook.pipeline.engine"],
      // As in Quarto's own engine, so that the user's choice of backend opens no window.
      env: { MPLBACKEND: "module://matplotlib_inline.backend_inline" },
      stdout: "piped",
    },
    JSON.stringify({ ...request, quiet }),
  );
  if (!success) throw new Error(); // The cell's error has been printed.
  return quarto.jupyter.fromJSON(await readFile(input, "utf8"));
}

/** @param {any} options */
async function execute(options) {
  const { format, target, tempDir } = options;
  const assets = quarto.jupyter.assets(target.input, format.pandoc.to);
  const notebook = await whileCellsRun(() => executedNotebook(options));
  const result = await quarto.jupyter.toMarkdown(notebook, {
    executeOptions: options,
    language: "python",
    assets,
    execute: format.execute,
    keepHidden: format.render["keep-hidden"],
    toHtml: quarto.format.isHtmlCompatible(format),
    figFormat: format.execute["fig-format"],
    figDpi: format.execute["fig-dpi"],
    figPos: format.render["fig-pos"],
  });
  return {
    engine: NAME,
    markdown: result.cellOutputs.map((/** @type {any} */ cell) => cell.markdown).join(""),
    supporting: [path.join(assets.base_dir, assets.supporting_dir)],
    filters: [],
    includes: quarto.jupyter.resultIncludes(tempDir, result.dependencies),
    preserve: result.htmlPreserve,
    postProcess: Object.keys(result.htmlPreserve ?? {}).length > 0,
  };
}

const launch = () => ({
  name: NAME,
  canFreeze: false, // Quarto's freezer notices an edit to the chapter's own file, and no other.
  canKeepSource: () => true,
  markdownForFile: async (/** @type {string} */ file) => quarto.mappedString.fromFile(file),
  partitionedMarkdown: async (/** @type {string} */ file) =>
    quarto.markdownRegex.partition(await readFile(file, "utf8")),
  /** @param {string} file @param {boolean} _quiet @param {{value: string}} markdown */
  target: async (file, _quiet, markdown) => ({
    source: file,
    input: file,
    markdown,
    metadata: quarto.markdownRegex.extractYaml(markdown.value),
  }),
  execute,
  dependencies: async () => ({ includes: {} }),
  postprocess: async (/** @type {any} */ options) =>
    quarto.text.postProcessRestorePreservedHtml(options),
});

export default {
  name: NAME,
  init(/** @type {any} */ api) {
    quarto = api;
  },
  defaultExt: ".qmd",
  defaultYaml: () => [],
  defaultContent: () => [],
  validExtensions: () => [],
  claimsFile: () => false,
  claimsLanguage: (/** @type {string} */ language) => language.toLowerCase() === "python",
  canFreeze: false,
  generatesFigures: true,
  launch,
};
