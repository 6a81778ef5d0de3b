// Numbers as spreadsheets write them. costfn/_cells.py follows the same rules.

/** @typedef {"." | ","} Mark a decimal mark */

const UNIT = /^([+-]?)[$£€¥] ?| ?[$£€¥%]$/g;
/** For each decimal mark, the numbers that can be written with it. */
const FORMS = [".,", ",."].map(([mark, group]) => ({
  mark: /** @type {Mark} */ (mark),
  form: new RegExp(
    `^[+-]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${group} '’]\\d{3})+)([${mark}]\\d*)?(e[+-]?\\d+)?$`,
    "i",
  ),
  grouping: new RegExp(`[${group} '’]`, "g"),
}));

/** @param {string} cell */
export const isMissing = (cell) => /^(|[-–—.?]+|#?n\/?a|nan|null|none)$/i.test(cell);

/** @param {string} cell */
export const isSummary = (cell) => /^((grand )?totals?|sum|mean|average):?$/i.test(cell);

/** The cell's value under each decimal mark that it can be read with. @param {string} cell */
export function readings(cell) {
  const text = cell.replaceAll("−", "-").replace(UNIT, "$1");
  return FORMS.filter(({ form }) => form.test(text)).map(({ mark, grouping }) => ({
    mark,
    value: Number(text.replace(grouping, "").replace(",", ".")),
  }));
}

/** @param {string} cell */
export const isNumber = (cell) => readings(cell).length > 0;

/** The decimal mark, if some cells can be read only with it, and none only with the other. @param {string[]} cells */
export function markShownBy(cells) {
  const marks = new Set(cells.map(readings).flatMap((it) => (it.length === 1 ? it[0].mark : [])));
  return marks.size === 1 ? [...marks][0] : undefined;
}
