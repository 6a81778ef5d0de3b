// Questions answered with a number: fixed ones, and drills with fresh numbers for each try.
import { copyOf, find, findAll } from "../../site/dom.js";
import { readNumber } from "../../site/numbers.js";
import { changeTask, taskOf } from "../progress/tasks.js";
import { startAttempt } from "./attempt.js";
import { giveFeedback } from "./feedback.js";
import { COPIED, followUp } from "./follow-up.js";
import { mark } from "./marking.js";

/** @typedef {import("./marking.js").Variant} Variant */

/** @param {HTMLElement} question */
function partsOf(question) {
  const input = find(question, "input", HTMLInputElement);
  const check = find(question, "form button", HTMLButtonElement);
  check.disabled = false;
  /** @param {number} given @param {Variant} variant */
  const judge = (given, variant) => mark(given, variant, Number(question.dataset.places));
  return {
    input,
    check,
    judge,
    answer: find(question, "details.answer", HTMLDetailsElement),
    variants: /** @type {Variant[]} */ (JSON.parse(question.dataset.variants ?? "")),
    /** Input that can't be marked is explained, and not counted. @param {() => Variant} variant @param {(given: number, right: boolean, advice: string) => void} respond */
    onAnswer(variant, respond) {
      find(question, "form").addEventListener("submit", (event) => {
        event.preventDefault();
        if (input.readOnly) return;
        const given = readNumber(input.value);
        if (typeof given === "string") return giveFeedback(question, "plain", "", given);
        const { right, advice } = judge(given, variant());
        if (right === null) giveFeedback(question, "plain", "", advice);
        else respond(given, right, advice);
      });
    },
  };
}

/** @param {HTMLElement} question @param {boolean} right @param {boolean} copied @param {(Node | string)[]} advice */
function showVerdict(question, right, copied, ...advice) {
  const after = followUp(question, copied ? COPIED : "");
  if (right) giveFeedback(question, "right", "Right.", after);
  else giveFeedback(question, "wrong", "Not quite.", ...advice, after);
}

/** @param {HTMLElement} question */
export function setUpFixedNumber(question) {
  const { answer, variants, onAnswer } = partsOf(question);
  const attempt = startAttempt(question.id);
  const hint = question.querySelector(".hint");
  let copied = false;
  answer.addEventListener("toggle", () => answer.open && attempt.look());
  onAnswer(
    () => variants[0],
    (_given, right, advice) => {
      if (attempt.answer(right) === "copied") copied = true;
      answer.open ||= right;
      showVerdict(question, right, copied, advice, ...(hint ? copyOf(hint) : []));
    },
  );
}

/** In its chapter, a drill keeps its numbers and its verdict until the reader asks for new ones. @param {HTMLElement} question @param {boolean} again */
export function setUpDrill(question, again) {
  const { input, check, judge, answer, variants, onAnswer } = partsOf(question);
  const { id } = question;
  const renew = find(question, ".new-numbers");
  let [current, attempt] = [0, startAttempt(id)];

  /** @param {number | null} given */
  function remember(given) {
    const drill = { variant: current, value: variants[current].value, given };
    if (!again) changeTask(id, () => ({ drill }));
  }

  /** @param {number} index */
  function showNumbers(index) {
    current = index;
    for (const blank of findAll(question, "[data-blank]"))
      blank.textContent = variants[current].blanks?.[blank.dataset.blank ?? ""] ?? "";
  }

  function drawNewNumbers() {
    const ahead = 1 + Math.floor(Math.random() * (variants.length - 1));
    showNumbers((current + ahead) % variants.length);
    attempt = startAttempt(id);
    if (taskOf(id).lookedAt) changeTask(id, () => ({ lookedAt: 0 }));
  }

  /** Check stays where it is and does nothing, so a second press can't wipe the working. @param {boolean} marked */
  function setMarked(marked) {
    input.readOnly = answer.open = marked;
    check.ariaDisabled = `${marked}`;
    renew.hidden = !marked;
  }

  /** @param {boolean} right @param {string} advice */
  function finish(right, advice, copied = false) {
    setMarked(true);
    showVerdict(question, right, copied, `${advice} Follow the working, then try new numbers.`);
  }

  onAnswer(
    () => variants[current],
    (given, right, advice) => {
      const copied = attempt.answer(right) === "copied";
      remember(given);
      finish(right, advice, copied);
    },
  );
  answer.addEventListener("toggle", () => {
    if (!answer.open || input.readOnly) return;
    attempt.look();
    renew.hidden = false;
  });
  renew.addEventListener("click", () => {
    drawNewNumbers();
    remember(null);
    setMarked(false);
    input.value = "";
    input.focus();
    giveFeedback(question, "plain", "", "The question above has new numbers.");
  });

  const { drill, reviews } = taskOf(id);
  // A later release may have changed the variants.
  const kept = drill && variants[drill.variant]?.value === drill.value ? drill : null;
  if (kept) showNumbers(kept.variant);
  if (again || (!kept && reviews.length)) drawNewNumbers();
  else if (typeof kept?.given === "number") {
    const { right, advice } = judge(kept.given, variants[current]);
    input.value = `${Number(kept.given.toPrecision(10))}`;
    finish(right === true, advice);
  }
}
