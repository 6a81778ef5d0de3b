// The cost surface, which turns. Faces go on a canvas; text and markers stay in SVG.
import { pointer } from "d3-selection";
import { element } from "../../site/dom.js";
import { clamp } from "../../site/numbers.js";
import { heightAt } from "../maths.js";
import { place, polyline, STAR, sizedBox, writeLabels } from "./frame.js";
import { onKeys } from "./gestures.js";
import { axesOf } from "./surface-axes.js";
import { camera, lineUnder, mesh } from "./surface-geometry.js";
import { paint } from "./surface-paint.js";

/** @import {Bowl, Line} from "../maths.js" */
/** @import {Box, Vertex} from "./surface-geometry.js" */
/** @typedef {{box: Box, bowl?: Bowl, line?: Line, best?: Line, lineName?: string, probe?: Line, note?: string}} Properties */

const OPENING_VIEW = { yaw: 0.33, pitch: 0.52 };

/** @param {{point?: (line: Line | undefined) => void, pick?: (line: Line) => void}} handlers */
export function surfacePanel({ point, pick }) {
  let view = OPENING_VIEW;
  let [drawn, meshed] = ["", ""];
  /** @type {Vertex[][]} */
  let faces = [];
  /** @type {ReturnType<typeof paint>} */
  let projected = [];
  const box = sizedBox("surface", "The cost as a surface over w and b", draw);
  const canvas = element("canvas");
  box.node.append(canvas);
  const axisLabels = box.svg.append("g").attr("class", "ticks");
  const drops = box.svg.append("path").attr("class", "drops");
  const star = box.svg.append("path").attr("class", "star").attr("d", STAR);
  const marker = box.svg.append("circle").attr("class", "marker").attr("r", 6.5);
  const probe = box.svg.append("circle").attr("class", "probe").attr("r", 4);
  const names = box.svg.append("g").attr("class", "halo");

  /** @param {Properties} properties @param {number} width @param {number} height */
  function draw(properties, width, height) {
    const { bowl, box: limits, line, best, lineName, note } = properties;
    const project = camera(limits, view, width, height);
    const shape = JSON.stringify([bowl, limits]);
    if (shape !== meshed) faces = bowl ? mesh(bowl, limits) : [];
    meshed = shape;
    const picture = String([shape, view.yaw, view.pitch, width, height]);
    if (picture !== drawn) {
      const axes = axesOf(limits, project);
      writeLabels(axisLabels, axes.labels);
      projected = paint(canvas, { bowl, box: limits, faces, axes, project, width, height });
    }
    drawn = picture;

    const inBox = (/** @type {Line} */ { w, b }) =>
      clamp(w, limits.w) === w && clamp(b, limits.b) === b;
    const pixelAt = (/** @type {Line | undefined} */ at, onFloor = false) =>
      bowl && at && inBox(at)
        ? project({ ...at, J: onFloor ? 0 : heightAt(bowl, at) }).slice(0, 2)
        : undefined;
    const [onLine, onBest] = [pixelAt(line), pixelAt(best)];
    place(marker, onLine);
    place(star, onBest);
    place(probe, pixelAt(properties.probe));
    const plumbLines = [line, best].map((at) =>
      [pixelAt(at), pixelAt(at, true)].filter((end) => end !== undefined),
    );
    drops.attr("d", plumbLines.map(polyline).join("") || null);
    writeLabels(names, [
      ...(onLine && lineName
        ? [{ at: [onLine[0] - 11, onLine[1]], text: lineName, anchor: "end", role: "line" }]
        : []),
      ...(onBest && lineName
        ? [{ at: [onBest[0] + 11, onBest[1]], text: "best", anchor: "start", role: "best" }]
        : []),
      { at: [width / 2, height / 3], text: note ?? "" },
    ]);
  }

  /** @param {number} sideways @param {number} upwards both in radians */
  function turn(sideways, upwards) {
    view = { yaw: view.yaw + sideways, pitch: clamp(view.pitch + upwards, [0.12, 1.45]) };
    box.redraw();
  }
  function reset() {
    view = OPENING_VIEW;
    box.redraw();
  }
  function repaint() {
    drawn = "";
    box.redraw();
  }

  // Pointer events, with touch-action: pan-y, leave a vertical swipe to scroll the page.
  /** @type {{last: number[], travelled: number} | undefined} */
  let press;
  const under = (/** @type {Event} */ event) => lineUnder(projected, pointer(event, box.node));
  box.node.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    press = { last: [event.clientX, event.clientY], travelled: 0 };
    box.node.setPointerCapture(event.pointerId);
  });
  box.node.addEventListener("pointermove", (event) => {
    if (!press) return point?.(under(event));
    const [dx, dy] = [event.clientX - press.last[0], event.clientY - press.last[1]];
    press = {
      last: [event.clientX, event.clientY],
      travelled: press.travelled + Math.hypot(dx, dy),
    };
    const scrolling =
      event.pointerType === "touch" && press.travelled < 30 && Math.abs(dy) > Math.abs(dx);
    return scrolling ? undefined : turn(dx / 110, dy / 150);
  });
  box.node.addEventListener("pointerup", (event) => {
    const line = press && press.travelled < 5 ? under(event) : undefined;
    press = undefined;
    if (line) (pick ?? point)?.(line);
  });
  box.node.addEventListener("pointercancel", () => {
    press = undefined;
  });
  box.node.addEventListener("mouseleave", () => point?.(undefined));
  onKeys(
    box.node,
    "Arrow keys turn it, and Home resets the view.",
    (dx, dy) => turn(dx / 10, -dy / 12),
    { Home: reset },
  );
  new MutationObserver(repaint).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
  return { node: box.node, update: box.update, turn, reset };
}
