import sets from "../../../.build/datasets.json";

/**
 * A data set from costfn.datasets. Each axis of `view` is [low, high, step].
 * @typedef {object} Dataset
 * @property {string} title
 * @property {import("./maths.js").Pair[]} points
 * @property {Record<"x" | "y" | "w" | "b", number[]>} view
 * @property {import("./maths.js").Line} start
 * @property {string} xLabel
 * @property {string} yLabel
 * @property {number | null} dollars what one unit of y is worth, if y is a price
 */

export const datasets = /** @type {Record<string, Dataset>} */ (/** @type {unknown} */ (sets));

/** @param {string} name */
export function dataset(name) {
  if (Object.hasOwn(datasets, name)) return datasets[name];
  throw new Error(
    `There is no data set called ${name}. Choose from ${Object.keys(datasets).join(", ")}.`,
  );
}

/** The axes on which to draw a data set's points. @param {string} name */
export function dataAxes(name) {
  const { view, xLabel, yLabel } = dataset(name);
  return { x: view.x, y: view.y, xLabel, yLabel };
}
