import { create } from "d3-selection";
import { element } from "../../shared/dom.js";
import { takeOver } from "../stage.js";

const USUAL_FONT_SIZE = 15;

/**
 * A box that calls `draw` with the latest properties whenever they, or its size, change. Its units
 * are pixels, until the stage's text is enlarged: then everything in it grows to match.
 * @template Properties
 * @param {string} name @param {string} description
 * @param {(properties: Properties, width: number, height: number, zoom: number) => void} draw
 */
export function sizedBox(name, description, draw) {
  const node = element("div", {
    className: `panel live-panel ${name}`,
    role: "img",
    ariaLabel: description,
  });
  const svg = create("svg").attr("aria-hidden", "true");
  const drawing = /** @type {SVGSVGElement} */ (svg.node());
  /** @type {Properties | undefined} */
  let latest;
  let [width, height, zoom] = [0, 0, 1];
  function redraw() {
    if (!latest || !width || !height) return;
    draw(latest, width, height, zoom);
    if (drawing.parentNode) return;
    node.append(drawing);
    takeOver(node);
  }
  new ResizeObserver(([{ contentRect }]) => {
    zoom = Math.max(1, Number.parseFloat(getComputedStyle(node).fontSize) / USUAL_FONT_SIZE || 1);
    [width, height] = [contentRect.width / zoom, contentRect.height / zoom];
    svg.attr("viewBox", `0 0 ${width} ${height}`);
    redraw();
  }).observe(node);
  /** @param {Properties} properties */
  function update(properties) {
    latest = properties;
    redraw();
  }
  return { node, svg, update, redraw };
}
