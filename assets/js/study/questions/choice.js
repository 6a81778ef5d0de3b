import { copyOf, find, findAll } from "../../shared/dom.js";
import { startAttempt } from "./attempt.js";
import { giveFeedback } from "./feedback.js";
import { COPIED, followUp } from "./follow-up.js";

/** Put the options in a new order, and letter them again. @param {HTMLElement} task */
function shuffle(task) {
  const list = find(task, ".options");
  const drawn = findAll(list, ":scope > li").map((item) => ({ item, lot: Math.random() }));
  for (const [place, { item }] of drawn.sort((a, b) => a.lot - b.lot).entries()) {
    list.append(item);
    const written = find(item, ".option").dataset.option;
    for (const letter of findAll(task, `[data-letter-of="${written}"]`))
      letter.textContent = String.fromCharCode(65 + place);
  }
}

/** @param {HTMLElement} task @param {(right: boolean, words: Node[]) => void} respond */
export function setUpOptions(task, respond) {
  if (!("inOrder" in task.dataset)) shuffle(task);
  for (const option of findAll(task, "button.option")) {
    const letter = option.dataset.option;
    const right = "right" in option.dataset;
    // The same option may also be a lettered point on a picture.
    const targets = [option, ...findAll(task, `svg [data-option="${letter}"]`)];
    const choose = () => {
      for (const target of targets) target.dataset.tone = right ? "right" : "wrong";
      respond(
        right,
        copyOf(find(task, right ? ".explanation" : `.reason[data-option="${letter}"]`)),
      );
    };
    for (const target of targets) target.addEventListener("click", choose);
    option.removeAttribute("disabled");
  }
}

/** @param {HTMLElement} question */
export function setUpChoice(question) {
  const attempt = startAttempt(question.id);
  const answer = find(question, "details.answer", HTMLDetailsElement);
  answer.addEventListener("toggle", () => answer.open && attempt.look());
  let copied = false;
  setUpOptions(question, (right, words) => {
    const outcome = attempt.answer(right);
    copied ||= outcome === "copied";
    const lead = outcome === "missed" ? "Try another. " : copied ? COPIED : "";
    giveFeedback(question, right ? "right" : "wrong", "", ...words, followUp(question, lead));
  });
}
