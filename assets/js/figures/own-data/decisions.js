// The rows that the reader has kept or left out. No DOM.

/** @import {Entry} from "./points.js" */
/** @import {Row} from "./table.js" */

/** A row is known by what it holds, so that a decision follows it when other lines are edited. */
export function createDecisions() {
  const [kept, dropped] = [new Set(), new Set()];
  /** @type {Map<number, string>} */
  const names = new Map();
  /** Leaving a row out for one fault says nothing about it once that is gone. @param {Entry} entry */
  const dropping = ({ line, kind }) => `${names.get(line)}${kind === "unusable" ? "!" : ""}`;

  return {
    /** Takes the table's present rows, and gives the lines of those that were kept. @param {Row[]} rows */
    follow(rows) {
      const copies = new Map();
      names.clear();
      for (const { line, cells } of rows) {
        const content = JSON.stringify(cells);
        copies.set(content, (copies.get(content) ?? 0) + 1);
        names.set(line, content + copies.get(content));
      }
      return new Set([...names.keys()].filter((line) => kept.has(names.get(line))));
    },
    /** @param {Entry} entry @param {boolean} use */
    decide(entry, use) {
      const name = names.get(entry.line);
      if (use) dropped.delete(name);
      else dropped.add(dropping(entry));
      if (use && entry.kind === "doubtful") kept.add(name);
      else kept.delete(name);
    },
    /** @param {Entry} entry */
    isLeftOut: (entry) => dropped.has(dropping(entry)),
    forget() {
      kept.clear();
      dropped.clear();
    },
  };
}
