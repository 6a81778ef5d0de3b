// What shows under an exercise: the last run's result, or a notice. Neither outlives its truth.
import { element, find } from "../../shared/dom.js";
import { giveFeedback } from "../questions/feedback.js";
import { prepare } from "./engine.js";
import { changedSince } from "./request.js";

/** @typedef {import("./python.js").Report} Report @typedef {import("./python.js").Request} Request */

/** @param {import("./python.js").Worked} worked */
function workedTable({ caption, columns, rows, total }) {
  const headings = columns.map((text) => element("th", { scope: "col" }, text));
  const row = (/** @type {string[]} */ cells) =>
    element("tr", {}, ...cells.map((text) => element("td", {}, text)));
  return element(
    "table",
    {},
    element("caption", {}, caption),
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...rows.map(row)),
    element("tfoot", {}, element("tr", {}, element("td", { colSpan: columns.length }, total))),
  );
}

/** @param {HTMLElement} exercise @param {(line: number | null) => void} mark */
export function results(exercise, mark) {
  const [feedback, note, table, printed, plot] = [
    ".feedback",
    ".out-of-date",
    ".worked",
    ".printed",
    ".lab-curve",
  ].map((selector) => find(exercise, selector));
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
    for (const part of [table, printed, plot]) part.hidden = true;
    refresh();
  }

  /** @param {Request} request @param {Report} report */
  async function show(request, report) {
    const { output, passed, message, worked, curve } = report;
    [result, subject] = [{ request, report }, undefined];
    Object.assign(printed, { hidden: !output, textContent: output });
    Object.assign(table, { hidden: !worked }).replaceChildren(worked ? workedTable(worked) : "");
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
