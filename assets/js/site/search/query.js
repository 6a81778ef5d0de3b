// What a query asks about: its ideas, each with every phrase that can stand for it.
import MiniSearch from "minisearch";
import { isFiller, stemOf, wordsOf } from "./words.js";

/** @typedef {import("./words.js").Word} Word */
/** @typedef {{typed: string, own: string[], phrases: string[], isTerm: boolean, from: number, to: number}} Idea `own` are the reader's words, and `phrases` add their synonyms. */

// Shorter words are a letter away from too many others: loss and less, RMSE and rise.
const SHORTEST_MISSPELLING = 6;

/** @param {Word[]} vocabulary every word of the book @param {string[][]} terms for each term in the glossary, the key of each name */
export function queryReader(vocabulary, terms) {
  const stems = new Set(vocabulary.map(({ stem }) => stem));
  const spellings = new MiniSearch({ fields: ["id"], tokenize: (spelling) => [spelling] });
  spellings.addAll([...new Set(vocabulary.map((word) => word.spelling))].map((id) => ({ id })));
  /** @type {Map<string, string[]>} */
  const synonyms = new Map();
  for (const keys of terms)
    for (const key of keys) synonyms.set(key, [...(synonyms.get(key) ?? []), ...keys]);

  /** A word that the book lacks may be unfinished, or misspelt. @param {Word} word @param {boolean} isLast */
  function readingsOf(word, isLast) {
    const { spelling, stem } = word;
    if (stems.has(stem) || isFiller(word)) return [stem];
    const slips = spelling.length < SHORTEST_MISSPELLING ? 0 : spelling.length < 8 ? 1 : 2;
    const tries = [{ prefix: isLast }, { fuzzy: /\d/.test(spelling) ? 0 : slips }];
    const [near] = tries
      .map((how) => spellings.search(spelling, how).filter(({ id }) => id[0] === spelling[0]))
      .filter((found) => found.length);
    return near ? [...new Set(near.map(({ id }) => stemOf(id)))] : [stem];
  }

  /** @param {string} query @returns {Idea[]} */
  return (query) => {
    const words = wordsOf(query);
    const readings = words.map((word, at) => readingsOf(word, at === words.length - 1));
    const phrase = (/** @type {number} */ from, /** @type {number} */ to) =>
      readings
        .slice(from, to)
        .map(([likeliest]) => likeliest)
        .join(" ");
    /** @type {Map<string, Idea>} */
    const ideas = new Map();
    for (let from = 0, to = 0; from < words.length; from = to) {
      to = words.length;
      while (to > from + 1 && !synonyms.has(phrase(from, to))) to--;
      const isAllThereIs = to === words.length && !ideas.size;
      if (to === from + 1 && isFiller(words[from]) && !isAllThereIs) continue;
      const own = to > from + 1 ? [phrase(from, to)] : readings[from];
      const phrases = [...new Set(own.flatMap((key) => synonyms.get(key) ?? key))];
      const typed = query.slice(words[from].start, words[to - 1].end);
      ideas.set(own[0], { typed, own, phrases, isTerm: synonyms.has(own[0]), from, to });
    }
    return [...ideas.values()];
  };
}
