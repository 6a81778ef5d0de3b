// An exercise in use: its editor, its buttons and its results.

import { curvePanel } from "../../figures/panels/curve.js";
import { find } from "../../site/dom.js";
import { codeOf, replaceCode, saveCode } from "../progress/code.js";
import { watch } from "../progress/store.js";
import { recordTry } from "../progress/tasks.js";
import { giveFeedback } from "../questions/feedback.js";
import { createEditor } from "./editor.js";
import { prepare, run, stop, unjudged } from "./python.js";

/** @param {HTMLElement} exercise */
function curveDisplay(exercise) {
  const [box, panel] = [find(exercise, ".lab-curve"), curvePanel()];
  panel.node.ariaLabel = "Your cost against w, dashed, over the true cost, on the six houses";
  box.append(panel.node);
  return (/** @type {import("./python.js").Report["curve"]} */ curve) => {
    box.hidden = !curve;
    if (!curve) return;
    const { w, b, yours, reference } = curve;
    const heights = [0, ...reference, ...yours.filter((J) => J !== null)];
    panel.update({
      x: [w[0], w[w.length - 1]],
      y: [Math.min(...heights), 1.05 * Math.max(...heights)],
      title: `six houses, b = ${b}`,
      curve: reference.map((J, index) => [w[index], J]),
      yours: yours.map((J, index) => [w[index], J]),
    });
  };
}

/** @param {HTMLElement} exercise @returns {(action: string) => void} */
export function openWorkbench(exercise) {
  const { id, dataset } = exercise;
  const starter = dataset.starter ?? "";
  const saved = () => codeOf(id, starter);
  const editor = createEditor(find(exercise, ".code-box"), {
    code: saved().code,
    label: `Python code for ${exercise.ariaLabel}`,
    change: (code) => code === saved().code || saveCode(id, code),
    check: () => execute(true),
  });
  const [printed, bar] = [
    find(exercise, ".printed"),
    find(exercise, "progress", HTMLProgressElement),
  ];
  const stopButton = find(exercise, "[name=stop]", HTMLButtonElement);
  const showCurve = curveDisplay(exercise);
  let latestRun = 0;
  watch(() => editor.show(saved().code));

  /** @returns {Promise<boolean>} whether Python is ready */
  async function getReady() {
    let announced = false;
    try {
      await prepare((share, megabytes) => {
        Object.assign(bar, { hidden: false, value: share });
        if (!announced)
          giveFeedback(
            exercise,
            "plain",
            "",
            `Getting Python ready (up to ${megabytes} MB, once). You can type meanwhile.`,
          );
        announced = true;
      });
      if (announced) giveFeedback(exercise, "plain", "", "Python is ready.");
      return true;
    } catch {
      giveFeedback(
        exercise,
        "wrong",
        "Python couldn’t be downloaded.",
        "Check your connection, then press Run or Check to try again.",
      );
      return false;
    } finally {
      bar.hidden = true;
    }
  }

  /** @param {import("./python.js").Report} report */
  function showReport({ output, passed, message, curve }) {
    Object.assign(printed, { hidden: !output, textContent: output });
    showCurve(curve);
    if (passed === null)
      giveFeedback(
        exercise,
        "plain",
        "",
        message ||
          (output ? "Your code ran, and printed this:" : "Your code ran, and printed nothing."),
      );
    else
      giveFeedback(exercise, passed ? "right" : "wrong", passed ? "Passed." : "Not yet.", message);
  }

  /** @param {boolean} checking */
  async function execute(checking) {
    const thisRun = ++latestRun;
    stopButton.disabled = false;
    stop();
    if ((await getReady()) && thisRun === latestRun) {
      giveFeedback(exercise, "plain", "", "Running…");
      const report = await run(
        saved().code,
        dataset.function ?? "",
        checking ? (dataset.checker ?? "") : "",
      );
      if (thisRun === latestRun) showReport(report);
      if (checking && report.passed !== null) recordTry(id, report.passed);
    }
    if (thisRun === latestRun) finish();
  }

  function finish() {
    if (document.activeElement === stopButton) find(exercise, "[name=run]").focus();
    stopButton.disabled = true;
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    edit() {
      editor.focus();
      if (!latestRun) getReady();
    },
    run: () => execute(false),
    check: () => execute(true),
    stop() {
      latestRun++;
      stop();
      finish();
      showReport(unjudged("Stopped. Your code is unchanged."));
    },
    reset() {
      replaceCode(id, starter, starter);
      showReport(unjudged("Back to the starting code."));
    },
    undo() {
      replaceCode(id, saved().earlier.at(-1) ?? starter, starter);
      giveFeedback(exercise, "plain", "", "Your earlier code is back.");
      editor.focus();
    },
  };
  return (action) => actions[action]();
}
