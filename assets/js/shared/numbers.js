// Numbers as the reader sees them and as the reader types them.

/** Halves round up, as at school; a true minus sign; never "−0". @param {number} value */
export function num(value, places = 3) {
  const size = Math.abs(value);
  if (size >= 1e15) return value.toExponential(2).replace("e+", " × 10^").replace("-", "−");
  // Fourteen digits are kept, which drops the noise that makes 1.005 round down.
  const decimals = Math.max(0, Math.min(places, 13 - Math.floor(Math.log10(size || 1))));
  const rounded = Math.round(Number((size * 10 ** decimals).toPrecision(14))) / 10 ** decimals;
  const [whole, fraction = ""] = rounded.toFixed(decimals).split(".");
  const text = `${whole.replace(/\B(?=(\d{3})+$)/g, ",")}.${fraction}`.replace(/\.?0*$/, "");
  return value < 0 && text !== "0" ? `−${text}` : text;
}

/** @param {number} value */
export const signed = (value, places = 3) => num(value, places).replace(/^(?!−|0$)/, "+");

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) =>
  `${num(count)} ${count === 1 ? one : many}`;

/** Fewer decimals for big values, and more for small ones, so only zero reads as 0. @param {number} value */
export function amount(value) {
  const size = Math.abs(value);
  if (size >= 100) return num(value, size >= 1e6 ? 0 : 2);
  return num(value, size < 0.01 && size > 1e-20 ? 1 - Math.floor(Math.log10(size)) : 3);
}

/** @type {[number, string, number][]} Each unit, its suffix, and the size at which it takes over. */
const UNITS = [
  [1e9, "bn", 1e9],
  [1e6, "M", 1e6],
  [1e3, "k", 1e4],
];

/** @param {number[]} values */
const mayBeYears = (values) => values.every((value) => value >= 1000 && value <= 2500);

/** How to write one of these values: years take no comma. @param {number[]} values @param {(value: number) => string} write @returns {(value: number) => string} */
export const formatAmong = (values, write) =>
  mayBeYears(values) ? (value) => write(value).replace(",", "") : write;

/** One brief way to write all the ticks of an axis. @param {number[]} ticks @returns {(value: number) => string} */
export function axisFormat(ticks) {
  const sizes = ticks.filter(Boolean).map(Math.abs);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  if (most >= 1e13 || most < 1e-4 || least < 1e-6)
    return (value) =>
      value
        ? Number(value.toPrecision(14)).toExponential().replace("+", "").replaceAll("-", "−")
        : "0";
  if (mayBeYears(ticks)) return formatAmong(ticks, (value) => num(value, 9));
  const [unit, suffix] = UNITS.find(([size, , from]) => most >= from && least >= size / 10) ?? [
    1,
    "",
  ];
  return (value) => (value ? num(value / unit, 13) + suffix : "0");
}

/** @param {number} value @param {number} step */
export const snap = (value, step) => Number((Math.round(value / step) * step).toPrecision(14)) + 0;

/** @param {number} value @param {number[]} range */
export const clamp = (value, [low, high]) => Math.min(high, Math.max(low, value));

/** The nearest value that an axis allows. @param {number} value @param {number[]} axis low, high and step */
export const onAxis = (value, axis) => clamp(snap(value, axis[2]), axis);

/** The numbers …, 1, 2, 5, 10, 20, … in order. @param {number} rung */
export const ladder = (rung) =>
  Number(`${[1, 2, 5][((rung % 3) + 3) % 3]}e${Math.floor(rung / 3)}`);

/** The first rung of the ladder that is at least `value`. @param {number} value */
export function rungAbove(value) {
  let rung = 3 * Math.floor(Math.log10(Math.max(value, 1e-30)));
  while (ladder(rung) < value) rung++;
  return rung;
}

const UNREADABLE = "That doesn’t read as a number. Try a form like 0.58, −2 or 7/12.";

/** @param {string} text @returns {number | string} */
function decimal(text) {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    return `${text} could mean ${text.replace(",", ".")} or ${text.replace(",", "")}. Type one of those.`;
  }
  let plain = text;
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) plain = text.replaceAll(",", "");
  else if (/^[+-]?[1-9]\d{0,2}( \d{3})+([.,]\d*)?$/.test(text)) plain = text.replaceAll(" ", "");
  else if (/^[+-]?[1-9]\d{0,2}(\.\d{3})+,\d+$/.test(text)) plain = text.replaceAll(".", "");
  plain = plain.replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : UNREADABLE;
}

/** @param {string} text @returns {number | string} */
function fraction(text) {
  const mixed = text.match(/^([+-]?)(\d+) (\d\d?\/\d+)$/);
  if (mixed) {
    const [, sign, whole, rest] = mixed;
    const part = fraction(rest);
    return typeof part === "string" ? part : Number(`${sign}1`) * (Number(whole) + part);
  }
  const [top, bottom = 1, extra] = text.split("/").map(decimal);
  if (typeof top === "string") return top;
  if (typeof bottom === "string") return bottom;
  if (bottom === 0) return "A fraction can’t have 0 underneath.";
  return extra === undefined && Number.isFinite(top / bottom) ? top / bottom : UNREADABLE;
}

/** What people put round an answer that leaves its value alone: "J = 3", "about 3", "3 times". */
const WRAPPING = /^(.*[=≈~] ?)?(about |roughly |[x×] ?)?|( ?([x×]|times\b\D*))$/gi;

/** The number that was typed, or a sentence saying why it can't be read. @param {string} typed @returns {number | string} */
export function readNumber(typed) {
  // Normalising would turn 1½ into 11/2, and 3² into 32.
  const text = typed
    .replace(/(\d)(\p{No})/gu, "$1 $2")
    .normalize("NFKC")
    .replace(/[−–—‐]/g, "-")
    .replace(/[⁄÷]/g, "/")
    .replace(/[\s\u200b]+/g, " ")
    .trim()
    .replace(WRAPPING, "")
    .replace(/ ?([-+.,/]) ?/g, "$1");
  return typed.trim() ? fraction(text) : "Type a number first.";
}
