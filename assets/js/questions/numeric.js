// Numeric questions. The variants, with their answers and slips, come from costfn/drills.py.
import { find, findAll } from "../dom.js";
import { readNumber } from "../numbers.js";
import { taskOf } from "../progress/tasks.js";
import { giveFeedback } from "./feedback.js";

/** @typedef {{value: number, blanks?: Record<string, string>, slips?: [number, string][]}} Variant */

/** @param {number} given @param {Variant} variant @param {number} places */
function mark(given, { value, slips = [] }, places) {
  const off = (/** @type {number} */ target) => Math.abs(given - target) * 10 ** places;
  if (off(value) <= 0.5 + 1e-9) return { right: true, advice: "" };
  const slip = slips.find(([target]) => off(target) < 1);
  return {
    right: false,
    advice: slip?.[1] ?? (off(value) < 1 ? "Very close: check your rounding." : ""),
  };
}

/** @param {HTMLElement} question @param {import("./question.js").Record} record */
export function setUpNumeric(question, record) {
  /** @type {Variant[]} */
  const variants = JSON.parse(question.dataset.variants ?? "");
  const input = find(question, "input", HTMLInputElement);
  const button = find(question, "form button", HTMLButtonElement);
  const solution = find(question, "details", HTMLDetailsElement);
  let [current, answered] = [0, false];

  function drawFreshNumbers() {
    current = (current + 1 + Math.floor(Math.random() * (variants.length - 1))) % variants.length;
    for (const blank of findAll(question, "[data-blank]")) {
      blank.textContent = variants[current].blanks?.[blank.dataset.blank ?? ""] ?? "";
    }
  }

  /** @param {boolean} done */
  function setAnswered(done) {
    answered = input.readOnly = solution.open = done;
    button.textContent = done ? "New numbers" : "Check";
  }

  find(question, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (answered) {
      drawFreshNumbers();
      setAnswered(false);
      input.value = "";
      input.focus();
      return giveFeedback(question, "plain", "", "The question above has new numbers.");
    }
    const given = readNumber(input.value);
    if (typeof given === "string") return giveFeedback(question, "plain", "", given);
    const { right, advice } = mark(given, variants[current], Number(question.dataset.places));
    const next =
      variants.length > 1 ? "Follow the working below, then try new numbers." : "Try again.";
    if (right) giveFeedback(question, "right", "Right.");
    else giveFeedback(question, "wrong", "Not quite.", `${advice} ${next}`.trim());
    if (variants.length > 1) setAnswered(true);
    else solution.open ||= right;
    return record(right);
  });
  button.disabled = false;
  if (taskOf(question.id).reviews.length) drawFreshNumbers();
}
