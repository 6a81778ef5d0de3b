// Join a record from a file to the one here. Nothing is discarded, and a second join adds nothing.

/** @typedef {import("./formats.js").Records} Records */

/** Our versions, then those of theirs that we don't have. @param {string} current @param {string[]} ours @param {string[]} theirs */
const versions = (current, ours, theirs) => [
  ...ours,
  ...new Set(theirs.filter((text) => text && text !== current && !ours.includes(text))),
];

/** @type {{[Kind in keyof Records]: (ours: Records[Kind], theirs: Records[Kind]) => Records[Kind]}} */
export const MERGE = {
  task(ours, theirs) {
    const note = ours.note || theirs.note;
    const known = new Set(ours.reviews.map(({ at, right }) => `${at}${right}`));
    const added = theirs.reviews.filter(({ at, right }) => !known.has(`${at}${right}`));
    return {
      ...ours,
      solved: ours.solved || theirs.solved,
      reviews: added.length
        ? [...ours.reviews, ...added].sort((a, b) => a.at - b.at)
        : ours.reviews,
      note,
      otherNotes: versions(note, ours.otherNotes, [...theirs.otherNotes, theirs.note]),
      drill: ours.drill ?? theirs.drill,
    };
  },
  code: (ours, theirs) => ({
    ...ours,
    earlier: versions(ours.code, ours.earlier, [...theirs.earlier, theirs.code]),
  }),
  place: (ours, theirs) => (theirs.at > ours.at ? theirs : ours),
};
