// A drill's place in the record: the numbers last worked on, and the reader's other tables.

/** @typedef {import("./formats.js").Drill} Drill */

/** @param {Drill | null} one @param {Drill} other @returns {one is Drill} */
export const sameNumbers = (one, other) =>
  one?.variant === other.variant && `${one.value}` === `${other.value}`;

/** Whether all that was typed in the table of `part` is in `whole` too. @param {Drill | null} whole @param {Drill | null} part */
export const holds = (whole, part) =>
  !part?.cells?.some(
    (text, at) => text && !(sameNumbers(whole, part) && whole.cells?.[at] === text),
  );

/** Put `drill` first, and keep each other table that adds something. @param {Drill | null} drill @param {(Drill | null)[]} others */
export function arrange(drill, others) {
  /** @type {Drill[]} */
  const kept = [];
  for (const other of others)
    if (other && ![drill, ...kept].some((each) => holds(each, other))) kept.push(other);
  return { drill, otherDrills: kept.length ? kept : undefined };
}

/** Every drill in a record, the latest last. @param {import("./formats.js").Task} task */
export const drillsIn = ({ drill, otherDrills }) => [
  ...(otherDrills ?? []),
  ...(drill ? [drill] : []),
];
