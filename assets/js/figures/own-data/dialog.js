// The dialog in which a reader pastes or opens their own data. Import it when it is asked for.

import { element, setText, whenSettled } from "../../shared/dom.js";
import { num } from "../../shared/numbers.js";
import styles from "./dialog.css" with { type: "text" };
import { MOST_BYTES, MOST_POINTS } from "./limits.js";
import { createReview } from "./review.js";
import { checkText, Refusal, shortened, textOf } from "./table.js";

/** @typedef {{title: string, points: import("../maths.js").Pair[], xLabel: string, yLabel: string}} OwnData */

const UNTITLED = "Your data";
const UNDECODED = "\ufffd";

function createDialog() {
  const text = element("textarea", {
    id: "own-data-text",
    rows: 4,
    wrap: "off",
    spellcheck: false,
    autofocus: true,
    autocapitalize: "off",
    placeholder: "hours, mark\n2, 41\n5.5, 58\n9, 66",
  });
  const picker = element("input", { type: "file", accept: ".csv,.tsv,.txt,text/*", hidden: true });
  /** @param {string} words @param {() => void} onclick */
  const button = (words, onclick, className = "") =>
    element("button", { type: "button", onclick, className }, words);
  const status = element("p", { role: "status" });
  const garbled = element(
    "p",
    {},
    `Each ${UNDECODED} is a character that couldn’t be read. Retype any that matter, or save the file as “CSV UTF-8”.`,
  );
  const plotIt = button("Plot it", submit, "primary");
  const review = createReview(refresh, () => (refresh().next ?? plotIt).focus());
  const limits = `Up to ${num(MOST_POINTS)} rows and ${MOST_BYTES / 1e6} MB.`;
  const input = element(
    "div",
    { className: "input" },
    element("h2", {}, UNTITLED),
    element("p", {}, `${limits} Nothing leaves your browser.`),
    element(
      "div",
      { className: "source" },
      element("label", { htmlFor: text.id }, "Paste columns from a spreadsheet"),
      button("Open a CSV file…", () => picker.click()),
      picker,
    ),
    text,
    garbled,
    review.controls,
  );
  const cancel = button("Cancel", () => dialog.close());
  const dialog = element(
    "dialog",
    { id: "own-data", ariaLabel: UNTITLED },
    element("div", { className: "sheet" }, input, review.preview),
    element("div", { className: "actions" }, status, cancel, plotIt),
  );
  let title = UNTITLED;
  let edited = false;
  /** @type {OwnData | null} */
  let result = null;

  /** @param {string} message */
  function say(message, refused = false) {
    setText(status, message);
    status.classList.toggle("refused", refused);
  }

  function refresh() {
    edited = false;
    garbled.hidden = !text.value.includes(UNDECODED);
    const verdict = review.read(text.value);
    say(verdict.message, verdict.refused);
    return verdict;
  }

  function submit() {
    const { data, message, next = text } = refresh();
    if (data) {
      result = { title, ...data };
      return dialog.close();
    }
    say(message || "Paste some data, or open a file.", true);
    next.focus();
  }

  /** @param {string} name */
  function startAfresh(name) {
    title = name;
    review.forget();
  }

  /** A file replaces what is in the box only once it is known to be text. @param {File} file */
  async function open(file) {
    try {
      const content = await textOf(file);
      checkText(content);
      text.value = content;
    } catch (problem) {
      const reason = problem instanceof Refusal ? problem.message : "It couldn’t be read.";
      return say(`${shortened(file.name)} wasn’t opened. ${reason}`, true);
    }
    text.setSelectionRange(0, 0);
    startAfresh(shortened(file.name.replace(/\.\w+$/, "")) || UNTITLED);
    refresh();
  }

  const refreshSoon = whenSettled(() => edited && refresh(), 250);
  /** Several lines are a new table, which replaces the last. Less is a correction. @param {string | null} [added] */
  function makeWayFor(added) {
    if (/[\r\n]/.test(added?.trim() ?? "")) text.select();
    if (text.selectionEnd - text.selectionStart === text.value.length) startAfresh(UNTITLED);
  }
  text.addEventListener("paste", ({ clipboardData }) => makeWayFor(clipboardData?.getData("text")));
  // A phone's keyboard may type what it pastes.
  text.addEventListener("beforeinput", ({ data }) => makeWayFor(data));
  text.addEventListener("input", () => {
    edited = true;
    refreshSoon();
  });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = ""; // So that the same file can be opened again once it is corrected.
    if (file) open(file);
  });
  document.head.append(element("style", {}, styles));
  document.body.append(dialog);

  /** @returns {Promise<OwnData | null>} */
  return () =>
    new Promise((resolve) => {
      // A second request must not hand over the same data twice.
      if (dialog.open) return resolve(null);
      result = null;
      refresh();
      dialog.addEventListener("close", () => resolve(result), { once: true });
      dialog.showModal();
    });
}

/** Made once, so that what was pasted is still there next time. @type {ReturnType<typeof createDialog> | undefined} */
let ask;

/** The reader's data, or null if they cancel. */
export function askForData() {
  ask ??= createDialog();
  return ask();
}
