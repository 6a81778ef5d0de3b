// The reader's work in the chapters that they choose, shown as it will be printed.
import { element, find, findAll } from "../../shared/dom.js";
import { drillsIn } from "./drills.js";
import { checkedInLab, markedByBook, markedByReader } from "./results.js";
import { read, watch } from "./store.js";
import { taskOf } from "./tasks.js";

/** @param {string} label @param {string} result @param {Node[]} work */
const entry = (label, result, work) =>
  element("li", {}, element("p", {}, element("b", {}, label), " ", result), ...work);

/** @param {string} text */
const written = (text) => element("p", { className: "written", dir: "auto" }, text);

/** The question's own words, without ids: the page may also be asking it. @param {HTMLElement} question */
function wording(question) {
  const parts = findAll(question, ":scope > :not(.task-label, .taught, .attempt, .attempt ~ *)");
  const copy = element("div", { className: "asked" }, ...parts.map((part) => part.cloneNode(true)));
  for (const part of findAll(copy, "[id]:not(svg *)")) part.removeAttribute("id");
  return copy;
}

/** @param {import("./formats.js").Drill} drill */
function typedInDrill({ cells = [], given }) {
  const working = cells.filter((cell) => cell.trim()).join("; ");
  const answer = [given ?? []].flat().map((number) => Number(number.toPrecision(10)));
  return [working && `Working: ${working}`, answer.length && `Answer: ${answer.join(", ")}`]
    .filter(Boolean)
    .join("\n");
}

/** @param {HTMLElement} question */
function questionEntry(question) {
  const [task, label] = [taskOf(question.id), `${question.getAttribute("aria-label")}`];
  if (question.dataset.kind !== "open") {
    const typed = drillsIn(task).map(typedInDrill).filter(Boolean);
    return entry(label, markedByBook(task, typed.length > 0), typed.map(written));
  }
  const notes = [...new Set([task.note, ...task.otherNotes])].filter((note) => note.trim());
  const work = notes.length ? [wording(question), ...notes.map(written)] : [];
  return entry(label, markedByReader(task, notes.length > 0), work);
}

/** @param {{id: string, label: string, starter: string}} exercise */
function exerciseEntry({ id, label, starter }) {
  const code = read("code", id)?.code.trimEnd() ?? "";
  const wrote = code !== "" && code !== starter.trimEnd();
  const work = wrote ? [element("pre", { className: "written" }, code)] : [];
  return entry(label, checkedInLab(taskOf(id), wrote), work);
}

/** @param {HTMLElement} review while it still holds every question */
export function setUpHandIn(review) {
  const questions = new Map(findAll(review, ".question").map((each) => [each.id, each]));
  const [choices, work] = [find(document, "#work-choices"), find(document, "#work")];

  /** @param {HTMLElement} choice */
  function chapter({ dataset, parentElement }) {
    const asked = `${dataset.questions}`.split(" ").flatMap((id) => questions.get(id) ?? []);
    const exercises = JSON.parse(`${dataset.exercises}`);
    return [
      element("h3", {}, `${parentElement?.textContent}`),
      element("ul", {}, ...asked.map(questionEntry), ...exercises.map(exerciseEntry)),
    ];
  }

  function show() {
    const chosen = findAll(choices, ":checked");
    work.hidden = !chosen.length;
    find(work, ".chosen").replaceChildren(...chosen.flatMap(chapter));
  }
  choices.addEventListener("change", show);
  // On Back, the browser ticks the boxes again without a change event.
  addEventListener("pageshow", () => setTimeout(show));
  watch(show);
}
