// The cost surface. The bowl goes on a canvas, and is painted again only when it changes.
import { element } from "../../site/dom.js";
import { sizedBox } from "./box.js";
import { MARGIN } from "./frame.js";
import { writeLabels } from "./marks.js";
import { axesOf } from "./surface-axes.js";
import { camera } from "./surface-geometry.js";
import { paint } from "./surface-paint.js";

/** @import {Facet, Vertex, View} from "./surface-geometry.js" */
/** @typedef {{shape: import("./surface-paint.js").Shape, view?: View, note?: string}} Properties */
/** @typedef {{project: (vertex: Vertex) => number[], facets: Facet[], width: number}} Scene */
/** @typedef {ReturnType<typeof sizedBox<any>>} Box */

// Across the valley, so that the rim looks as level as it is.
export const OPENING_VIEW = { yaw: 0.7, pitch: 0.5 };
const WIDEST_SHAPE = 1.5;

/**
 * @template {Properties} Shown
 * @param {string} description
 * @param {(box: Box) => (properties: Shown, scene: Scene) => void} layer the marks over the bowl
 */
export function surfacePanel(description, layer) {
  let drawn = "";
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
    const project = camera(shape.box, view, {
      left: spare + MARGIN.left + 16,
      right: width - spare - MARGIN.right - 8,
      top: 6,
      bottom: height - MARGIN.bottom,
    });
    const axes = axesOf(shape.box, project);
    writeLabels(axisLabels, [...axes.labels, { at: [width / 2, height / 3], text: note }]);
    const density = Math.min(devicePixelRatio, 2) * zoom;
    Object.assign(canvas, { width: width * density, height: height * density });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(density, density);
    scene = { project, width, facets: paint(context, shape, axes, project) };
  }

  /** @param {Shown} properties @param {number} width @param {number} height @param {number} zoom */
  function draw(properties, width, height, zoom) {
    const picture = JSON.stringify([properties.shape, properties.view, width, height, zoom]);
    if (picture !== drawn) repaint(properties, width, height, zoom);
    drawn = picture;
    drawLayer(properties, scene);
  }

  function followTheme() {
    drawn = "";
    box.redraw();
  }
  new MutationObserver(followTheme).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followTheme);
  return box;
}
