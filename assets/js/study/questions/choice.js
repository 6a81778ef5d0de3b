import { copyOf, find, findAll } from "../../site/dom.js";
import { startAttempt } from "./attempt.js";
import { giveFeedback } from "./feedback.js";
import { COPIED, followUp } from "./follow-up.js";

/** @param {HTMLElement} question */
export function setUpChoice(question) {
  const attempt = startAttempt(question.id);
  const answer = find(question, "details.answer", HTMLDetailsElement);
  answer.addEventListener("toggle", () => answer.open && attempt.look());
  let copied = false;
  for (const option of findAll(question, "button.option")) {
    const letter = option.dataset.option;
    // The same option may also be a lettered point on a picture.
    const targets = [option, ...findAll(question, `svg [data-option="${letter}"]`)];
    const choose = () => {
      const right = "right" in option.dataset;
      const tone = right ? "right" : "wrong";
      const words = find(question, right ? ".explanation" : `.reason[data-option="${letter}"]`);
      for (const target of targets) target.dataset.tone = tone;
      const outcome = attempt.answer(right);
      copied ||= outcome === "copied";
      const lead = outcome === "missed" ? "Try another. " : copied ? COPIED : "";
      giveFeedback(question, tone, "", ...copyOf(words), followUp(question, lead));
    };
    for (const target of targets) target.addEventListener("click", choose);
    option.removeAttribute("disabled");
  }
}
