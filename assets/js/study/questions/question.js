// Adds marking to the markup from assets/filters/questions.lua.
import { setUpChoice } from "./choice.js";
import { setUpDrill, setUpPictureDrill } from "./drill.js";
import { numberAnswers, setUpFixedNumber } from "./numeric.js";
import { setUpOpen } from "./open.js";

/** @type {Record<string, (question: HTMLElement, again: boolean) => void>} */
const KINDS = {
  choice: setUpChoice,
  drill: (question, again) => setUpDrill(question, again, numberAnswers(question)),
  picture: setUpPictureDrill,
  numeric: setUpFixedNumber,
  open: setUpOpen,
};

/** Asked `again`, it shows none of the reader's earlier work. @param {HTMLElement} question */
export function setUpQuestion(question, { again = false } = {}) {
  // Feedback may scroll the page, and a double click's second half would land on something else.
  const ignoreRepeat = (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  question.addEventListener("click", ignoreRepeat, { capture: true });
  KINDS[question.dataset.kind ?? ""](question, again);
}
