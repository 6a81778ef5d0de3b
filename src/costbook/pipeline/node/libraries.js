// The modules that OJS cells load on demand. Each is bundled only if some page may need it.
import path from "node:path";

// Notebook Kit's own entry point brings its whole library, so each piece is taken by its path.
const KIT = "./node_modules/@observablehq/notebook-kit/dist/src/runtime/stdlib";
const OURS = "./assets/js/figures";

/** @typedef {{code: string, sheet?: string}} Library `code` declares `value`; `sheet` is its CSS */

/** The standard names that a cell may use. @type {Record<string, Library>} */
export const NAMES = {
  d3: { code: 'import * as value from "d3"' },
  Plot: { code: 'import * as value from "@observablehq/plot"' },
  Inputs: {
    code: 'import * as value from "@observablehq/inputs"',
    sheet: "assets/styles/ojs-inputs.css",
  },
  htl: { code: 'import * as value from "htl"' },
  html: { code: 'import { html as value } from "htl"' },
  svg: { code: 'import { svg as value } from "htl"' },
  md: { code: `import { md as value } from "${KIT}/md.js"` },
  tex: { code: `import { tex as value } from "${OURS}/ojs-tex.js"`, sheet: ".build/maths.css" },
  FileAttachment: { code: `import { FileAttachment as value } from "${KIT}/fileAttachment.js"` },
  transpose: { code: `import { transpose as value } from "${OURS}/ojs-transpose.js"` },
  width: {
    code: `import { width } from "${KIT}/generators/width.js";
      const value = width(document.querySelector("main"))`,
  },
  now: { code: `import { now } from "${KIT}/generators/now.js"; const value = now()` },
  DOM: { code: `import * as value from "${KIT}/dom/index.js"` },
  Generators: { code: `import * as value from "${KIT}/generators/index.js"` },
  Promises: { code: `import * as value from "${KIT}/promises/index.js"` },
};

/** @type {Record<string, Library>} */
export const LIBRARIES = {
  ...NAMES,
  mutator: { code: `import { Mutator as value } from "${KIT}/mutable.js"` },
  stage: {
    code: `import { stageSize as value } from "${OURS}/ojs-stage.js"`,
    sheet: "assets/styles/ojs-stage.css",
  },
  inspector: {
    code: 'import { Inspector as value } from "@observablehq/inspector"',
    sheet: "assets/styles/ojs-inspector.css",
  },
};

/** Notebook Kit imports its file readers from a CDN. We serve the CSV one. @type {import("esbuild").Plugin} */
const noCdn = {
  name: "no-cdn",
  setup(builder) {
    builder.onResolve({ filter: /^https:/ }, (file) =>
      file.path.includes("/d3-dsv/")
        ? builder.resolve("d3-dsv", { kind: file.kind, resolveDir: "." })
        : { path: "reader", namespace: "absent" },
    );
    builder.onLoad({ filter: /^/, namespace: "absent" }, () => ({
      contents: 'module.exports = {}; throw new Error("The book can’t read this kind of file.")',
    }));
  },
};

/** Notebook Kit's highlighter, for code inside `md`, throws on JavaScript. @type {import("esbuild").Plugin} */
const plainCode = {
  name: "plain-code",
  setup: (builder) =>
    builder.onLoad({ filter: /stdlib.highlight\.js$/ }, () => ({
      contents: "export function highlight() {}",
    })),
};

/**
 * How to bundle a library. Its default export waits for its style sheet, if it has one.
 * @param {Library} library @param {string} [sheet] that sheet's address, once bundled
 * @returns {import("esbuild").BuildOptions}
 */
export function buildOptions({ code }, sheet) {
  const exported = sheet
    ? `import { loadSheet } from "${OURS}/ojs-sheet.js";
       export default loadSheet(new URL("${path.basename(sheet)}", import.meta.url)).then(() => value)`
    : "export default value";
  return {
    stdin: { contents: `${code};\n${exported}`, resolveDir: "." },
    splitting: true,
    plugins: [noCdn, plainCode],
  };
}
