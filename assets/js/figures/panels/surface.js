// The cost surface. The bowl goes on a canvas, and is painted again only when it changes.
import { element } from "../../shared/dom.js";
import { sizedBox } from "./box.js";
import { MARGIN } from "./frame.js";
import { writeLabels } from "./marks.js";
import { axesOf } from "./surface-axes.js";
import { camera, cornersOf, ringStrokes } from "./surface-geometry.js";
import { paint, themeColours } from "./surface-paint.js";

/** @import {Facet, Vertex, View} from "./surface-geometry.js" */
/** @typedef {{shape: import("./surface-paint.js").Shape, view?: View, note?: string}} Properties */
/** @typedef {{project: (vertex: Vertex) => number[], facets: Facet[], width: number}} Scene */
/** @typedef {ReturnType<typeof sizedBox<any>>} Box */

// Across the valley, so that the rim looks as level as it is.
export const OPENING_VIEW = { yaw: 0.7, pitch: 0.5 };
const WIDEST_SHAPE = 1.5;

/** The view closes in on a bowl that stays put. Round one that may move, it holds still. @param {Properties["shape"]} shape */
const peaksOf = ({ box, bowl, rim, mayMove }) =>
  bowl && !mayMove ? ringStrokes(bowl, rim, box).flat() : cornersOf(box, 0.6 * box.top);

/**
 * @template {Properties} Shown
 * @param {string} description
 * @param {(box: Box) => (properties: Shown, scene: Scene) => void} layer the marks over the bowl
 */
export function surfacePanel(description, layer) {
  let drawn = "";
  /** @type {ReturnType<typeof themeColours> | undefined} */
  let colours;
  /** @type {Scene} */
  let scene;
  const box = sizedBox("surface", description, draw);
  const canvas = element("canvas");
  box.node.append(canvas);
  const axisLabels = box.svg.append("g").attr("class", "ticks halo");
  const drawLayer = layer(box);

  /** @param {Shown} properties @param {number} width @param {number} height @param {number} zoom */
  function repaint({ shape, view = OPENING_VIEW, note = "" }, width, height, zoom) {
    const spare = Math.max(0, width - WIDEST_SHAPE * height - 60) / 2;
    const area = {
      left: spare + MARGIN.left + 16,
      right: width - spare - MARGIN.right - 8,
      top: MARGIN.top + 2,
      bottom: height - MARGIN.bottom,
    };
    const project = camera(shape.box, view, area, peaksOf(shape));
    const axes = axesOf(shape.box, project);
    writeLabels(axisLabels, [...axes.labels, { at: [width / 2, height / 3], text: note }]);
    const density = Math.min(devicePixelRatio, 2) * zoom;
    const size = { width: Math.round(width * density), height: Math.round(height * density) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    colours ??= themeColours();
    scene = { project, width, facets: paint(context, shape, axes, project, colours) };
  }

  /** @param {Shown} properties @param {number} width @param {number} height @param {number} zoom */
  function draw(properties, width, height, zoom) {
    const picture = JSON.stringify([
      properties.shape,
      properties.view,
      properties.note,
      width,
      height,
      zoom,
    ]);
    if (picture !== drawn) repaint(properties, width, height, zoom);
    drawn = picture;
    drawLayer(properties, scene);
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
