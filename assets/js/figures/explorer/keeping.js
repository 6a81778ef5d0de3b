// The reader's work stays with the tab, and the open set-up is in the address's fragment, which a
// browser sends to no host.
import { onReturn, whenSettled } from "../../shared/dom.js";
import { fromText, holdsSetUp, toText } from "./address.js";
import { switched } from "./state.js";

/** @import {State} from "./state.js" */
/**
 * The open set-up comes first. Each link that is opened starts a new `visit`, which tells the
 * addresses that this work has left in the tab's history from those that bring something new.
 * @typedef {{visit: number, setUps: string[]}} Kept
 */

const KEY = `costfn:${location.pathname}:explorer`;

/** @returns {Kept | undefined} */
function readKept() {
  try {
    return JSON.parse(sessionStorage[KEY]);
  } catch {
    // Where storage is blocked, the history's copy still outlasts a reload.
    return history.state?.setUps && history.state;
  }
}

/** @param {Kept} kept */
function writeKept(kept) {
  try {
    sessionStorage[KEY] = JSON.stringify(kept);
  } catch {
    // The history has a copy.
  }
}

/** @param {string} setUp */
function fragmentWith(setUp) {
  const embed = location.hash.match(/[#&](embed=[^&]*)/)?.[1];
  return embed ? `#${embed}&${setUp}` : `#${setUp}`;
}

/** Earlier links have the set-up in the query. One that was too long for it is in the history. */
function moveOutOfQuery() {
  const query = history.state?.query ?? location.search;
  if (holdsSetUp(query))
    history.replaceState(null, "", location.pathname + fragmentWith(query.slice(1)));
}

/** @param {import("./model.js").Model} model @returns {() => void} brings the address up to date */
export function keepWork(model) {
  const first = model.state;
  let visit = Math.random();
  const setUps = () => [model.state, ...model.state.aside].map(toText);

  /** @param {string} [fragment] */
  function save(fragment = fragmentWith(toText(model.state))) {
    const kept = { visit, setUps: setUps() };
    writeKept(kept);
    history.replaceState(kept, "", location.pathname + location.search + fragment);
  }

  /** @param {string} text @param {string} subject @returns {State[]} none if it is damaged */
  function read(text, subject) {
    try {
      return [fromText(text, first)];
    } catch (problem) {
      if (!(problem instanceof RangeError)) throw problem;
      model.say(`${subject} is damaged, so it wasn’t opened: ${problem.message}.`);
      return [];
    }
  }

  /** @param {State} state */
  function open(state) {
    model.endStep();
    model.change(state);
  }

  function resume() {
    const kept = readKept();
    if (!kept) return;
    visit = kept.visit;
    if (`${kept.setUps}` === `${setUps()}`) return;
    const [state, ...aside] = kept.setUps.flatMap((text) => read(text, "Your earlier work"));
    if (state) open({ ...state, aside });
  }

  function followAddress() {
    const { hash } = location;
    if (holdsSetUp(hash) && history.state?.visit !== visit) {
      const [state] = read(hash.slice(1), "This link");
      if (!state) return;
      visit = Math.random();
      open({ ...state, ...switched(model.state, state) });
    }
    // The address of a heading stays until the next change.
    if (model.state !== first) save(holdsSetUp(hash) || !hash ? undefined : hash);
  }

  moveOutOfQuery();
  resume();
  const resumed = model.state;
  followAddress();
  // A link that has covered the reader's own work can be undone.
  model.past = resumed === first || resumed === model.state ? [] : [resumed];

  model.listen(whenSettled(save, 200));
  addEventListener("hashchange", followAddress);
  // The last change may not have settled.
  addEventListener(
    "pagehide",
    () => model.state === first || writeKept({ visit, setUps: setUps() }),
  );
  onReturn(() => {
    resume();
    followAddress();
  });
  return save;
}
