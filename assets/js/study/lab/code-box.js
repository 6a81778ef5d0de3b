// An exercise's code, saved as it is typed. It starts as a listing. A click turns that into a plain
// text box at once, which takes the keys until the full editor has been downloaded.
import { element, find } from "../../shared/dom.js";
import { codeOf, saveCode } from "../progress/code.js";
import { watch } from "../progress/store.js";
import { aimOf } from "./aim.js";
import { breakLine, enterBlankLine, placeToType, shiftLines } from "./indenting.js";

/** @typedef {typeof import("./editor.js").createEditor} CreateEditor */

/** @param {HTMLElement} exercise @param {(action: string) => void} act */
export function codeBox(exercise, act) {
  const box = find(exercise, ".code-box");
  const listing = find(box, "code");
  const attributes = {
    "aria-label": `Python code for ${exercise.ariaLabel}`,
    "aria-describedby": find(exercise, ".editor-keys").id,
    autocapitalize: "off",
    autocorrect: "off",
  };
  const saved = () => codeOf(exercise.id, exercise.dataset.starter ?? "").code;
  const save = (/** @type {string} */ code) => code === saved() || saveCode(exercise.id, code);
  const plain = element("textarea", { wrap: "off", spellcheck: false });
  for (const [name, value] of Object.entries(attributes)) plain.setAttribute(name, value);
  /** @type {ReturnType<CreateEditor> | undefined} */
  let editor;
  let composing = false;
  /** Whether Escape was the last key, so that Tab now moves on to the next control. */
  let leaving = false;
  const place = () =>
    editor?.place() ?? { code: plain.value, start: plain.selectionStart, end: plain.selectionEnd };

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

  /** @param {import("./indenting.js").Edit | undefined} edit */
  function apply(edit) {
    if (!edit) return;
    if (editor) return editor.apply(edit);
    plain.setSelectionRange(edit.from, edit.to);
    // Unlike setting the value, this can be undone.
    if (edit.insert || edit.from < edit.to) document.execCommand("insertText", false, edit.insert);
    plain.setSelectionRange(edit.start, edit.end);
  }

  /** @param {number[]} [aim] where the selection starts and ends */
  function focus(aim) {
    const [start, end = start] = aim ?? [placeToType(plain.value)];
    if (editor) editor.focus();
    else if (plain.isConnected) plain.focus();
    else {
      const { scrollLeft } = find(box, "pre");
      box.replaceChildren(plain);
      plain.setSelectionRange(start, end);
      plain.focus({ preventScroll: Boolean(aim) });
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
    const ends = plain.isConnected
      ? [plain.selectionStart, plain.selectionEnd]
      : [placeToType(plain.value)];
    const [anchor, head = anchor] = plain.selectionDirection === "backward" ? ends.reverse() : ends;
    editor = createEditor(box, { code: plain.value, anchor, head, attributes, change: save });
    if (focused) editor.focus();
    for (const node of before) node.remove();
    return editor;
  }

  find(box, "pre").addEventListener("click", (click) => focus(aimOf(listing, click)));
  box.addEventListener("click", () => {
    leaving = false;
    if (box.contains(document.activeElement)) apply(enterBlankLine(place()));
  });
  plain.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    apply(breakLine(place()));
  });
  plain.addEventListener("input", () => save(plain.value));
  for (const type of ["compositionstart", "compositionend"])
    plain.addEventListener(type, () => {
      composing = type === "compositionstart";
    });
  box.addEventListener(
    "keydown",
    (event) => {
      const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
      const typing = target === plain || Boolean(editor);
      const indents = key === "Tab" && typing && !(leaving || ctrlKey || metaKey || altKey);
      if (key !== "Shift") leaving = key === "Escape";
      if (indents) apply(shiftLines(place(), shiftKey));
      else if (key === "Enter" && (ctrlKey || metaKey)) act("check");
      else return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  return { focus, upgrade };
}
