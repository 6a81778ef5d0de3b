// The full editor: a bundle of its own, which shares no state with the page.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { countColumn, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The classes that Pandoc gives to static code, so one style sheet colours both.
const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.keyword, class: "kw" },
  { tag: tags.comment, class: "co" },
  { tag: tags.string, class: "st" },
  { tag: [tags.number, tags.bool, tags.null], class: "dv" },
]);

// lab.css hangs the rest of a wrapped line from this column.
const HANGING_INDENTS = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { text, from } = doc.line(index + 1);
      const style = `--indent: ${countColumn(text, tabSize, text.search(/\S|$/))}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

/** @type {import("@codemirror/state").StateEffectType<number | null>} */
const markLine = StateEffect.define();
const MARKED_LINE = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    const { from } = newDoc.line(effect.value);
    return Decoration.set(Decoration.line({ class: "marked-line" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Tab is left to code-box.js, which treats it alike here and in the plain text box.
 * @param {HTMLElement} parent
 * @param {{code: string, anchor: number, head: number, attributes: Record<string, string>, change: (code: string) => void}} options
 */
export function createEditor(parent, { code, anchor, head, attributes, change }) {
  const view = new EditorView({
    parent,
    doc: code,
    selection: { anchor, head },
    extensions: [
      pythonLanguage,
      syntaxHighlighting(HIGHLIGHTS),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      HANGING_INDENTS,
      MARKED_LINE,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && change(state.doc.toString()),
      ),
    ],
  });
  return {
    focus: () => view.focus(),
    place() {
      const { from, to } = view.state.selection.main;
      return { code: view.state.doc.toString(), start: from, end: to };
    },
    /** @param {import("./indenting.js").Edit} edit */
    apply: ({ start, end, ...changes }) =>
      view.dispatch({ changes, selection: { anchor: start, head: end } }),
    /** @param {number | null} line counted from 1 */
    mark: (line) => view.dispatch({ effects: markLine.of(line) }),
    /** @param {string} insert */
    show(insert) {
      if (insert !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
  };
}
