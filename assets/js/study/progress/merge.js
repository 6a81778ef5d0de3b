// Join a record from a file to the one here. Nothing is discarded, and a second join adds nothing.
import { isFuture } from "./calendar.js";
import { arrange, drillsIn, holds } from "./drills.js";

/** @typedef {import("./formats.js").Records} Records */

/** Our versions, then those of theirs that we don't have. @param {string} current @param {string[]} ours @param {string[]} theirs */
const versions = (current, ours, theirs) => [
  ...ours,
  ...new Set(theirs.filter((text) => text && text !== current && !ours.includes(text))),
];

const timeOf = (/** @type {Records["place"]} */ { at }) => (isFuture(at) ? 0 : at);

/** @type {{[Kind in keyof Records]: (ours: Records[Kind], theirs: Records[Kind]) => Records[Kind]}} */
export const MERGE = {
  task(ours, theirs) {
    const note = ours.note || theirs.note;
    const known = new Set(ours.reviews.map(({ at, right }) => `${at}${right}`));
    const added = theirs.reviews.filter(({ at, right }) => !known.has(`${at}${right}`));
    const theirsIsFuller = holds(theirs.drill, ours.drill) && !holds(ours.drill, theirs.drill);
    const drill = theirsIsFuller ? theirs.drill : (ours.drill ?? theirs.drill);
    return {
      ...ours,
      solved: ours.solved || theirs.solved,
      reviews: added.length
        ? [...ours.reviews, ...added].sort((a, b) => a.at - b.at)
        : ours.reviews,
      note,
      otherNotes: versions(note, ours.otherNotes, [...theirs.otherNotes, theirs.note]),
      ...arrange(drill, [...drillsIn(ours), ...drillsIn(theirs)]),
    };
  },
  code: (ours, theirs) => ({
    ...ours,
    earlier: versions(ours.code, ours.earlier, [...theirs.earlier, theirs.code]),
  }),
  place: (ours, theirs) => (timeOf(theirs) > timeOf(ours) ? theirs : ours),
};
