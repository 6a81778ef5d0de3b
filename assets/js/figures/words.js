// Lines and costs as the read-outs give them. Rounding is always marked.
import { amount, num } from "../shared/numbers.js";

/** @import {Line} from "./maths.js" */

/** As many as a typed value keeps. */
export const TYPED_DIGITS = 9;

/** Whether it has too many zeros to count. @param {number} value */
const isExtreme = (value) => Math.abs(value) >= 1e13 || (value !== 0 && Math.abs(value) < 1e-6);

/** @param {number} value @param {number} digits */
const significant = (value, digits) =>
  isExtreme(value)
    ? Number(value.toPrecision(digits)).toExponential().replace("+", "").replaceAll("-", "−")
    : num(value, digits - 1 - Math.floor(Math.log10(Math.abs(value) || 1)));

/** A cost or a miss. @param {number} value */
export const size = (value) => (isExtreme(value) ? significant(value, 3) : amount(value));

/** @param {string} text */
const numberIn = (text) => Number(text.replaceAll("−", "-").replaceAll(",", ""));

/** Whether the text is the value, but for a float's own noise. @param {string} text @param {number} value */
const isExact = (text, value) => Math.abs(numberIn(text) - value) <= 1e-12 * Math.abs(value);

/** In full if it is short, and otherwise to `digits`. @param {number} value */
export function figures(value, digits = 5, longest = TYPED_DIGITS) {
  const full = significant(value, longest);
  return isExact(full, value) ? full : significant(value, digits);
}

/** @param {number} value @param {string} text */
export const marked = (value, text) => (isExact(text, value) ? text : `≈\u2009${text}`);

/** Such as "J = 3.5" or "J ≈ 0.583". @param {string} name @param {number} value */
export const equals = (name, value, text = size(value)) =>
  `${name} ${isExact(text, value) ? "=" : "≈"} ${text}`;

/** @param {Line} line */
export function equation({ w, b }, digits = 5) {
  const [slope, intercept] = [figures(w, digits), figures(b, digits)];
  const sign = isExact(slope, w) && isExact(intercept, b) ? "=" : "≈";
  const factor = isExtreme(w) ? `(${slope})` : slope;
  return `f(x) ${sign} ${factor}x ${b < 0 ? "−" : "+"} ${intercept.replace(/^−/, "")}`;
}

/** The line that someone would get by typing what `equation` shows. @param {Line} line @param {number} digits */
export const asShown = ({ w, b }, digits) => ({
  w: numberIn(figures(w, digits)),
  b: numberIn(figures(b, digits)),
});
