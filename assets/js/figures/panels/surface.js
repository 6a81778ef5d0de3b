// The cost surface. The bowl and its axes are layers of their own, redrawn only when they change.
import { create } from "d3-selection";
import { element } from "../../shared/dom.js";
import { sizedBox } from "./box.js";
import { MARGIN } from "./frame.js";
import { onDrag } from "./gestures.js";
import { writeLabels } from "./marks.js";
import { axesOf } from "./surface-axes.js";
import { camera, cornersOf, outline } from "./surface-geometry.js";
import { paint, themeColours } from "./surface-paint.js";

/** @typedef {{shape: import("./surface-paint.js").Shape, note?: string}} Properties */
/** @typedef {{camera: import("./surface-geometry.js").Camera, size: number[], taken: import("./surface-labels.js").Room[]}} Scene */
/** @typedef {ReturnType<typeof sizedBox<any>>} Box */
/**
 * The marks over the bowl, and what pressing them does.
 * @template Shown
 * @typedef {object} Layer
 * @property {(properties: Shown, scene: Scene) => void} draw
 * @property {Parameters<typeof onDrag>[1]} [grab]
 * @property {Parameters<typeof onDrag>[2]} [tap]
 */

/** The view closes in on a bowl that stays put. Round what may move, it holds still. @param {Properties["shape"]} shape */
function peaksOf({ box, bowl, rim, mayMove, plane }) {
  if (plane !== undefined) return cornersOf(box, rim);
  return bowl && !mayMove ? outline(bowl, rim, box) : cornersOf(box, 0.6 * box.top);
}

/**
 * @template {Properties} Shown
 * @param {string} description @param {ReturnType<typeof import("./surface-views.js").viewpoint>} eye
 * @param {(box: Box) => Layer<Shown>} makeLayer
 */
export function surfacePanel(description, eye, makeLayer) {
  let drawn = "";
  /** @type {ReturnType<typeof themeColours> | undefined} */
  let colours;
  /** @type {Scene} */
  let scene;
  const box = sizedBox("surface pickable", description, draw);
  const canvas = element("canvas");
  const axisLabels = create("svg").attr("class", "ticks halo").attr("aria-hidden", "true");
  box.node.append(canvas, /** @type {Element} */ (axisLabels.node()));
  const layer = makeLayer(box);
  onDrag(box, layer.grab ?? (() => undefined), layer.tap, eye.turnFrom, true);

  /** @param {Shown} properties @param {number} width @param {number} height @param {number} zoom */
  function repaint({ shape, note = "" }, width, height, zoom) {
    const area = {
      left: MARGIN.left,
      right: width - MARGIN.right - 8,
      top: MARGIN.top + 2,
      bottom: height - MARGIN.bottom - 4,
    };
    const seen = camera(shape.box, eye.view, area, peaksOf(shape));
    const axes = axesOf(shape.box, seen.project, [width, height]);
    axisLabels.attr("viewBox", `0 0 ${width} ${height}`);
    writeLabels(axisLabels, [...axes.labels, { at: [width / 2, height / 3], text: note }]);
    const density = Math.min(devicePixelRatio, 2) * zoom;
    const size = { width: Math.round(width * density), height: Math.round(height * density) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    colours ??= themeColours();
    paint(context, shape, axes, seen, colours);
    scene = { camera: seen, size: [width, height], taken: axes.labels };
  }

  /** @param {Shown} properties @param {number} width @param {number} height @param {number} zoom */
  function draw(properties, width, height, zoom) {
    const picture = JSON.stringify([
      properties.shape,
      eye.view,
      properties.note,
      width,
      height,
      zoom,
    ]);
    if (picture !== drawn) repaint(properties, width, height, zoom);
    drawn = picture;
    layer.draw(properties, scene);
  }

  function followTheme() {
    [drawn, colours] = ["", undefined];
    box.redraw();
  }
  new MutationObserver(followTheme).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followTheme);
  return box;
}
