// The browser's framing and table reader, for the cases that the Python tests send.
import { readPoints } from "../../assets/js/figures/own-data/points.js";
import {
  likelyColumns,
  Refusal,
  readTable,
  textOf,
} from "../../assets/js/figures/own-data/table.js";

export { frameOf } from "../../assets/js/figures/framing.js";

export async function read(bytes) {
  try {
    const table = readTable(await textOf(new Blob([Uint8Array.from(bytes)])));
    return readPoints(table, likelyColumns(table));
  } catch (problem) {
    if (problem instanceof Refusal) return { refusal: problem.message };
    throw problem;
  }
}
