// The menus and questions through which the reader overrules or settles a reading.

import { element, setText } from "../../shared/dom.js";
import { counted } from "../../shared/numbers.js";

/** @import {Entry} from "./points.js" */

const MOST_LISTED = 3;

/** A menu that shows our guess until the reader overrules it. @param {string} name */
export function createMenu(name) {
  const [words, select] = [element("span", {}, name), element("select")];
  const menu = {
    words,
    select,
    node: element("label", {}, words, select),
    /** @type {string | undefined} */
    choice: undefined,
    /** Gives the value in force. @param {string[][]} options value and text @param {string} guess */
    offer(options, guess) {
      const present = [...select.options].map(({ value, textContent }) => [value, textContent]);
      if (JSON.stringify(present) !== JSON.stringify(options))
        select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
      select.value = options.find(([value]) => value === menu.choice)?.[0] ?? guess;
      return select.value;
    },
  };
  select.addEventListener("change", () => {
    menu.choice = select.value || undefined;
  });
  return menu;
}

/** Asks about some rows. @param {boolean[]} answers whether each uses them @param {(entries: Entry[], use: boolean) => void} decide */
export function createQuestion(answers, decide) {
  const list = element("ul");
  const buttons = answers.map(() => element("button", { type: "button" }));
  const node = element("div", { className: "question-box" }, list, ...buttons);
  return {
    node,
    next: buttons[0],
    /** @param {Entry[]} entries */
    ask(entries) {
      node.hidden = !entries.length;
      const lines = entries
        .slice(0, MOST_LISTED)
        .map(({ line, reason }) => `Line ${line} ${reason}.`);
      const more = entries.length - MOST_LISTED;
      if (more > 0) lines.push(`The table marks ${counted(more, "more row")}.`);
      list.replaceChildren(...lines.map((line) => element("li", {}, line)));
      const them = entries.length === 1 ? "it" : "them";
      answers.forEach((use, at) => {
        setText(buttons[at], use ? `Keep ${them}` : `Leave ${them} out`);
        buttons[at].onclick = () => decide(entries, use);
      });
    },
  };
}
