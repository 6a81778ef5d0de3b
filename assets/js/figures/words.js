// Lines and costs as the read-outs give them. Rounding is always marked.
import { amount, num } from "../site/numbers.js";

/** @import {Line} from "./maths.js" */

/** As many as a typed value keeps. */
export const TYPED_DIGITS = 9;

/** @param {number} value @param {number} digits */
const significant = (value, digits) =>
  num(value, Math.min(12, digits - 1 - Math.floor(Math.log10(Math.abs(value) || 1))));

/** @param {string} text */
const numberIn = (text) => Number(text.replace("−", "-").replaceAll(",", ""));

/** Whether the text is the value, but for a float's own noise. @param {string} text @param {number} value */
const isExact = (text, value) =>
  Math.abs(numberIn(text) - value) <= 1e-12 * Math.abs(value) + (text === "0" ? 1e-14 : 0);

/** In full if it is short, and otherwise to `digits`. @param {number} value */
export function figures(value, digits = 5, longest = TYPED_DIGITS) {
  const full = significant(value, longest);
  return isExact(full, value) ? full : significant(value, digits);
}

/** @param {number} value @param {string} text */
export const marked = (value, text) => (isExact(text, value) ? text : `≈\u2009${text}`);

/** Such as "J = 3.5" or "J ≈ 0.583". @param {string} name @param {number} value */
export const equals = (name, value, text = amount(value)) =>
  `${name} ${isExact(text, value) ? "=" : "≈"} ${text}`;

/** @param {Line} line */
export function equation({ w, b }, digits = 5) {
  const [slope, intercept] = [figures(w, digits), figures(b, digits)];
  const sign = isExact(slope, w) && isExact(intercept, b) ? "=" : "≈";
  return `f(x) ${sign} ${slope}x ${intercept.startsWith("−") ? "−" : "+"} ${intercept.replace("−", "")}`;
}

/** The line that someone would get by typing what `equation` shows. @param {Line} line @param {number} digits */
export const asShown = ({ w, b }, digits) => ({
  w: numberIn(figures(w, digits)),
  b: numberIn(figures(b, digits)),
});
