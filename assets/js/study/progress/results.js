// A task's first result in words, claiming only what its record establishes.

/** @typedef {import("./formats.js").Task} Task */

/** @param {Task} task @param {boolean} wrote */
export function markedByBook(task, wrote) {
  const [first] = task.reviews;
  if (first?.right) return "Right at the first try.";
  // An answer copied from ours is stored as a miss, so the two can't be told apart.
  if (first) return `Missed, or looked at the answer first.${task.solved ? " Right later." : ""}`;
  if (task.solved) return "Done, with no record of the first try.";
  if (task.lookedAt) return "Looked at the answer first. Not answered.";
  return wrote ? "Started, with no result on record." : "Not tried.";
}

/** @param {Task} task @param {boolean} wrote */
export function markedByReader({ reviews }, wrote) {
  const [first, last] = [reviews[0], reviews[reviews.length - 1]];
  if (!first) return wrote ? "Not marked." : "Not tried.";
  const mark = (/** @type {boolean} */ right) => (right ? "“Got it”" : "“Not yet”");
  const later = last.right === first.right ? "" : `, and later ${mark(last.right)}`;
  return `Self-marked ${mark(first.right)}${later}.${wrote ? "" : " No written answer."}`;
}

/** @param {Task} task @param {boolean} wrote */
export function checkedInLab({ reviews: [first], solved }, wrote) {
  if (!first) return wrote ? "Not checked." : "Not tried.";
  const result = first.right
    ? "Passed the first check."
    : `Failed the first check.${solved ? " Passed later." : ""}`;
  return wrote ? result : `${result} The editor holds no code of the reader’s now.`;
}
