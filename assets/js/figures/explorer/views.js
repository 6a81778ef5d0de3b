// Each view of the explorer: a panel, how it changes the state, and how it follows the state.
import { clamp, onAxis } from "../../shared/numbers.js";
import { bottomOfSlice, cost } from "../maths.js";
import { mapPanel } from "../panels/contour-map.js";
import { curvePanel, slice } from "../panels/curve.js";
import { dataLinePanel, predictionsOf } from "../panels/data-line.js";
import { onKeys } from "../panels/gestures.js";
import { levelsBelow } from "../panels/rings.js";
import { surfacePanel } from "../panels/surface.js";
import { markerLayer } from "../panels/surface-marker.js";
import { viewpoint } from "../panels/surface-views.js";
import { termsPanel } from "../panels/terms.js";
import { equals, figures } from "../words.js";
import { describeShape } from "./describe.js";
import { pointActions } from "./points.js";
import { sliceTop, topHolding } from "./scales.js";

/** @import {Bowl, Line} from "../maths.js" */
/** @import {Model} from "./model.js" */
/** @import {State} from "./state.js" */
/**
 * A view may bring `controls` of its own, and words to be `spoken`.
 * @typedef {{node: HTMLElement, follow: (state: State) => unknown, reset?: () => void, controls?: HTMLElement, spoken?: string}} Part
 * @typedef {{editable: boolean, starred: boolean, landmark?: Line & {name: string}}} Options
 */

/** Parameters that aren't given stay exactly as they are. @param {Model} model @param {Partial<Line>} to */
function moveTo(model, to) {
  const { line, scales } = model.state;
  const [w, b] = /** @type {const} */ (["w", "b"]).map((axis) =>
    to[axis] === undefined ? line[axis] : onAxis(to[axis], scales[axis]),
  );
  model.change({ line: { w, b } });
}

/** @param {Model} model @param {HTMLElement} node */
const stepByKeys = (model, node) =>
  onKeys(node, "Left and right arrows change w; up and down change b.", (dw, db) => {
    const { line, scales } = model.state;
    moveTo(model, dw ? { w: line.w + dw * scales.w[2] } : { b: line.b + db * scales.b[2] });
  });

/** @param {State} state */
const bestOf = ({ showBest, bowl }) => (showBest ? bowl?.best : undefined);

/** @param {State} state */
const noteOf = ({ bowl }) => (bowl ? "" : "No examples, so no cost");

/** When x is far from zero, the slice is a needle that evenly spread slopes would miss. @param {Bowl} bowl @param {State} state */
function slopesInView(bowl, { line, scales }) {
  const { w, steepness } = bottomOfSlice(bowl, line.b);
  const reach = Math.max(Math.sqrt((2 * sliceTop(scales)) / steepness), 1.1 * Math.abs(line.w - w));
  return steepness ? [w - reach, w + reach].map((end) => clamp(end, scales.w)) : scales.w;
}

/** @type {Record<string, (model: Model, options: Options) => Part>} */
export const VIEWS = {
  line(model, { editable }) {
    const actions = pointActions(model);
    const panel = dataLinePanel({
      moveLine({ w, b }, pivot) {
        const slope = onAxis(w, model.state.scales.w);
        moveTo(model, pivot ? { w: slope, b: pivot[1] - slope * pivot[0] } : { b });
      },
      ...(editable ? { holdPoint: actions.hold, addPoint: actions.add } : {}),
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
          Backspace: actions.remove,
        },
      );
    }
    return {
      node: panel.node,
      follow(state) {
        const { scales, source, points, line, errors, bowl, showBest } = state;
        const { xLabel, yLabel } = source;
        const pivot =
          showBest && bowl && !bowl.sd
            ? /** @type {[number, number]} */ ([bowl.meanX, bowl.meanY])
            : undefined;
        const selected = editable ? state.selected : -1;
        panel.update({
          x: scales.x,
          y: scales.y,
          xLabel,
          yLabel,
          points,
          line,
          errors,
          best: bestOf(state),
          pivot,
          selected,
          reach: editable ? [] : predictionsOf(points, line),
        });
      },
    };
  },

  terms() {
    const { node, update } = termsPanel();
    return { node, follow: update };
  },

  slice(model, { editable }) {
    const panel = curvePanel((w) => moveTo(model, { w }));
    stepByKeys(model, panel.node);
    return {
      node: panel.node,
      follow(state) {
        const { bowl, scales, line, points } = state;
        panel.update({
          x: scales.w,
          y: [0, sliceTop(scales)],
          title: equals("slice at b", line.b, figures(line.b, 4)),
          note: noteOf(state),
          ...(bowl && {
            curve: slice(bowl, line.b, slopesInView(bowl, state)),
            marker: [line.w, cost(points, line)],
            reach: editable ? [] : [[line.w, cost(points, line)]],
          }),
        });
      },
    };
  },

  map(model, { editable, starred }) {
    const panel = mapPanel((w, b) => moveTo(model, { w, b }));
    stepByKeys(model, panel.node);
    return {
      node: panel.node,
      follow(state) {
        const { bowl, scales, line } = state;
        panel.update({
          x: scales.w,
          y: scales.b,
          title: editable && bowl ? describeShape(bowl) : "",
          levels: bowl && levelsBelow(bowl, 12 * scales.top),
          bowl,
          line,
          reach: editable ? [] : [[line.w, line.b]],
          best: starred ? bowl?.best : bestOf(state),
          ownContour: true,
          note: noteOf(state),
        });
      },
    };
  },

  surface(model, { editable, landmark }) {
    let [aimedAt, shownTop] = [{}, 0];
    const eye = viewpoint(() => panel.redraw());
    const layer = markerLayer(
      (line, exactly) => (exactly ? model.change({ line }) : moveTo(model, line)),
      (wall) => Object.assign(part, { spoken: wall && `On the bowl: ${wall}` }),
    );
    const panel = surfacePanel("The cost as a surface over w and b", eye, layer);
    stepByKeys(model, panel.node);
    /** @type {Part} */
    const part = {
      node: panel.node,
      controls: eye.node,
      reset: eye.reset,
      follow(state) {
        const { bowl, scales, line, fitted, points } = state;
        const { w, b, depth } = scales;
        // The axis holds still under a hand, or the bowl would slide from beneath it.
        if (!panel.node.classList.contains("holding"))
          shownTop = editable ? scales.top : topHolding(scales, cost(points, line));
        const top = shownTop;
        const rim = editable ? Math.min(top, (bowl?.least ?? 0) + depth) : top;
        // Where points can move, the aim follows the axes alone, so Undo and a link restore it.
        const [low, high] = fitted.x;
        const spread = { meanX: (low + high) / 2, sd: (high - low) / 6 };
        if (bowl && fitted !== aimedAt) eye.aim(editable ? { ...bowl, ...spread } : bowl, fitted);
        aimedAt = fitted;
        const rings = bowl
          ? levelsBelow(bowl, rim).map((level) => ({ level, strength: 0.45 }))
          : [];
        panel.update({
          shape: {
            box: { w, b, top, headroom: editable ? 1.5 : 1 },
            bowl,
            rim,
            rings,
            mayMove: editable,
          },
          line,
          best: bowl?.sd && (landmark || state.showBest) ? bowl.best : undefined,
          landmark,
          note: bowl && bowl.least >= top ? "The bowl is above this plot" : noteOf(state),
        });
      },
    };
    return part;
  },
};
