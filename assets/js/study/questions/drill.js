// Questions that are fresh for each try, whether they are answered in a box or on a picture.
import { find, findAll } from "../../shared/dom.js";
import { changeTask, taskOf } from "../progress/tasks.js";
import { startAttempt } from "./attempt.js";
import { giveFeedback } from "./feedback.js";
import { COPIED, followUp } from "./follow-up.js";
import { workingTable } from "./working.js";

/** @typedef {import("../progress/formats.js").Answer} Answer */
/**
 * How one kind of answer is given. `read` returns a sentence if there is nothing to mark.
 * @typedef {object} Answers
 * @property {() => Answer | string} read
 * @property {(given: Answer, variant: any) => {right: boolean | null, advice: string}} judge
 * @property {(variant: any) => void} ask
 * @property {(given: Answer) => void} showMarked
 * @property {() => void} focus
 * @property {string} next what to do after a miss
 */

/** @param {HTMLElement} question @returns {import("./marking.js").Variant[]} */
export const variantsOf = (question) => JSON.parse(question.dataset.variants ?? "");

/**
 * What can't be marked is explained, and not counted.
 * @param {HTMLElement} question @param {Answers} answers @param {() => unknown} variant
 * @param {(given: Answer, right: boolean, advice: string) => void} respond
 */
export function onAnswer(question, answers, variant, respond) {
  const check = find(question, ".attempt button", HTMLButtonElement);
  check.disabled = false;
  find(question, "form.attempt").addEventListener("submit", (event) => {
    event.preventDefault();
    if (check.ariaDisabled === "true") return;
    const given = answers.read();
    if (typeof given === "string") return giveFeedback(question, "plain", "", given);
    const { right, advice } = answers.judge(given, variant());
    if (right === null) giveFeedback(question, "plain", "", advice);
    else respond(given, right, advice);
  });
}

/** @param {HTMLElement} question @param {boolean} right @param {boolean} copied @param {(Node | string)[]} advice */
export function showVerdict(question, right, copied, ...advice) {
  const after = followUp(question, copied ? COPIED : "");
  if (right) giveFeedback(question, "right", "Right.", after);
  else giveFeedback(question, "wrong", "Not quite.", ...advice, after);
}

/** In its chapter, a drill keeps its numbers and its verdict until the reader asks for new ones. @param {HTMLElement} question @param {boolean} again @param {Answers} answers */
export function setUpDrill(question, again, answers) {
  const { id } = question;
  const variants = variantsOf(question);
  const [check, renew] = [find(question, ".attempt button"), find(question, ".new-numbers")];
  const solution = find(question, "details.answer", HTMLDetailsElement);
  let [current, attempt] = [0, startAttempt(id)];

  /** @param {Answer | null} given @param {string[]} [cells] */
  function remember(given, cells) {
    const drill = { variant: current, value: variants[current].value, given, cells };
    if (!again) changeTask(id, () => ({ drill }));
  }

  /** @param {number} index */
  function show(index) {
    current = index;
    for (const blank of findAll(question, "[data-blank]"))
      blank.textContent = variants[current].blanks?.[blank.dataset.blank ?? ""] ?? "";
    answers.ask(variants[current]);
  }

  function drawAnother() {
    const ahead = 1 + Math.floor(Math.random() * (variants.length - 1));
    show((current + ahead) % variants.length);
    attempt = startAttempt(id);
    if (taskOf(id).lookedAt) changeTask(id, () => ({ lookedAt: 0 }));
  }

  /** Check stays where it is and does nothing, so a second press can't wipe the working. @param {boolean} marked */
  function setMarked(marked) {
    solution.open = marked;
    check.ariaDisabled = `${marked}`;
    renew.hidden = !marked;
    question.querySelector(".working")?.remove();
  }

  /** @param {Answer} given @param {boolean} right @param {string} advice @param {string[]} [cells] */
  function finish(given, right, advice, copied = false, cells = []) {
    const { table } = variants[current];
    setMarked(true);
    answers.showMarked(given);
    if (right || !table) return showVerdict(question, right, copied, `${advice} ${answers.next}`);
    solution.open = false;
    solution.before(workingTable(table, cells, (typed) => remember(given, typed)));
    showVerdict(question, right, copied, `${advice} Fill in the table to find your slip.`);
  }

  onAnswer(
    question,
    answers,
    () => variants[current],
    (given, right, advice) => {
      const copied = attempt.answer(right) === "copied";
      remember(given);
      finish(given, right, advice, copied);
    },
  );
  solution.addEventListener("toggle", () => {
    if (!solution.open || check.ariaDisabled === "true") return;
    attempt.look();
    renew.hidden = false;
  });
  renew.addEventListener("click", () => {
    drawAnother();
    remember(null);
    setMarked(false);
    answers.focus();
    giveFeedback(question, "plain", "", "The question above is a new one.");
  });

  const { drill, reviews } = taskOf(id);
  // A later release may have changed the variants.
  const kept = drill && `${variants[drill.variant]?.value}` === `${drill.value}` ? drill : null;
  if (kept || "picture" in variants[0]) show(kept?.variant ?? 0);
  if (again || (!kept && reviews.length)) drawAnother();
  else if (kept && kept.given !== null) {
    const { right, advice } = answers.judge(kept.given, variants[current]);
    finish(kept.given, right === true, advice, false, kept.cells);
  }
}

/** The figures' own script draws the pictures. @param {HTMLElement} question @param {boolean} again */
export async function setUpPictureDrill(question, again) {
  const throughImportMap = "toolkit";
  const toolkit = await import(throughImportMap).catch(() => undefined);
  if (toolkit) setUpDrill(question, again, toolkit.pictureAnswers(question));
  else
    giveFeedback(
      question,
      "plain",
      "",
      "This picture’s script didn’t load. Reload to answer on it.",
    );
}
