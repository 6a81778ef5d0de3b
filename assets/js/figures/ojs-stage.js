// Fits a chapter's own chart to its stage. Only a page that has such a chart loads this.
import { observe } from "../../../node_modules/@observablehq/notebook-kit/dist/src/runtime/stdlib/generators/observe.js";
import { find, findAll } from "../shared/dom.js";

const CHARTS = '[id^="ojs-"] > :is(svg, figure, canvas)';
const USUAL_FONT_SIZE = 15;

/**
 * The room for one chart. As in the book's own panels, its units are pixels until the stage's text
 * is enlarged, and then the whole drawing grows to match.
 * @param {HTMLElement} layer
 */
function fit(layer) {
  const charts = findAll(layer, CHARTS);
  layer.style.setProperty("--charts", `${charts.length || 1}`);
  for (const chart of charts) {
    const [across, up] = ["width", "height"].map((name) => Number(chart.getAttribute(name)));
    if (chart.matches("svg:not([viewBox])") && across && up)
      chart.setAttribute("viewBox", `0 0 ${across} ${up}`);
  }
  const { width, paddingLeft, fontSize, gridTemplateRows } = getComputedStyle(layer);
  const zoom = Math.max(1, Number.parseFloat(fontSize) / USUAL_FONT_SIZE);
  return {
    width: Math.floor((Number.parseFloat(width) - 2 * Number.parseFloat(paddingLeft)) / zoom),
    height: Math.floor(Number.parseFloat(gridTemplateRows) / zoom),
  };
}

/** That room, whenever it changes. @param {string} id a cell's place on the stage */
export function stageSize(id) {
  const layer = /** @type {HTMLElement} */ (find(document, `#${id}`).closest(".live-layer"));
  layer.classList.add("own-chart");
  return observe((/** @type {(size: object) => void} */ change) => {
    let last = { width: 0, height: 0 };
    function measure() {
      const size = fit(layer);
      // A stage that isn't on show has no size.
      if (!size.height || (size.width === last.width && size.height === last.height)) return;
      last = size;
      change(size);
    }
    new ResizeObserver(measure).observe(layer);
    new MutationObserver(measure).observe(layer, { childList: true, subtree: true });
  });
}
