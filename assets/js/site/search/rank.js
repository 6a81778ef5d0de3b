// Which passages answer a query, best first.
import { queryReader } from "./query.js";
import { isFiller, keyOf, placesOf, wordsOf } from "./words.js";

/**
 * @typedef {{id: string, text: string, code?: boolean}} Block
 * @typedef {{blocks: Block[], bold?: string[], names?: string[], synonyms?: boolean}} Passage see pipeline/page/passages.py
 * @typedef {{address: string, heading: string, passages: Passage[]}} Page
 * @typedef {ReturnType<typeof placesOf>[number]} Span
 * @typedef {Block & {spans: Span[], score: number}} Match
 * @typedef {{page: Page, blocks: Match[]}} Result
 * @typedef {import("./query.js").Idea} Idea
 * @typedef {import("./words.js").Word} Word
 */

// What one mention is worth, where one in prose is worth 1.
const WORTH = { title: 3, bold: 3, code: 0.15, synonym: 0.6, partOfTerm: 0.3 };
// The gain when all the ideas come in the order and spacing in which they were typed.
const IN_A_ROW = 0.5;
// An entry of the glossary is dense with terms, but it explains little.
const ENTRY = 0.7;
// In so short a book, a passing word can be rare. A term of the glossary is more likely the topic.
const TERM = 1.4;
const TYPICAL_WORDS = 100;
// A passage is listed if it has this much of what the fullest match has.
const ENOUGH = 0.5;

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
const keysOf = (/** @type {string[]} */ names = []) => names.map((name) => keyOf(wordsOf(name)));

/** @param {Page} page @param {Passage} passage @param {string[]} terms the glossary's names of several words */
function prepare(page, passage, terms) {
  const blocks = passage.blocks.map((block) => {
    const words = wordsOf(block.text);
    return { ...block, words, terms: terms.flatMap((term) => placesOf(words, term)) };
  });
  const length = sum(blocks.map(({ words }) => words.length));
  const [bold, names] = [keysOf(passage.bold), keysOf(passage.names)];
  // First a term of the glossary, then the passage that teaches it, then a row of a table.
  const definitions = passage.synonyms ? [names, [], []] : [[], bold, names];
  // As in BM25: a long passage needs more mentions to be as much about them.
  const dilution = 0.8 + (0.4 * length) / TYPICAL_WORDS;
  return { page, blocks, bold, definitions, dilution, weight: passage.names ? ENTRY : 1 };
}

/** As "squares" is in "least squares", which is another matter. @param {Span} span @param {Span} term */
const isInside = (span, term) =>
  term.from <= span.from && term.to >= span.to && term.to - term.from > span.to - span.from;

/** Where a passage mentions an idea, and how much it is about it. @param {ReturnType<typeof prepare>} passage @param {Idea} idea */
function mentions({ blocks, bold, dilution }, { own, phrases }) {
  const inBlocks = blocks.map(({ words, terms, code }, at) => {
    const found = phrases.flatMap((phrase) =>
      placesOf(words, phrase).map((span) => {
        const isPart = terms.some((term) => isInside(span, term));
        const worth = (own.includes(phrase) ? 1 : WORTH.synonym) * (code ? WORTH.code : 1);
        return { ...span, isPart, worth: isPart ? worth * WORTH.partOfTerm : worth };
      }),
    );
    const best = Math.max(0, ...found.map(({ worth }) => worth));
    const worth = at ? sum(found.map(({ worth }) => worth)) : best * WORTH.title;
    return { spans: found, best, worth: code ? best : worth };
  });
  const isBold = phrases.some((phrase) => bold.includes(phrase));
  const worth = sum(inBlocks.map((each) => each.worth)) + (isBold ? WORTH.bold : 0);
  return { inBlocks, strength: worth / (worth + dilution) };
}

/** @param {Span[][]} spans of each idea, in one block @param {Idea[]} ideas */
function gainInARow(spans, ideas) {
  const pairs = spans.slice(1).filter((next, at) => {
    const gap = ideas[at + 1].from - ideas[at].to;
    return spans[at].some((a) => next.some((b) => b.from - a.to === gap));
  });
  return 1 + (IN_A_ROW * pairs.length) / Math.max(1, spans.length - 1);
}

/**
 * How nearly a title is the reader's own question, from 0 to 1.
 * @param {Word[]} title @param {(Span & {isPart: boolean})[]} matches @param {Idea[]} ideas
 */
function echoOf(title, matches, ideas) {
  const echoed = title.filter((_, at) =>
    matches.some((m) => !m.isPart && m.from <= at && at < m.to),
  );
  const telling = title.filter((word) => !isFiller(word));
  return echoed.length / Math.max(telling.length, echoed.length, ideas.length);
}

/** @param {Page[]} pages */
export function searcher(pages) {
  const terms = pages
    .flatMap((page) => page.passages)
    .map(({ synonyms, names }) => keysOf(synonyms ? names : []));
  const longTerms = terms.flat().filter((key) => key.includes(" "));
  const passages = pages.flatMap((page) => page.passages.map((p) => prepare(page, p, longTerms)));
  const vocabulary = passages.flatMap(({ blocks }) => blocks.flatMap(({ words }) => words));
  const readQuery = queryReader(vocabulary, terms);

  /** @param {string} query @returns {{results: Result[], missing: string[]}} */
  return (query) => {
    const ideas = readQuery(query);
    const table = passages.map((passage) => ideas.map((idea) => mentions(passage, idea)));
    const counts = ideas.map((_, at) => table.filter((row) => row[at].strength).length);
    const rarity = counts.map((count) => count && Math.sqrt(Math.log(1 + passages.length / count)));
    const importance = ideas.map(({ isTerm }, at) => rarity[at] * (isTerm ? TERM : 1));
    const weigh = (/** @type {number[]} */ values) =>
      sum(values.map((value, at) => value * importance[at])) / sum(importance);
    // A name with nothing but stop words around it asks for its definition.
    const wanted = [keyOf(wordsOf(query)), ideas.map(({ own }) => own[0]).join(" ")];

    const ranked = passages.map((passage, at) => {
      const row = table[at];
      const share = weigh(row.map(({ strength }) => Math.sign(strength)));
      const spans = passage.blocks.map((_, index) => row.map((each) => each.inBlocks[index].spans));
      const gains = spans.map((each) => gainInARow(each, ideas));
      const echo = echoOf(passage.blocks[0].words, spans[0].flat(), ideas);
      const about = share * weigh(row.map(({ strength }) => strength));
      const score = passage.weight * about * (1 + echo) * Math.max(...gains);
      const defined = passage.definitions.findIndex((keys) => keys.some((k) => wanted.includes(k)));
      const standing = defined < 0 ? passage.definitions.length : defined;
      const blocks = passage.blocks.map((block, index) => ({
        ...block,
        spans: spans[index].flat(),
        score: gains[index] * weigh(row.map(({ inBlocks }) => inBlocks[index].best)),
      }));
      return { page: passage.page, blocks, share, score, standing };
    });
    const fullest = Math.max(...ranked.map(({ share }) => share));
    return {
      results: ranked
        .filter(({ share }) => share >= ENOUGH * fullest)
        .sort((a, b) => a.standing - b.standing || b.score - a.score),
      missing: ideas.filter((_, at) => !counts[at]).map((idea) => idea.typed),
    };
  };
}
