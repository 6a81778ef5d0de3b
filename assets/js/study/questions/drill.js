// Questions that are fresh for each try, whether they are answered in a box or on a picture.
import { element, find, findAll } from "../../shared/dom.js";
import { arrange, drillsIn, holds, sameNumbers } from "../progress/drills.js";
import { watch } from "../progress/store.js";
import { changeTask, taskOf } from "../progress/tasks.js";
import { startAttempt } from "./attempt.js";
import { giveFeedback } from "./feedback.js";
import { COPIED, followUp } from "./follow-up.js";
import { workingTable } from "./working.js";

/** @typedef {import("../progress/formats.js").Answer} Answer */
/** @typedef {import("../progress/formats.js").Drill} Drill */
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
  const back = element(
    "button",
    { type: "button", className: "other-table" },
    "Show my other table",
  );
  renew.after(back);
  let attempt = startAttempt(id);
  /** @type {Drill} */
  let shown = { variant: 0, value: variants[0].value, given: null };
  /** @type {ReturnType<typeof workingTable> | undefined} */
  let working;

  /** A later release may have changed the variants. @param {Drill} drill */
  const stillAsked = ({ variant, value }) => `${variants[variant]?.value}` === `${value}`;
  const otherTable = () =>
    drillsIn(taskOf(id)).find(
      (drill) => stillAsked(drill) && variants[drill.variant].table && !holds(shown, drill),
    );

  /** Store what is on show. A table that it displaces is kept. */
  const remember = () => changeTask(id, (task) => arrange(shown, drillsIn(task)));

  /** Store a change that the reader chose to make, in place of what was on show. @param {Drill} before */
  function rememberInPlaceOf(before) {
    const rest = drillsIn(taskOf(id)).filter((drill) => !holds(before, drill));
    changeTask(id, () => arrange(shown, rest));
  }

  /** @param {number} index @param {string} text */
  function saveCell(index, text) {
    const before = shown;
    const cells = Object.assign([...(shown.cells ?? [])], { [index]: text });
    shown = { ...shown, cells: Array.from(cells, (cell) => cell ?? "") };
    rememberInPlaceOf(before);
  }

  /** @param {Drill} drill */
  function show(drill) {
    shown = drill;
    const variant = variants[drill.variant];
    for (const blank of findAll(question, "[data-blank]"))
      blank.textContent = variant.blanks?.[blank.dataset.blank ?? ""] ?? "";
    answers.ask(variant);
  }

  function drawAnother() {
    const ahead = 1 + Math.floor(Math.random() * (variants.length - 1));
    const variant = (shown.variant + ahead) % variants.length;
    show({ variant, value: variants[variant].value, given: null });
    attempt = startAttempt(id);
    if (taskOf(id).lookedAt) changeTask(id, () => ({ lookedAt: 0 }));
  }

  /** Check stays where it is and does nothing, so a second press can't wipe the working. @param {boolean} marked */
  function setMarked(marked) {
    solution.open = marked;
    check.ariaDisabled = `${marked}`;
    renew.hidden = !marked;
    working?.form.remove();
  }

  /** Show the verdict on the answer given, if there is one. */
  function finish(copied = false) {
    if (shown.given === null) return;
    const { right, advice } = answers.judge(shown.given, variants[shown.variant]);
    const { table } = variants[shown.variant];
    setMarked(true);
    answers.showMarked(shown.given);
    if (right || !table)
      return showVerdict(question, right === true, copied, `${advice} ${answers.next}`);
    solution.open = false;
    working = workingTable(table, saveCell);
    working.fill(shown.cells ?? []);
    solution.before(working.form);
    showVerdict(question, false, copied, `${advice} Fill in the table to find your slip.`);
  }

  onAnswer(
    question,
    answers,
    () => variants[shown.variant],
    (given, right) => {
      const copied = attempt.answer(right) === "copied";
      shown = { ...shown, given };
      if (!again) remember();
      finish(copied);
    },
  );
  solution.addEventListener("toggle", () => {
    if (!solution.open || check.ariaDisabled === "true") return;
    attempt.look();
    renew.hidden = false;
  });
  renew.addEventListener("click", () => {
    const before = shown;
    drawAnother();
    if (!again) rememberInPlaceOf(before);
    setMarked(false);
    back.hidden = !otherTable();
    answers.focus();
    giveFeedback(question, "plain", "", "The question above is a new one.");
  });
  back.addEventListener("click", () => {
    show(otherTable() ?? shown);
    remember();
    finish();
    working?.form.querySelector("input")?.focus();
  });

  const { drill, reviews } = taskOf(id);
  const kept = drill && stillAsked(drill) ? drill : null;
  if (kept || "picture" in variants[0]) show(kept ?? shown);
  if (again || (!kept && reviews.length)) drawAnother();
  else finish();
  // Another tab may be filling in the same table.
  watch(() => {
    const { drill: latest } = taskOf(id);
    if (sameNumbers(latest, shown)) shown = { ...shown, cells: latest.cells };
    working?.fill(shown.cells ?? []);
    back.hidden = !otherTable();
  });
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
