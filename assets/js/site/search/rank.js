// Which passages answer a query, best first. MiniSearch does the scoring, by BM25.
import MiniSearch from "minisearch";
import { pairsIn, phraseReader, speller } from "./terms.js";
import { isFiller, keyOf, wordsOf } from "./words.js";

/**
 * @typedef {{id: string, text: string, code?: boolean}} Block
 * @typedef {{blocks: Block[], bold?: string[], names?: string[], synonyms?: boolean}} Passage see pipeline/page/passages.py
 * @typedef {{address: string, heading: string, passages: Passage[]}} Page
 * @typedef {Block & {spans: import("./terms.js").Term[], score: number}} Match
 * @typedef {{page: Page, blocks: Match[]}} Result
 */

// A passage's fields add up. `defines` and `teaches` match only a query that is just one name.
const BOOST = { defines: 30, teaches: 6, title: 0.7, prose: 1, code: 0.2 };
// Beside a word of the query: two of its words together, and a word such as "why" in a title.
const [PAIR, FILLER] = [0.4, 0.4];
// No reward for merely holding a word, which would favour passages full of common ones.
const BM25 = { k: 1.2, b: 0.3, d: 0 };

/** @param {Page[]} pages */
export function searcher(pages) {
  const all = pages.flatMap((page) => page.passages.map((passage) => ({ ...passage, page })));
  const phrasesIn = phraseReader(all.flatMap((p) => (p.synonyms && p.names ? [p.names] : [])));
  const read = (/** @type {string} */ text) => {
    const words = wordsOf(text);
    const terms = phrasesIn(words).flatMap(({ own, shared }) => [...own, ...shared]);
    return { words, terms, keys: [...terms.map(({ key }) => key), ...pairsIn(words)] };
  };
  /** The terms for these words as one whole name. @param {import("./words.js").Word[]} words */
  const asName = (words) => {
    const [first, ...more] = phrasesIn(words);
    const shared = first && !more.length ? first.shared.map(({ key }) => key) : [];
    return (shared.length ? shared : [keyOf(words)]).map((key) => `!${key}`);
  };
  const passages = all.map((p) => ({
    ...p,
    blocks: p.blocks.map((b) => ({ ...b, ...read(b.text) })),
  }));
  const respell = speller(passages.flatMap(({ blocks }) => blocks.flatMap(({ words }) => words)));

  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    stringifyField: (keys) => keys.join("\n"),
    tokenize: (keys) => keys.split("\n"),
    processTerm: (key) => key,
    searchOptions: { boost: BOOST, bm25: BM25 },
  });
  for (const [id, { blocks, bold = [], names = [], synonyms }] of passages.entries()) {
    const [title, ...body] = blocks;
    index.add({
      id,
      [synonyms ? "defines" : "teaches"]: [...names, ...bold].map(wordsOf).flatMap(asName),
      // What a passage sets in bold is as much its subject as what its title says.
      title: [...title.keys, ...bold.flatMap((name) => read(name).keys)],
      prose: body.flatMap(({ code, keys }) => (code ? [] : keys)),
      code: body.flatMap(({ code, keys }) => (code ? keys : [])),
    });
  }

  /** @param {string} query @returns {{results: Result[], missing: string[]}} */
  return (query) => {
    const words = wordsOf(query).map(respell);
    const phrases = phrasesIn(words);
    const telling = phrases.filter((phrase) => !phrase.words.every(isFiller));
    const topics = telling.length ? telling : phrases.slice(-1);
    // "Least squares" is not about squares, so a name of several words is sought only as a whole.
    const sought = topics.map(({ own, shared }) => (own.length > 1 ? shared : [...own, ...shared]));
    const keys = new Set(sought.flat().map(({ key }) => key));
    const trimmed = phrases.slice(
      phrases.indexOf(topics[0]),
      phrases.indexOf(topics[topics.length - 1]) + 1,
    );
    const names = [words, trimmed.flatMap((phrase) => phrase.words)].flatMap(asName);
    // A word and its synonyms share one vote.
    const votes = sought.map((terms) => ({
      queries: terms.map(({ key }) => key),
      boostTerm: () => 1 / terms.length,
    }));
    const fillers = words.filter(isFiller).map(({ stem }) => stem);
    const queries = [
      ...votes,
      ...new Set(names),
      { queries: pairsIn(words), boostTerm: () => PAIR },
      { queries: fillers, fields: ["title"], boostTerm: () => FILLER },
    ];
    const topicsIn = (/** @type {object} */ match) =>
      sought.filter((terms) => terms.some(({ key }) => key in match));
    const found = index
      .search({ queries }, { filter: ({ match }) => topicsIn(match).length > 0 })
      // MiniSearch multiplies by the number of terms matched, which lets common words swamp a rare one.
      .map((hit) => ({
        ...hit,
        score: (hit.score / hit.queryTerms.length) * Math.sqrt(topicsIn(hit.match).length),
      }))
      .sort((a, b) => b.score - a.score);

    const results = found.map(({ id }) => ({
      page: passages[id].page,
      blocks: passages[id].blocks.map((block) => {
        const spans = block.terms.filter(({ key }) => keys.has(key));
        const held = [...new Set(spans.map(({ key }) => key))];
        const rarities = held.map((key) => 1 / found.filter(({ match }) => key in match).length);
        const score = rarities.reduce((a, b) => a + b, 0) * (block.code ? BOOST.code : 1);
        return { ...block, spans, score };
      }),
    }));
    const missing = sought
      .filter((terms) => !found.some(({ match }) => topicsIn(match).includes(terms)))
      .map(([{ start, end }]) => query.slice(start, end));
    return { results, missing: [...new Set(missing)] };
  };
}
