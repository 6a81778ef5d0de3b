// The browser's framing and table reader, for the cases that the Python tests send.
import { readPoints } from "../../assets/js/figures/own-data/points.js";
import * as tables from "../../assets/js/figures/own-data/table.js";

export { frameOf } from "../../assets/js/figures/framing.js";

/** The examples, and each question that the dialog would ask first. */
export async function read({ bytes, decimal, keep }) {
  try {
    const text = await tables.textOf(new Blob([Uint8Array.from(bytes)]));
    tables.checkText(text);
    const table = tables.readTable(text, tables.delimiterOf(text));
    if (tables.mayBeCut(table)) return { questions: ["decimal commas, or two columns?"] };
    const columns = tables.likelyColumns(table);
    const { labels, entries, ambiguous } = readPoints(table, columns, decimal, new Set(keep));
    const questions = entries.filter((it) => it.reason).map((it) => `line ${it.line} ${it.reason}`);
    if (ambiguous && !decimal) questions.push(`line ${ambiguous.line} has ${ambiguous.cell}`);
    const points = entries.filter(({ kind }) => kind === "example").map(({ values }) => values);
    return { labels, points, questions };
  } catch (problem) {
    if (problem instanceof tables.Refusal) return { questions: [problem.message] };
    throw problem;
  }
}
