// Text as search compares it. The book and the query both come through here.
import { stemmer } from "stemmer";

/** An invisible character on each side of a formula. pipeline/page/passages.py writes it. */
export const FENCE = "\u2063";

/** @typedef {{spelling: string, stem: string, start: number, end: number}} Word */

const WORD =
  /[a-zA-Z]\d+|\d+(?:,\d{3})*(?:\.\d+)?|\p{No}+|\p{sc=Greek}\p{M}*|(?:(?!\p{sc=Greek})[\p{L}\p{M}])+(?:['’]\p{L}+)?|\*\*|\+=|[∑∂√←≈∇×÷]/gu;
/** What a reader types for a sign that isn't on the keyboard. @type {Record<string, string>} */
const SAID = {
  α: "alpha",
  β: "beta",
  θ: "theta",
  σ: "sigma",
  "∑": "sigma",
  "÷": "divide",
  "×": "times",
  "\u0302": " hat",
  "\u0304": " bar",
};
const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six"];
/** The stemmer knows only American endings, and only regular ones. @type {[RegExp, string][]} */
const SPELLINGS = [
  [/(?<=...[iy])s(?=(e[drs]?|ing|ations?)$)/, "z"],
  [/(?<=...)our(?=(s|ed|ing|hoods?)?$)/, "or"],
  [/(?<=..t)r(es?|ed|ing)$/, "er"],
  [/^maths$/, "math"],
  [/^halv(e[ds]?|ing)$/, "half"],
];

/** The words that make a question of a topic. */
const FILLER = new Set(
  `a about actually also am an and any are as at basically be been between but by called can cant
  could define definition did difference do does doesnt dont ever exactly explain explained for
  from get happen happens has have help here how i if im in instead into is isnt it its just know
  like make makes me mean meaning means meant much my need not of on or our please really s should so
  some someone something tell than that the their them then there these they thing this to
  understand us use used using versus very vs want was way we were what whats when where which
  who why will with work works would you your`.split(/\s+/),
);
export const isFiller = (/** @type {Word} */ word) => FILLER.has(word.spelling);

/** @param {string} spelling */
export function stemOf(spelling) {
  if (NUMBERS.includes(spelling)) return `${NUMBERS.indexOf(spelling)}`;
  const american = SPELLINGS.reduce((word, [from, to]) => word.replace(from, to), spelling);
  // The stemmer would make "standard" of "standardize", and "normal" of "normalization".
  return american.match(/^.{3,}iz(?=(e[drs]?|ing|ations?)$)/)?.[0] ?? stemmer(american);
}

/** @param {string} text @returns {Word[]} */
export function wordsOf(text) {
  return [...text.matchAll(WORD)].flatMap(({ 0: written, index: start }) =>
    written
      .normalize("NFKD")
      .toLowerCase()
      .replace(/./gu, (sign) => SAID[sign] ?? sign)
      .replace(/['’]s$|['’,]|\p{M}/gu, "")
      .split(" ")
      .filter(Boolean)
      .map((spelling) => ({
        spelling,
        stem: stemOf(spelling),
        start,
        end: start + written.length,
      })),
  );
}

/** The same for any two ways of writing a phrase. @param {Word[]} words */
export const keyOf = (words) => words.map(({ stem }) => stem).join(" ");
