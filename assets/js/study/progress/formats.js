// The stored records, as docs/progress.md describes them. Every released format must open.

/**
 * @typedef {{at: number, right: boolean, self?: boolean}} Review `self` marks the reader's own verdict
 * @typedef {number | number[]} Answer
 * @typedef {{variant: number, value: Answer, given: Answer | null, cells?: string[]}} Drill
 * @typedef {object} Task
 * @property {boolean} solved
 * @property {Review[]} reviews oldest first
 * @property {string} note
 * @property {string[]} otherNotes
 * @property {number} lookedAt when our answer was opened ahead of the reader's, or 0
 * @property {Drill | null} drill the numbers on show in the chapter
 * @property {Drill[]} [otherDrills] tables that those numbers took the place of
 * @typedef {object} Records
 * @property {Task} task
 * @property {{code: string, earlier: string[]}} code
 * @property {{address: string, at: number}} place
 * @typedef {keyof Records} Kind
 */

export const FORMAT = 2;
const LATEST_TIME = Date.UTC(9999, 0);

/** @typedef {(value: any) => boolean} Test */
/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {Test} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Test} */
const isTime = (value) => Number.isFinite(value) && value >= 0 && value < LATEST_TIME;
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === null || value === undefined || test(value);
/** @type {(fields: Record<string, Test>) => Test} */
const shaped = (fields) => (value) =>
  Object.entries(fields).every(([name, test]) => test(value?.[name]));

/** @type {Test} */
const isAnswer = (value) => [value].flat().every(Number.isFinite);
const isDrill = shaped({
  variant: Number.isInteger,
  value: isAnswer,
  given: optional(isAnswer),
  cells: optional(listOf(isText)),
});

/** @type {Record<Kind, Test>} */
const IS_VALID = {
  task: shaped({
    solved: isFlag,
    reviews: listOf(shaped({ at: isTime, right: isFlag, self: optional(isFlag) })),
    note: isText,
    otherNotes: listOf(isText),
    lookedAt: isTime,
    drill: optional(isDrill),
    otherDrills: optional(listOf(isDrill)),
  }),
  code: shaped({ code: isText, earlier: listOf(isText) }),
  place: shaped({ address: isText, at: isTime }),
};

/** @type {Record<Kind, (record: any) => object>} */
const FROM_FORMAT_1 = {
  task: (task) => ({ ...task, otherNotes: [], lookedAt: 0, drill: null }),
  code: ({ code, beforeReset }) => ({ code, earlier: beforeReset === null ? [] : [beforeReset] }),
  place: ({ address }) => ({ address, at: 0 }),
};

/** @param {string} name @returns {name is Kind} */
export const isKind = (name) => Object.hasOwn(IS_VALID, name);

/** A record in today's format, or why there is none. @param {Kind} kind @param {any} stored @returns {{record?: any, problem?: "newer" | "damaged"}} */
export function open(kind, stored) {
  if (stored?.format > FORMAT) return { problem: "newer" };
  const record = stored?.format === 1 ? { ...FROM_FORMAT_1[kind](stored), format: FORMAT } : stored;
  return record?.format === FORMAT && IS_VALID[kind](record) ? { record } : { problem: "damaged" };
}
