import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The classes that Pandoc gives to static code, so one style sheet colours both.
const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.keyword, class: "kw" },
  { tag: tags.comment, class: "co" },
  { tag: tags.string, class: "st" },
  { tag: [tags.number, tags.bool, tags.null], class: "dv" },
]);

/**
 * Tab is left unbound, so that it always moves on to the next control.
 * @param {HTMLElement} parent
 * @param {{code: string, label: string, change: (code: string) => void, check: () => void}} options
 */
export function createEditor(parent, { code, label, change, check }) {
  parent.replaceChildren();
  const checkKey = {
    key: "Mod-Enter",
    run: () => {
      check();
      return true;
    },
  };
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(HIGHLIGHTS),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      history(),
      keymap.of([checkKey, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && change(state.doc.toString()),
      ),
    ],
  });
  return {
    focus: () => view.focus(),
    /** @param {string} insert */
    show(insert) {
      if (insert !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
  };
}
