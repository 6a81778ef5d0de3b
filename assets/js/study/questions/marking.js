// Judge a typed number. The variants, with their answers and slips, come from costbook/drills.

/** @typedef {{value: number, blanks?: Record<string, string>, slips?: [number, string][], table?: number[][]}} Variant */

/**
 * `right` is null for the answer with too few decimals, which is neither known nor missed.
 * @param {number} given @param {Variant} variant @param {number} places
 * @returns {{right: boolean | null, advice: string}}
 */
export function mark(given, { value, slips = [] }, places) {
  const off = (/** @type {number} */ target, to = places) => Math.abs(given - target) * 10 ** to;
  const roundsTo = (/** @type {number} */ to) => off(value, to) <= 0.5 + 1e-9;
  if (roundsTo(places)) return { right: true, advice: "" };
  const slip = slips.find(([target]) => off(target) < 1);
  if (slip) return { right: false, advice: slip[1] };
  const [digits, power = 0] = `${given}`.split("e");
  const decimals = (digits.split(".")[1]?.length ?? 0) - Number(power);
  // Within a twentieth, so that a guess of 0 or 1 is not taken for rounding.
  if (decimals < places && roundsTo(decimals) && off(value, 0) <= Math.abs(value) / 20) {
    const wanted = `${places} decimal place${places === 1 ? "" : "s"}`;
    return { right: null, advice: `Close, but that is too few digits. Round to ${wanted}.` };
  }
  if (off(value) < 1) return { right: false, advice: "Very close: check your rounding." };
  return { right: false, advice: `That is too ${given > value ? "high" : "low"}.` };
}
