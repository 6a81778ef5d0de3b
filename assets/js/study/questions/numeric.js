// Questions answered with a typed number.
import { copyOf, find } from "../../shared/dom.js";
import { readNumber } from "../../shared/numbers.js";
import { startAttempt } from "./attempt.js";
import { onAnswer, showVerdict, variantsOf } from "./drill.js";
import { mark } from "./marking.js";

/** @param {HTMLElement} question @returns {import("./drill.js").Answers} */
export function numberAnswers(question) {
  const input = find(question, "input", HTMLInputElement);
  return {
    read: () => readNumber(input.value),
    judge: (given, variant) => mark(Number(given), variant, Number(question.dataset.places)),
    ask() {
      Object.assign(input, { value: "", readOnly: false });
    },
    showMarked(given) {
      input.value ||= `${Number(Number(given).toPrecision(10))}`;
      input.readOnly = true;
    },
    focus: () => input.focus(),
    next: "Follow the working, then try new numbers.",
  };
}

/** @param {HTMLElement} question */
export function setUpFixedNumber(question) {
  const answer = find(question, "details.answer", HTMLDetailsElement);
  const attempt = startAttempt(question.id);
  const hint = question.querySelector(".hint");
  let copied = false;
  answer.addEventListener("toggle", () => answer.open && attempt.look());
  onAnswer(
    question,
    numberAnswers(question),
    () => variantsOf(question)[0],
    (_given, right, advice) => {
      if (attempt.answer(right) === "copied") copied = true;
      answer.open ||= right;
      showVerdict(question, right, copied, advice, ...(hint ? copyOf(hint) : []));
    },
  );
}
