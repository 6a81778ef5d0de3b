// A block's text with its matches marked, as the list shows it and as a link describes it.
import { element } from "../../shared/dom.js";
import { FENCE } from "./words.js";

/** @typedef {import("./rank.js").Match} Match */

// In characters: before the first match, in all, and in a formula that is kept on one line.
const LEAD = 50;
const LENGTH = 170;
const UNBROKEN = 16;
const PIECE = new RegExp(`${FENCE}[^${FENCE}]*${FENCE}|[\\p{L}\\p{M}\\p{N}]+|[^]`, "gu");

/** Whole formulas, words and the signs between. Neighbouring matches are joined. @param {Match} block */
function piecesOf({ text, spans }) {
  const all = [...text.matchAll(PIECE)].map(({ 0: piece, index: at }) => ({
    at,
    text: piece.replaceAll(FENCE, ""),
    isFormula: piece.startsWith(FENCE),
    marked: spans.some(({ start, end }) => start < at + piece.length && end > at),
  }));
  /** @type {typeof all} */
  const pieces = [];
  for (const piece of all) {
    const last = pieces.at(-1);
    if (last?.marked && piece.marked && !last.isFormula && !piece.isFormula)
      last.text += piece.text;
    else pieces.push(piece);
  }
  return pieces;
}

/** @param {ReturnType<typeof piecesOf>[number]} piece @returns {(Node | string)[]} */
function show({ text, isFormula, marked }) {
  const formula = text.length > UNBROKEN ? text : text.replaceAll(" ", "\u00a0");
  const parts = (isFormula ? formula.split(/([_^]\{[^{}]*\})/) : [text]).map((part, at) =>
    at % 2 ? element(part[0] === "_" ? "sub" : "sup", {}, part.slice(2, -1)) : part,
  );
  return marked ? [element("mark", {}, ...parts)] : parts;
}

export const whole = (/** @type {Match} */ block) => piecesOf(block).flatMap(show);

/** The stretch with the most different matches, cut between words. @param {Match} block */
export function excerpt(block) {
  const pieces = piecesOf(block);
  const marked = pieces.filter((piece) => piece.marked);
  const variety = (/** @type {number} */ from) =>
    new Set(marked.filter(({ at }) => at >= from && at < from + LENGTH).map(({ text }) => text))
      .size;
  const starts = [0, ...marked.map(({ at }) => Math.max(0, at - LEAD))];
  const [start] = starts.sort((a, b) => variety(b) - variety(a));
  const gapAfter = (/** @type {number} */ place) =>
    pieces.findIndex(({ at, text }) => at >= place && text === " ");
  const from = start ? pieces.findLastIndex(({ at, text }) => at <= start && text === " ") + 1 : 0;
  const to = gapAfter(start + LENGTH);
  const shown = pieces.slice(from, to < 0 ? undefined : to).flatMap(show);
  return [from ? "… " : "", ...shown, to < 0 ? "" : " …"];
}

/** What landing.js is to mark: phrases, and formulas by their place. @param {Match[]} blocks parts of one element */
export function marksIn(blocks) {
  const pieces = blocks.flatMap(piecesOf);
  const phrases = pieces.filter((piece) => piece.marked && !piece.isFormula);
  const formulas = pieces.filter((piece) => piece.isFormula);
  return new URLSearchParams([
    ...[...new Set(phrases.map(({ text }) => text.trim()))].map((text) => ["mark", text]),
    ...formulas.flatMap(({ marked }, at) => (marked ? [["mark", `$${at}`]] : [])),
  ]);
}
