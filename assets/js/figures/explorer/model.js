// The state as it changes, with one history of whole states for undo and redo. No DOM.
import { changed } from "./state.js";

/** @import {State} from "./state.js" */
/**
 * @typedef {{typed?: boolean}} How
 * @typedef {ReturnType<typeof createModel>} Model
 */

const MOST_UNDONE = 500;

/** Choosing a point changes nothing that there is to undo. @param {State} state */
const substance = (state) => JSON.stringify({ ...state, selected: 0 });

/** @param {State} first @param {(message: string) => void} say tells the reader something about the present state */
export function createModel(first, say) {
  /** @type {(() => void)[]} */
  const listeners = [];
  let midStep = false;

  /** @param {State} state */
  function become(state) {
    model.state = state;
    for (const listener of listeners) listener();
  }

  /** @param {State[]} from @param {State[]} to */
  function travel(from, to) {
    const then = from.pop();
    if (!then) return;
    to.push(model.state);
    model.endStep();
    become(then);
  }

  const model = {
    say,
    state: first,
    past: /** @type {State[]} */ ([]),
    future: /** @type {State[]} */ ([]),
    /** @param {() => void} listener */
    listen: (listener) => listeners.push(listener),
    /** @param {Partial<State>} change @param {How} [how] */
    change(change, { typed } = {}) {
      const next = changed(model.state, change, typed);
      if (!midStep && substance(next) !== substance(model.state)) {
        model.past = [...model.past.slice(-MOST_UNDONE), model.state];
        model.future = [];
        midStep = !typed;
      }
      become(next);
    },
    /** Until this is called, changes run together, so that a whole drag is undone as one. */
    endStep() {
      midStep = false;
    },
    undo: () => travel(model.past, model.future),
    redo: () => travel(model.future, model.past),
  };
  return model;
}
