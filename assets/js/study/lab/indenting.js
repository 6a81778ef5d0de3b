// Indentation, worked out once for both the plain text box and the full editor.

/**
 * Some code with its selection, and a change to it with the selection that follows.
 * @typedef {{code: string, start: number, end: number}} Place
 * @typedef {{from: number, to: number, insert: string, start: number, end: number}} Edit
 */

const STEP = 4;

/** @param {string} line */
const depthOf = (line) => line.search(/[^ ]|$/);
/** @param {string} line */
const opensBlock = (line) => /^[^#]*:\s*(#.*)?$/.test(line);

/** The whole lines that a selection touches. @param {Place} place */
function linesAt({ code, start, end }) {
  const from = code.slice(0, start).lastIndexOf("\n") + 1;
  const to = `${code}\n`.indexOf("\n", Math.max(start, end - 1));
  return { from, to, text: code.slice(from, to) };
}

/** @param {number} from @param {number} to @param {string} insert @returns {Edit} */
function typed(from, to, insert) {
  return { from, to, insert, start: from + insert.length, end: from + insert.length };
}

/** Tab, or with Shift the reverse. @param {Place} place @param {boolean} outwards @returns {Edit} */
export function shiftLines(place, outwards) {
  const { from, to, text } = linesAt(place);
  const insert = text.replace(/^ */gm, ({ length }) => {
    const steps = outwards ? Math.ceil(length / STEP) - 1 : Math.floor(length / STEP) + 1;
    return " ".repeat(STEP * Math.max(0, steps));
  });
  const end = Math.max(from, place.end + insert.length - text.length);
  return { from, to, insert, start: place.start === place.end ? end : from, end };
}

/** Enter. @param {Place} place */
export function breakLine({ code, start, end }) {
  const line = code.slice(0, start).split("\n").at(-1) ?? "";
  return typed(start, end, `\n${" ".repeat(depthOf(line) + (opensBlock(line) ? STEP : 0))}`);
}

/** A click on a blank line goes to where its code would start. @param {Place} place */
export function enterBlankLine(place) {
  const { from, to, text } = linesAt(place);
  if (text.trim() || place.start !== place.end) return undefined;
  const above = place.code.slice(0, from).trimEnd().split("\n").at(-1) ?? "";
  const below = place.code.slice(to).match(/^.*\S/m)?.[0] ?? "";
  const depth = opensBlock(above) ? depthOf(above) + STEP : depthOf(below);
  return typed(to, to, text ? "" : " ".repeat(depth));
}

/** The end of the first indented blank line, which a starter leaves to be typed on. @param {string} code */
export const placeToType = (code) => code.match(/^[\s\S]*?^ +$/m)?.[0].length ?? 0;
