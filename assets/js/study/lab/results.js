// What shows under an exercise: the last run's result, or a notice. Neither outlives its truth.
import { element, find } from "../../shared/dom.js";
import { giveFeedback } from "../questions/feedback.js";
import { prepare } from "./engine.js";
import { runList, workedTable } from "./failing-case.js";
import { changedSince } from "./request.js";

/** @typedef {import("./python.js").Report} Report @typedef {import("./python.js").Request} Request */

/** @param {HTMLElement} exercise @param {(line: number | null) => void} mark */
export function results(exercise, mark) {
  const [feedback, note, tables, printed, plot] = [
    ".feedback",
    ".out-of-date",
    ".worked",
    ".printed",
    ".lab-curve",
  ].map((selector) => find(exercise, selector));
  const [shownRun, others] = [".shown-run", ".other-runs"].map(
    (selector) => /** @type {HTMLDetailsElement} */ (find(exercise, selector)),
  );
  /** @type {{request: Request, report: Report} | undefined} */
  let result;
  /** What the feedback is about, if not a result. @type {"code" | "python" | undefined} */
  let subject;

  /** Call when any code may have changed. */
  function refresh() {
    const changed = result && changedSince(exercise, result.request);
    const button = result?.request.checker ? "Check" : "Run";
    const words = changed ? `Out of date: ${changed} has changed. Press ${button} again.` : "";
    if (note.textContent !== words) note.textContent = words;
    exercise.toggleAttribute("data-out-of-date", Boolean(changed));
    mark(changed ? null : (result?.report.line ?? null));
  }

  function clear() {
    [result, subject] = [undefined, undefined];
    feedback.replaceChildren();
    for (const part of [shownRun, others, printed, plot]) part.hidden = true;
    refresh();
  }

  /** @param {Request} request @param {Report} report */
  async function show(request, report) {
    const { output, passed, message, worked, run, causeFound, curve } = report;
    [result, subject] = [{ request, report }, undefined];
    Object.assign(printed, { hidden: !output, textContent: output });
    // A reader who has opened the run is probably following it from one try to the next.
    shownRun.open = !causeFound || (shownRun.open && !shownRun.hidden);
    shownRun.hidden = !run;
    tables.replaceChildren(run ? runList(run) : "", worked ? workedTable(worked) : "");
    // These come from other numbers than the failing case's, so beside it they are folded away.
    Object.assign(others, { hidden: !output && !curve, open: !run });
    find(others, "summary").hidden = !run;
    plot.hidden = !curve;
    refresh();
    const ran = output ? "Your code ran." : "Your code ran, and printed nothing.";
    if (passed === null) giveFeedback(exercise, "plain", "", message || ran);
    else
      giveFeedback(exercise, passed ? "right" : "wrong", passed ? "Passed." : "Not yet.", message);
    if (curve) (await prepare()).drawCurve(plot, curve);
  }

  clear(); // The page may have said that this script was late.
  return {
    show,
    refresh,
    /** @param {string} words about the code as it now stands */
    say(words) {
      clear();
      subject = "code";
      giveFeedback(exercise, "plain", "", words);
    },
    /** @param {import("./trouble.js").Trouble} trouble */
    explain({ kind, message, wayOn, evidence }) {
      clear();
      subject = "python";
      const details = [...wayOn(), ...(evidence ? [element("small", {}, evidence)] : [])];
      if (kind === "stopped") giveFeedback(exercise, "plain", "", `${message} `, ...details);
      else giveFeedback(exercise, "wrong", message, ...details);
    },
    /** Take down a notice, because its subject has changed. @param {typeof subject} changed */
    withdraw(changed) {
      if (subject === changed) clear();
    },
  };
}
