// Quarto's preview watches its settings and the chapters, and can't be given a folder to watch.
// Deno's own watcher doesn't say where a file is, so the project is listed a few times a second.
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import process from "node:process";

const ROOT = path.resolve(import.meta.dirname, "../../../..");
const SETTINGS = path.join(ROOT, "_quarto.yml");
// What a render or an install writes, and editors' hidden and backup files.
const GENERATED = /^(\..*|_site|node_modules|site_libs|__pycache__|.*_files|.*~)$/;
const PROSE = /\.(q?md|quarto_ipynb)\b/;
const PAGE = /\.(html|typ|pdf)$/;
const isRendering = () => existsSync(path.join(ROOT, ".build/rendering"));
/** @type {ReturnType<typeof setInterval> | undefined} */
let waiting;
/** The project as it was last listed. Only the preview has one. @type {Set<string> | undefined} */
let known;
let cellsRunning = false;
let mayRenderAgain = true;

/** The build's scripts inherit this name, and keep results only while it stays the same. */
export function startNewState() {
  process.env.COSTBOOK_STATE = randomUUID();
}

/** Each file that a cell might read, with when it changed. @param {string} folder @returns {string[]} */
function filesIn(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (GENERATED.test(entry.name) || PROSE.test(entry.name) || file === SETTINGS) return [];
    if (entry.isDirectory()) return filesIn(file);
    // Quarto writes a page beside its source, and then moves it.
    if (PAGE.test(file) && existsSync(file.replace(PAGE, ".qmd"))) return [];
    return `${file}\n${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`;
  });
}

/** A file that has been added, changed or removed since the last look, if there is one. */
function changedFile() {
  const before = known;
  if (!before) return undefined;
  try {
    const now = new Set(filesIn(ROOT));
    const changed = [...now, ...before].find((file) => !(now.has(file) && before.has(file)));
    known = now;
    if (changed) startNewState();
    return changed?.split("\n")[0];
  } catch {
    return undefined; // A folder went while it was being listed. The next look will show it.
  }
}

/** Pass off an edit as one to the settings. */
function renderAgain() {
  const touchSettings = () => utimesSync(SETTINGS, new Date(), new Date());
  touchSettings();
  if (!isRendering()) return;
  // Quarto takes a page to hold every edit made before its render ended, so it is told again.
  let idleSeconds = 0;
  clearInterval(waiting);
  waiting = setInterval(() => {
    if (isRendering() || ++idleSeconds < 3) return;
    clearInterval(waiting);
    touchSettings();
  }, 1000);
}

function lookForEdits() {
  if (cellsRunning || !changedFile()) return;
  mayRenderAgain = true;
  renderAgain();
}

/**
 * A change made meanwhile earns one more render. Without that limit, a cell that writes a file
 * would set off renders for ever.
 * @template T @param {() => Promise<T>} runCells
 */
export async function whileCellsRun(runCells) {
  lookForEdits();
  cellsRunning = true;
  try {
    return await runCells();
  } finally {
    cellsRunning = false;
    const file = changedFile();
    if (file && mayRenderAgain) renderAgain();
    else if (file)
      console.error(`${file} changed while cells ran. If that was you, save it again.`);
    mayRenderAgain = !file;
  }
}

export function followEdits() {
  known = new Set(filesIn(ROOT));
  const keepLooking = () => {
    const start = performance.now();
    lookForEdits();
    // Less often in a very large project, so that looking never takes much of the time.
    setTimeout(keepLooking, 250 + 10 * (performance.now() - start));
  };
  keepLooking();
}
