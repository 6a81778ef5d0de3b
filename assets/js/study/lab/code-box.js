// An exercise's code, saved as it is typed. It starts as a listing. A click turns that into a plain
// text box at once, which takes the keys until the full editor has been downloaded.
import { element, find } from "../../shared/dom.js";
import { codeOf, saveCode } from "../progress/code.js";
import { watch } from "../progress/store.js";
import { aimOf } from "./aim.js";

/** @typedef {typeof import("./editor.js").createEditor} CreateEditor */

/** @param {HTMLElement} exercise @param {(action: string) => void} act */
export function codeBox(exercise, act) {
  const box = find(exercise, ".code-box");
  const listing = find(box, "code");
  const label = `Python code for ${exercise.ariaLabel}`;
  const saved = () => codeOf(exercise.id, exercise.dataset.starter ?? "").code;
  const save = (/** @type {string} */ code) => code === saved() || saveCode(exercise.id, code);
  const plain = element("textarea", { ariaLabel: label, wrap: "off", spellcheck: false });
  plain.setAttribute("autocapitalize", "off");
  plain.setAttribute("autocorrect", "off");
  /** @type {ReturnType<CreateEditor> | undefined} */
  let editor;
  let composing = false;

  watch(() => {
    const code = saved();
    if (editor) return editor.show(code);
    const lines = code.split("\n");
    if (plain.value !== code) plain.value = code;
    plain.rows = lines.length;
    if (listing.textContent !== code)
      listing.replaceChildren(
        ...lines.flatMap((line) => ["\n", element("span", {}, line)]).slice(1),
      );
  });

  /** @param {number[]} [aim] where the selection starts and ends */
  function focus([start, end] = [0, 0]) {
    if (editor) editor.focus();
    else if (plain.isConnected) plain.focus();
    else {
      const { scrollLeft } = find(box, "pre");
      box.replaceChildren(plain);
      plain.setSelectionRange(start, end);
      plain.focus({ preventScroll: start > 0 });
      plain.scrollLeft = scrollLeft;
    }
    act("edit");
  }

  /** Hand the text, the cursor and the focus over to the full editor. @param {CreateEditor} createEditor */
  async function upgrade(createEditor) {
    // A phone's keyboard holds on to the word being typed, and would repeat or drop it.
    if (composing)
      await new Promise((done) => plain.addEventListener("compositionend", done, { once: true }));
    if (editor) return editor;
    const [before, focused] = [[...box.children], box.contains(document.activeElement)];
    const ends = plain.isConnected ? [plain.selectionStart, plain.selectionEnd] : [0, 0];
    const [anchor, head] = plain.selectionDirection === "backward" ? ends.reverse() : ends;
    editor = createEditor(box, { code: plain.value, anchor, head, label, change: save });
    if (focused) editor.focus();
    for (const node of before) node.remove();
    return editor;
  }

  find(box, "pre").addEventListener("click", (click) => focus(aimOf(listing, click)));
  plain.addEventListener("input", () => save(plain.value));
  for (const type of ["compositionstart", "compositionend"])
    plain.addEventListener(type, () => {
      composing = type === "compositionstart";
    });
  box.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      act("check");
    },
    { capture: true },
  );
  return { focus, upgrade };
}
