// Quarto's preview watches its settings and the chapters, and can't be given a folder to watch.
import { existsSync, utimesSync, watch } from "node:fs";
import path from "node:path";

const ROOT = path.resolve(import.meta.dirname, "../../../..");
// Python's bytecode, and editors' hidden and backup files.
const NO_EDIT = /__pycache__|(^|[/\\])\.|~$/;
const isRendering = () => existsSync(path.join(ROOT, ".build/rendering"));
/** @type {ReturnType<typeof setInterval> | undefined} */
let waiting;

function touchSettings() {
  const now = new Date();
  utimesSync(path.join(ROOT, "_quarto.yml"), now, now);
}

/** Quarto takes a page to hold every edit made before its render ended, so it is told again. */
function touchAfterRender() {
  let idleSeconds = 0;
  clearInterval(waiting);
  waiting = setInterval(() => {
    if (isRendering() || ++idleSeconds < 3) return;
    clearInterval(waiting);
    touchSettings();
  }, 1000);
}

/** Pass off an edit in these folders as one to the settings. @param {string[]} folders */
export function followEdits(folders) {
  for (const folder of folders) {
    watch(path.join(ROOT, folder), { recursive: true }, (_event, file) => {
      if (NO_EDIT.test(file ?? "")) return;
      touchSettings();
      if (isRendering()) touchAfterRender();
    });
  }
}
