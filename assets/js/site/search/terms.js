// The terms that a text is indexed by, and that a query asks for.
import MiniSearch from "minisearch";
import { isFiller, keyOf, stemOf, wordsOf } from "./words.js";

/** @typedef {import("./words.js").Word} Word */
/** @typedef {{key: string, start: number, end: number}} Term */

// Shorter words are a letter away from too many others: loss and less, RMSE and rise.
const SHORTEST_MISSPELLING = 6;

/** @param {string} key @param {Word[]} words @returns {Term} */
const term = (key, words) => ({ key, start: words[0].start, end: words[words.length - 1].end });

/** Words that come together say more than the same words apart. @param {Word[]} words */
export function pairsIn(words) {
  const pairs = words.slice(1).map((word, at) => [words[at], word]);
  return pairs.filter((pair) => !pair.some(isFiller)).map(keyOf);
}

/** Cuts a text into single words and the glossary's names. @param {string[][]} entries the names of each */
export function phraseReader(entries) {
  /** @type {Map<string, string[]>} */
  const meanings = new Map();
  for (const names of entries)
    for (const key of names.map((name) => keyOf(wordsOf(name))))
      meanings.set(key, [...new Set(meanings.get(key)).add(`=${names[0]}`)]);
  const longest = Math.max(1, ...[...meanings.keys()].map((key) => key.split(" ").length));

  return (/** @type {Word[]} */ all) => {
    const phrases = [];
    for (let from = 0; from < all.length; ) {
      const words = all.slice(from, from + longest);
      while (words.length > 1 && !meanings.has(keyOf(words))) words.pop();
      // Every name of an entry shares one term, and so finds the others.
      const shared = (meanings.get(keyOf(words)) ?? []).map((key) => term(key, words));
      phrases.push({ words, shared, own: words.map((word) => term(word.stem, [word])) });
      from += words.length;
    }
    return phrases;
  };
}

/** A word that the book lacks may be unfinished, or misspelt. @param {Word[]} vocabulary */
export function speller(vocabulary) {
  const stems = new Set(vocabulary.map(({ stem }) => stem));
  const spellings = new MiniSearch({ fields: ["id"], tokenize: (spelling) => [spelling] });
  spellings.addAll([...new Set(vocabulary.map((word) => word.spelling))].map((id) => ({ id })));

  /** @param {Word} word @param {number} at @param {Word[]} words */
  return (word, at, words) => {
    const { spelling } = word;
    if (stems.has(word.stem) || isFiller(word)) return word;
    const slips = spelling.length < SHORTEST_MISSPELLING ? 0 : spelling.length < 8 ? 1 : 2;
    const near = [{ prefix: at === words.length - 1 }, { fuzzy: /\d/.test(spelling) ? 0 : slips }]
      .flatMap((how) => spellings.search(spelling, how))
      .find(({ id }) => id[0] === spelling[0]);
    return near ? { ...word, stem: stemOf(near.id) } : word;
  };
}
