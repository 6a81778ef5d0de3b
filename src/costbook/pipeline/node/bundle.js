// Bundle the site's scripts and styles. JSON in and out: see src/costbook/pipeline/site/bundle.py.
import { hash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import { buildOptions, LIBRARIES } from "./libraries.js";

const { site, libraries, toolkits, pythonFiles } =
  /** @type {{site: string, libraries: string[], toolkits: Record<string, string[]>, pythonFiles: object}} */ (
    await json(process.stdin)
  );
const outdir = path.join(site, "bundle");
/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {Record<string, string>} */
const entries = {};
const packages = new Set(["pyodide"]);
const address = (/** @type {string} */ file) => `bundle/${path.basename(file)}`;

/** Every browser that runs the book reads WOFF2, so KaTeX's older formats are left out. @type {import("esbuild").Plugin} */
const woff2Only = {
  name: "woff2-only",
  setup: (builder) =>
    builder.onLoad({ filter: /katex\.css$/ }, async (file) => ({
      contents: (await readFile(file.path, "utf8")).replace(
        /,\s*url\([^)]+\.(woff|ttf)\) format\([^)]+\)/g,
        "",
      ),
      loader: "css",
    })),
};

/** @param {string} name @param {import("esbuild").BuildOptions} options */
async function bundle(name, options) {
  const { metafile, outputFiles } = await build({
    bundle: true,
    format: "esm",
    target: ["es2022", "chrome114", "firefox125", "safari17"],
    minify: true,
    legalComments: "none",
    entryNames: `${name}-[hash]`,
    loader: { ".woff2": "file" },
    plugins: [woff2Only],
    outdir,
    ...options,
    metafile: true,
    write: false,
  });
  for (const file of outputFiles) files.set(path.basename(file.path), file.contents);
  for (const input of Object.keys(metafile.inputs)) {
    const found = input.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/);
    if (found) packages.add(found[1]);
  }
  const [file, output] =
    Object.entries(metafile.outputs).find(([key]) => path.basename(key).startsWith(`${name}-`)) ??
    [];
  entries[name] = address(file ?? "");
  return { address: entries[name], imports: output?.imports ?? [] };
}

/** A page is sent only the figures that it uses. @param {string} page */
async function bundleToolkit(page) {
  const contents = `export { ${toolkits[page]} } from "./assets/js/figures/toolkit.js"`;
  const bundled = await bundle("toolkit", {
    stdin: { contents, resolveDir: "." },
    define: { OWN_DATA_SCRIPT: JSON.stringify(path.basename(entries["own-data"])) },
  });
  return [page, bundled.address];
}

// Every page has the first, and asks for the others only if it needs them.
const SHEETS = ["site", "content", "options", "lab", "five-steps"];
// The lab downloads these itself, so each must be whole in one file.
const LAB_SCRIPTS = ["editor", "curve", "worker"];

await Promise.all([
  ...LAB_SCRIPTS.map((name) =>
    bundle(name, { entryPoints: [`assets/js/study/lab/${name}.js`], external: ["node:*", "ws"] }),
  ),
  bundle("own-data", { entryPoints: ["assets/js/figures/own-data/dialog.js"] }),
  ...SHEETS.map((name) => bundle(name, { entryPoints: [`assets/styles/${name}.css`] })),
  bundle("review_css", { entryPoints: ["assets/styles/review.css"] }),
  bundle("maths", { entryPoints: [".build/maths.css"] }),
  ...libraries.map(async (name) => {
    const { sheet } = LIBRARIES[name];
    if (sheet) await bundle(`${name}_css`, { entryPoints: [sheet] });
    await bundle(name, buildOptions(LIBRARIES[name], entries[`${name}_css`]));
  }),
]);
const pageToolkits = await Promise.all(Object.keys(toolkits).map(bundleToolkit));
const labScripts = LAB_SCRIPTS.map((name) => {
  const script = files.get(path.basename(entries[name])) ?? "";
  const about = { address: entries[name], size: script.length, digest: hash("sha256", script) };
  return [`${name}.js`, about];
});
const labFiles = JSON.stringify({ ...Object.fromEntries(labScripts), ...pythonFiles });
// The one name without a hash: an open page reads it to learn that the site has changed.
files.set("lab.json", Buffer.from(labFiles));
const { imports } = await bundle("page", {
  entryPoints: ["assets/js/page.js"],
  splitting: true,
  // What loads later then shares one chunk with the page, where it would have split it into ten.
  inject: ["./assets/js/page.js"],
  define: { LAB_FILES: JSON.stringify(labFiles) },
});
const early = await build({
  entryPoints: ["assets/js/site/early.js"],
  bundle: true,
  minify: true,
  write: false,
});

await mkdir(outdir, { recursive: true });
const existing = await readdir(outdir);
for (const name of existing) {
  if (!files.has(name)) await rm(path.join(outdir, name), { recursive: true });
}
for (const [name, contents] of files) {
  const file = path.join(outdir, name);
  if (!existing.includes(name) || !(await readFile(file)).equals(contents))
    await writeFile(file, contents);
}
process.stdout.write(
  JSON.stringify({
    entries,
    toolkits: Object.fromEntries(pageToolkits),
    early: early.outputFiles[0].text,
    preloads: imports.filter(({ kind }) => kind === "import-statement").map((i) => address(i.path)),
    fonts: [...files.keys()]
      .filter((name) => name.startsWith("text-"))
      .sort()
      .map(address),
    packages: [...packages].sort(),
  }),
);
