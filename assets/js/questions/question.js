// Adds marking to the markup from assets/filters/questions.lua.
import { setUpChoice } from "./choice.js";
import { setUpDrill, setUpFixedNumber } from "./numeric.js";
import { setUpOpen } from "./open.js";

/** @type {Record<string, (question: HTMLElement, again: boolean) => void>} */
const KINDS = {
  choice: setUpChoice,
  drill: setUpDrill,
  numeric: setUpFixedNumber,
  open: setUpOpen,
};

/** Asked `again`, it shows none of the reader's earlier work. @param {HTMLElement} question */
export const setUpQuestion = (question, { again = false } = {}) =>
  KINDS[question.dataset.kind ?? ""](question, again);
