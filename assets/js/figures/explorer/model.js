// The state as it changes, with undo and redo for every change to the data. No DOM.
import { changed } from "./state.js";

/** @import {State} from "./state.js" */
/**
 * Changes with the same `gesture` are undone as one.
 * @typedef {{typed?: boolean, gesture?: unknown}} How
 * @typedef {ReturnType<typeof createModel>} Model
 */

const MOST_UNDONE = 500;

/** @param {State} first @param {() => void} listener */
export function createModel(first, listener) {
  /** @type {unknown} */
  let lastGesture;

  /** @param {State[]} from @param {State[]} to */
  function travel(from, to) {
    const then = from.pop();
    if (!then) return;
    const { errors, showBest, line, source } = model.state;
    to.push(model.state);
    lastGesture = undefined;
    // The line isn't data, so it stays, unless it was fitted to other data.
    const kept = then.source === source && then.fitted === model.state.fitted ? { line } : {};
    model.state = changed(then, { errors, showBest, ...kept }, true);
    listener();
  }

  const model = {
    state: first,
    past: /** @type {State[]} */ ([]),
    future: /** @type {State[]} */ ([]),
    /** @param {Partial<State>} change @param {How} [how] */
    change(change, { typed, gesture } = {}) {
      const before = model.state;
      model.state = changed(before, change, typed);
      if (model.state.points !== before.points) {
        if (!gesture || gesture !== lastGesture)
          model.past = [...model.past.slice(-MOST_UNDONE), before];
        [model.future, lastGesture] = [[], gesture];
      }
      listener();
    },
    undo: () => travel(model.past, model.future),
    redo: () => travel(model.future, model.past),
  };
  return model;
}
