// Numbers as spreadsheets write them. costfn/_cells.py follows the same rules.

/** @typedef {"." | ","} Mark a decimal mark */

const UNIT = /^([+(-]?)(?:[A-Z]{0,2}\$|[£¥₠-₿]) ?| ?[$£¥₠-₿%](?=\)?$)/g;
const BRACKETED = /^\((.+)\)$/;
/** For each decimal mark, the numbers that can be written with it. India groups digits in twos. */
const FORMS = [".,", ",."].map(([mark, group]) => ({
  mark: /** @type {Mark} */ (mark),
  form: new RegExp(
    `^[+-]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${group}]\\d\\d)*([${group} '’]\\d{3})+)([${mark}]\\d*)?(e[+-]?\\d+)?$`,
    "i",
  ),
  grouping: new RegExp(`[${group} '’]`, "g"),
}));

/** @param {string} cell */
export const isMissing = (cell) => /^(|[-–—.?]+|#?n\/?a|nan|null|none)$/i.test(cell);

/** The cell's value under each decimal mark that it can be read with. (5) is −5. @param {string} cell */
export function readings(cell) {
  const text = cell.replaceAll("−", "-").replace(UNIT, "$1").replace(BRACKETED, "-$1");
  return FORMS.filter(({ form }) => form.test(text)).map(({ mark, grouping }) => ({
    mark,
    value: Number(text.replace(grouping, "").replace(",", ".")),
  }));
}

/** @param {string} cell */
export const isNumber = (cell) => readings(cell).length > 0;

/** @param {string} cell */
export const isWord = (cell) => !isMissing(cell) && !isNumber(cell);

/** The decimal mark, if some cells can be read only with it, and none only with the other. @param {string[]} cells */
export function markShownBy(cells) {
  const marks = new Set(cells.map(readings).flatMap((it) => (it.length === 1 ? it[0].mark : [])));
  return marks.size === 1 ? [...marks][0] : undefined;
}
