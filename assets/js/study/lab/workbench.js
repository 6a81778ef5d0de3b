// What an exercise's buttons do.
import { find } from "../../shared/dom.js";
import { codeOf, replaceCode } from "../progress/code.js";
import { watch } from "../progress/store.js";
import { recordTry } from "../progress/tasks.js";
import { cancelDownloads, downloadModule, network } from "./download.js";
import { engineState, phases, prepare } from "./engine.js";
import { run } from "./python.js";
import { requestFor } from "./request.js";
import { results } from "./results.js";
import { statusLine } from "./status.js";
import { versionList } from "./versions.js";

/** @typedef {ReturnType<typeof import("./code-box.js").codeBox>} CodeBox */

/** @param {HTMLElement} exercise @param {CodeBox} box @returns {(action: string) => void} */
export function openWorkbench(exercise, box) {
  const { id } = exercise;
  const starter = exercise.dataset.starter ?? "";
  /** @type {Awaited<ReturnType<CodeBox["upgrade"]>> | undefined} */
  let editor;
  /** The Run or Check that is under way. @type {{stopper: AbortController, started: boolean} | undefined} */
  let job;
  let [preparing, wasReset, lastCode] = [false, false, ""];
  const editorLine = find(exercise, ".editor-status");
  const shown = results(exercise, (line) => editor?.mark(line));
  const [showVersions, setStatus] = [versionList(exercise, bringBack), statusLine(exercise)];

  function showStatus() {
    if (job) setStatus(job.started ? "running" : "queued");
    else setStatus(preparing ? "preparing" : "idle");
  }

  async function getEditor() {
    editor ??= await box.upgrade((await downloadModule("editor.js")).createEditor);
    editorLine.textContent = "";
    shown.refresh();
  }

  /** @param {import("./trouble.js").Trouble} trouble */
  function doWithoutEditor({ kind, message, wayOn }) {
    const words = `You can type, but the full editor didn’t load. ${message} `;
    editorLine.replaceChildren(words, ...(kind === "updated" ? wayOn() : ["Edit tries again."]));
  }

  async function getPython() {
    preparing = true;
    const ready = prepare();
    showStatus();
    await ready.catch(shown.explain);
    preparing = false;
    showStatus();
  }

  /** @param {boolean} checking */
  async function execute(checking) {
    job?.stopper.abort();
    const mine = { stopper: new AbortController(), started: false };
    job = mine;
    getEditor().catch(() => {}); // Wanted only to mark a line.
    getPython();
    const request = requestFor(exercise, checking);
    const report = await run(request, mine.stopper.signal, (running) => {
      mine.started = running;
      showStatus();
    }).catch(shown.explain);
    if (job !== mine) return;
    job = undefined;
    showStatus();
    if (!report) return;
    shown.show(request, report);
    if (checking && report.passed !== null) recordTry(id, report.passed);
  }

  /** Any run is of the old code, so it is dropped. @param {string} code @param {string} words */
  function replace(code, words) {
    job?.stopper.abort();
    job = undefined;
    replaceCode(id, code, starter);
    const kept = codeOf(id, starter).earlier.length > 0;
    shown.say(kept ? `${words} Your other code is under Earlier versions.` : words);
    showStatus();
  }

  /** @param {string} code */
  function bringBack(code) {
    wasReset = false;
    replace(code, "Your earlier code is back.");
    find(exercise, "[name=edit]").focus();
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    edit() {
      if (!editor) editorLine.textContent = "Loading the editor. You can type meanwhile.";
      // The editor goes first, so that it doesn't share a slow link with Python.
      getEditor().then(getPython, doWithoutEditor);
    },
    run: () => execute(false),
    check: () => execute(true),
    stop: () =>
      engineState().phase === "downloading" ? cancelDownloads("stopped") : job?.stopper.abort(),
    reset() {
      wasReset = true;
      replace(starter, "Back to the starting code.");
    },
    undo: () => codeOf(id, starter).earlier.slice(-1).forEach(bringBack),
  };

  watch(() => {
    const { code, earlier } = codeOf(id, starter);
    if (code !== lastCode || !earlier.length) shown.withdraw("code");
    lastCode = code;
    shown.refresh();
    showVersions(earlier);
    find(exercise, "[name=undo]").hidden = !earlier.length || !(wasReset || code === starter);
  });
  network.addEventListener("progress", showStatus);
  phases.addEventListener("change", () => {
    if (engineState().phase !== "off") shown.withdraw("python");
    showStatus();
  });
  return (action) => {
    showStatus();
    actions[action]();
  };
}
