// d3's own linear scale brings its colour and number formats along: 8 kB on every live page.
import { ticks } from "d3-array";

/** @typedef {ReturnType<typeof linearScale>} Scale */

/** From an axis's values to pixels, and back. */
export function linearScale() {
  let [low, high, from, to] = [0, 1, 0, 1];
  return Object.assign(
    (/** @type {number} */ value) => from + ((value - low) / (high - low)) * (to - from),
    {
      /** @param {number[]} values @param {number[]} pixels */
      fit(values, pixels) {
        [[low, high], [from, to]] = [values, pixels];
      },
      domain: () => [low, high],
      range: () => [from, to],
      invert: (/** @type {number} */ pixel) => low + ((pixel - from) / (to - from)) * (high - low),
      ticks: (/** @type {number} */ count) => ticks(low, high, count),
    },
  );
}
