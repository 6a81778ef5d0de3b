// A guess made before a figure. It gets a response, and goes into no record.
import { copyOf, element, find } from "../../shared/dom.js";
import { readNumber } from "../../shared/numbers.js";
import { setUpOptions } from "./choice.js";
import { giveFeedback } from "./feedback.js";

/** @param {HTMLElement} box */
function takeNumber(box) {
  const [input, value] = [find(box, "input", HTMLInputElement), Number(box.dataset.value)];
  find(box, "form button", HTMLButtonElement).disabled = false;
  find(box, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    const guess = readNumber(input.value);
    if (typeof guess === "string") return giveFeedback(box, "plain", "", guess);
    const right = Math.abs(guess - value) <= Math.abs(value) / 100;
    const verdict = right ? "Good guess." : `Too ${guess > value ? "high" : "low"}.`;
    const [, ...answer] = copyOf(find(box, "details.answer"));
    giveFeedback(box, right ? "right" : "wrong", verdict, ...answer);
  });
}

/** @param {HTMLElement} box */
export function setUpPrediction(box) {
  if ("value" in box.dataset) takeNumber(box);
  else if (box.querySelector(".options")) {
    setUpOptions(box, (right, words) => {
      // A wrong guess is answered too, and sent on to the figure.
      const rest = element("div", {}, ...(right ? [] : copyOf(find(box, ".explanation"))));
      rest.dataset.tone = "right";
      giveFeedback(box, right ? "right" : "wrong", "", ...words, rest);
    });
  }
}
