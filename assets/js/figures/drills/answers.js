// A drill's live pictures, in place of its printed ones. The variants come from costbook/drills/maps.py.
import { find, setText } from "../../shared/dom.js";
import { bowlOf } from "../maths.js";
import { drawTheLine, markThePoint } from "./lines.js";
import { betweenRings, whichCostsLess } from "./rings.js";

/** @import {Bowl, Line, Pair} from "../maths.js" */
/** @typedef {import("../../study/progress/formats.js").Answer} Answer */
/**
 * @typedef {object} Shown
 * @property {Pair[]} points
 * @property {Bowl} bowl
 * @property {Line[]} lines what the question is about
 * @property {Record<string, number[]>} view
 * @property {number[]} levels
 * @property {string[]} bands
 * @property {Answer} value the right answer
 * @property {Answer} [given]
 * @property {boolean} marked
 * @typedef {object} Task
 * @property {HTMLElement[]} panels
 * @property {HTMLElement} answeredOn
 * @property {string} prompt
 * @property {(shown: Shown) => void} draw
 * @property {(given: Answer, shown: Shown) => string} say the reader's answer so far
 * @property {(given: Answer, shown: Shown) => string} advise
 * @typedef {(choose: (given: Answer) => void, shown: () => Shown) => Task} Maker
 */

/** @type {Record<string, Maker>} */
const TASKS = {
  "line-to-point": markThePoint,
  "point-to-line": drawTheLine,
  "between-rings": betweenRings,
  "which-costs-less": whichCostsLess,
};

/** @param {HTMLElement} question @returns {import("../../study/questions/drill.js").Answers} */
export function pictureAnswers(question) {
  /** @type {Shown} */
  let shown;
  const [{ picture }] = JSON.parse(question.dataset.variants ?? "");
  const form = find(question, "form", HTMLFormElement);
  const task = TASKS[picture.task](
    (given) => shown.marked || show({ given }),
    () => shown,
  );
  find(question, ".picture .panels").replaceChildren(...task.panels);
  task.answeredOn.addEventListener("keydown", ({ key }) => key === "Enter" && form.requestSubmit());

  /** @param {Partial<Shown>} change */
  function show(change) {
    shown = { ...shown, ...change };
    task.draw(shown);
    setText(
      find(form, "output"),
      shown.given === undefined ? task.prompt : task.say(shown.given, shown),
    );
  }
  return {
    ask({ picture, value }) {
      const lines = picture.lines.map((/** @type {number[]} */ [w, b]) => ({ w, b }));
      show({
        ...picture,
        lines,
        value,
        bowl: bowlOf(picture.points),
        given: undefined,
        marked: false,
      });
    },
    read: () => shown.given ?? "Give your answer on the picture first.",
    judge: (given) => ({
      right: `${given}` === `${shown.value}`,
      advice: task.advise(given, shown),
    }),
    showMarked: (given) => show({ given, marked: true }),
    focus: () => task.answeredOn.focus(),
    next: "Try a new map.",
  };
}
