// Each view of the explorer: a panel, how it changes the state, and how it follows the state.

import { ladder, num, onAxis, rungAbove } from "../../site/numbers.js";
import { dataAxes } from "../data.js";
import { cost, highestCorner } from "../maths.js";
import { mapPanel } from "../panels/contour-map.js";
import { curvePanel, slice } from "../panels/curve.js";
import { dataLinePanel } from "../panels/data-line.js";
import { onKeys } from "../panels/gestures.js";
import { surfacePanel } from "../panels/surface.js";
import { termsPanel } from "../panels/terms.js";
import { pointActions } from "./points.js";

/** @import {State} from "./state.js" */
/** @typedef {{state: State, change: (change: Partial<State>, alsoShow?: import("../maths.js").Line[]) => void}} Model */
/** @typedef {{node: HTMLElement, follow: (state: State) => void, reset?: () => void}} Part */

/** @param {Model} model @param {number} w @param {number} b */
const moveTo = (model, w, b) =>
  model.change({ line: { w: onAxis(w, model.state.view.w), b: onAxis(b, model.state.view.b) } });

/** @param {State} state */
const bestOf = ({ showBest, bowl }) => (showBest ? bowl?.best : undefined);

/** @param {State} state */
const noteOf = ({ bowl }) => (bowl ? "" : "No examples, so no cost");

/** @type {Record<string, (model: Model, editable: boolean) => Part>} */
export const VIEWS = {
  line(model, editable) {
    const actions = pointActions(model);
    const panel = dataLinePanel({
      moveLine({ w, b }, pivot) {
        const slope = onAxis(w, model.state.view.w);
        moveTo(model, slope, pivot ? pivot[1] - slope * pivot[0] : b);
      },
      ...(editable ? { movePoint: actions.drag, addPoint: actions.add } : {}),
    });
    if (editable) {
      onKeys(
        panel.node,
        "Arrow keys move the ringed point, Page Up and Page Down pick another, and Delete removes it.",
        actions.nudge,
        {
          PageUp: () => actions.pick(-1),
          PageDown: () => actions.pick(1),
          Delete: actions.remove,
        },
      );
    }
    return {
      node: panel.node,
      follow(state) {
        const { view, points, line, errors, selected } = state;
        panel.update({
          ...dataAxes(state.name, view),
          points,
          line,
          errors,
          best: bestOf(state),
          selected: editable ? selected : -1,
        });
      },
    };
  },

  terms() {
    const { node, update } = termsPanel();
    return { node, follow: update };
  },

  slice(model) {
    const panel = curvePanel((w) =>
      model.change({ line: { ...model.state.line, w: onAxis(w, model.state.view.w) } }),
    );
    return {
      node: panel.node,
      follow(state) {
        const { bowl, view, line, points } = state;
        const top = bowl ? ladder(rungAbove(highestCorner(bowl, view.w.slice(0, 2), [line.b]))) : 1;
        const marks = bowl && {
          curve: slice(bowl, line.b, view.w),
          marker: [line.w, cost(points, line)],
        };
        panel.update({
          x: view.w,
          y: [0, top],
          title: `slice at b = ${num(line.b, 2)}`,
          note: noteOf(state),
          ...marks,
        });
      },
    };
  },

  map(model) {
    const panel = mapPanel((w, b) => moveTo(model, w, b));
    onKeys(panel.node, "Left and right arrows change w; up and down change b.", (dw, db) => {
      const { line, view } = model.state;
      moveTo(model, line.w + dw * view.w[2], line.b + db * view.b[2]);
    });
    return {
      node: panel.node,
      follow(state) {
        const { bowl, view, line } = state;
        panel.update({
          x: view.w,
          y: view.b,
          bowl,
          line,
          best: bestOf(state),
          ownContour: true,
          note: noteOf(state),
        });
      },
    };
  },

  surface(model) {
    const panel = surfacePanel({ pick: ({ w, b }) => moveTo(model, w, b) });
    return {
      node: panel.node,
      reset: panel.reset,
      follow(state) {
        const { bowl, view, line, points } = state;
        // The rim is low enough to show a bowl, and rises to stay above the marker.
        const rim = bowl
          ? bowl.least + highestCorner(bowl, view.w.slice(0, 2), view.b.slice(0, 2)) / 80
          : 1;
        const top = ladder(rungAbove(Math.max(rim, bowl ? cost(points, line) : 0)));
        panel.update({
          box: { w: view.w, b: view.b, top },
          bowl,
          line,
          best: bowl?.sd ? bestOf(state) : undefined,
          note: noteOf(state),
        });
      },
    };
  },
};
