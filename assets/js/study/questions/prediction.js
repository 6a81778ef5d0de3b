// A guess made before a figure. It gets a response, and goes into no record of progress.
import { copyOf, element, find, onReturn } from "../../shared/dom.js";
import { num, readNumber } from "../../shared/numbers.js";
import { setUpOptions } from "./choice.js";
import { giveFeedback } from "./feedback.js";

const CHEAPEST = 10_000;
const DEAREST = 100_000_000;
const HOW_TO_PRICE =
  "Type a house price in thousands of dollars, like 500, or in full, like $500,000.";

/** @param {string} id */
const keyOf = (id) => `costfn:${new URL(".", location.href).pathname}${id}`;

/** @param {HTMLElement} box @param {(typed: string) => void} respond */
function onGuess(box, respond) {
  find(box, "form button", HTMLButtonElement).disabled = false;
  find(box, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    respond(find(box, "input", HTMLInputElement).value);
  });
}

/** In dollars. A number too small to be the price of a house is in thousands. @param {string} typed */
function readPrice(typed) {
  const digits = typed.replace(/\$|k\b|thousand|dollars|,(?=\d{3}\b)/gi, "");
  const number = Number(readNumber(digits));
  const price = number < CHEAPEST ? 1000 * number : number;
  return price >= CHEAPEST && price <= DEAREST ? price : undefined;
}

/** It isn't marked, because a later chapter gives the answer. @param {HTMLElement} box */
function takePrice(box) {
  onGuess(box, (typed) => {
    const price = readPrice(typed);
    if (!price) return giveFeedback(box, "plain", "", HOW_TO_PRICE);
    const guess = `$${num(price, 0)}`;
    giveFeedback(box, "plain", "", `Your guess is ${guess}. Write it down, and read on.`);
    try {
      sessionStorage.setItem(keyOf(box.id), guess);
    } catch {
      // With storage blocked, the reader still has their own note.
    }
  });
}

/** Repeat a price that was guessed in this tab. @param {HTMLElement} reminder */
export function recallGuess(reminder) {
  function show() {
    try {
      const guess = sessionStorage.getItem(keyOf(`${reminder.dataset.guess}`));
      if (guess) reminder.textContent = `You guessed ${guess}.`;
    } catch {
      // The author's own words stay.
    }
  }
  show();
  onReturn(show);
}

/** @param {HTMLElement} box */
function takeNumber(box) {
  const value = Number(box.dataset.value);
  onGuess(box, (typed) => {
    const guess = readNumber(typed);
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
  else if ("price" in box.dataset) takePrice(box);
  else if (box.querySelector(".options")) {
    setUpOptions(box, (right, words) => {
      // A wrong guess is answered too, and sent on to the figure.
      const rest = element("div", {}, ...(right ? [] : copyOf(find(box, ".explanation"))));
      rest.dataset.tone = "right";
      giveFeedback(box, right ? "right" : "wrong", "", ...words, rest);
    });
  }
}
