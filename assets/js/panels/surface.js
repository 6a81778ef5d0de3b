// The cost surface, which turns. Faces go on a canvas; text and markers stay in SVG.
import { ticks } from "d3-array";
import { pointer } from "d3-selection";
import { element } from "../dom.js";
import { heightAt } from "../maths.js";
import { clamp, short } from "../numbers.js";
import { levelsBelow } from "./contour-map.js";
import { place, polyline, STAR, sizedBox, writeLabels } from "./frame.js";
import { onKeys } from "./gestures.js";
import { area, camera, lineUnder, mesh, onOneSide, ringIn } from "./surface-geometry.js";

/** @import {Bowl, Line} from "../maths.js" */
/** @import {Box, Vertex} from "./surface-geometry.js" */
/** @typedef {{box: Box, bowl?: Bowl, line?: Line, best?: Line, lineName?: string, probe?: Line, note?: string}} Properties */

const OPENING_VIEW = { yaw: 0.33, pitch: 0.52 };

/** The floor, and ticks along whichever edges face the viewer. @param {Box} box @param {(vertex: Vertex) => number[]} project @param {number} width */
function axesOf(box, project, width) {
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([i, j]) => ({ w: box.w[i], b: box.b[j], J: 0 }));
  const pixels = corners.map(project);
  const centre = [0, 1].map((axis) => (pixels[0][axis] + pixels[2][axis]) / 2);
  let strokes = "";
  /** @type {Parameters<typeof writeLabels>[1]} */
  const labels = [];
  for (const [axis, other, name] of /** @type {const} */ ([
    ["w", "b", "slope w"],
    ["b", "w", "intercept b"],
  ])) {
    const at = (/** @type {number} */ value, /** @type {number} */ side) =>
      project({ w: 0, b: 0, J: 0, [axis]: value, [other]: side });
    const middle = (box[axis][0] + box[axis][1]) / 2;
    const [far, near] = box[other].slice(0, 2).sort((p, q) => at(middle, p)[1] - at(middle, q)[1]);
    const [mx, my] = at(middle, near);
    const length = Math.hypot(mx - centre[0], my - centre[1]);
    const out = [(mx - centre[0]) / length, (my - centre[1]) / length];
    let last = [Infinity, Infinity];
    for (const value of ticks(box[axis][0], box[axis][1], 4)) {
      const [px, py] = at(value, near);
      strokes += polyline([[px, py], at(value, far)]);
      if (Math.abs(px - last[0]) < 36 && Math.abs(py - last[1]) < 14) continue;
      last = [px, py];
      labels.push({ at: [px + out[0] * 20, py + out[1] * 12], text: short(value) });
    }
    labels.push({
      at: [clamp(mx + out[0] * 72, [38, width - 38]), my + 20 + out[1] * 12],
      text: name,
      role: "name halo",
    });
  }
  const post =
    corners[pixels.findIndex(([px]) => px === Math.min(...pixels.map(([other]) => other)))];
  const [foot, head] = [project(post), project({ ...post, J: box.top })];
  for (const J of ticks(0, box.top, 2).slice(foot[1] - head[1] > 50 ? 1 : -1)) {
    const [px, py] = project({ ...post, J });
    labels.push({ at: [px - 5, py], text: short(J), anchor: "end" });
  }
  labels.push({ at: [head[0], Math.max(8, head[1] - 17)], text: "cost J", role: "name" });
  return { grid: strokes, edges: `${polyline(pixels)}Z${polyline([foot, head])}`, labels };
}

/** @param {{point?: (line: Line | undefined) => void, pick?: (line: Line) => void}} handlers */
export function surfacePanel({ point, pick }) {
  let view = OPENING_VIEW;
  let [drawn, meshed] = ["", ""];
  /** @type {Vertex[][]} */
  let faces = [];
  /** @type {{face: Vertex[], pixels: number[][], depth: number}[]} */
  let projected = [];
  const box = sizedBox("surface", "The cost as a surface over w and b", draw);
  const canvas = element("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  box.node.append(canvas);
  const axisLabels = box.svg.append("g").attr("class", "ticks");
  const drops = box.svg.append("path").attr("class", "drops");
  const star = box.svg.append("path").attr("class", "star").attr("d", STAR);
  const marker = box.svg.append("circle").attr("class", "marker").attr("r", 6.5);
  const probe = box.svg.append("circle").attr("class", "probe").attr("r", 4);
  const names = box.svg.append("g").attr("class", "halo");

  /** @param {Properties} properties @param {(vertex: Vertex) => number[]} project @param {number} width @param {number} height */
  function paint({ bowl, box: limits }, project, width, height) {
    const density = Math.min(devicePixelRatio, 2);
    const [across, down] = [Math.round(width * density), Math.round(height * density)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, width, height);
    const style = getComputedStyle(document.documentElement);
    const [cost, paper, rule, edge] = ["cost", "paper", "rule", "edge"].map((name) =>
      style.getPropertyValue(`--${name}`).trim(),
    );
    /** @param {string} path @param {string} colour @param {number} weight */
    const stroke = (path, colour, weight) => {
      Object.assign(context, { strokeStyle: colour, lineWidth: weight });
      context.stroke(new Path2D(path));
    };
    const channel = (/** @type {string} */ colour, /** @type {number} */ at) =>
      Number.parseInt(colour.slice(at, at + 2), 16);
    const [ink, ground] = [cost, paper].map((colour) => [1, 3, 5].map((at) => channel(colour, at)));
    const mix = (/** @type {number} */ share) =>
      `rgb(${ground.map((value, i) => Math.round(value + (ink[i] - value) * share))})`;
    /** @param {Vertex[][]} pairs */
    const segments = (pairs) =>
      pairs
        .filter((pair) => !onOneSide(pair, limits))
        .map((pair) => polyline(pair.map(project)))
        .join("");

    const axes = axesOf(limits, project, width);
    stroke(axes.grid, rule, 1);
    stroke(axes.edges, edge, 1);
    writeLabels(axisLabels, axes.labels);
    if (bowl) {
      const floor = levelsBelow(bowl, limits.top * 1.01).map((level) =>
        ringIn(bowl, level, limits, 28).map((vertex) => ({ ...vertex, J: 0 })),
      );
      stroke(
        segments(floor.flatMap((ring) => ring.slice(1).map((vertex, i) => [ring[i], vertex]))),
        mix(0.75),
        1,
      );
    }
    projected = faces
      .map((face) => ({ face, pixels: face.map(project) }))
      .map((entry) => ({ ...entry, depth: entry.pixels[0][2] + entry.pixels[2][2] }))
      .sort((a, b) => b.depth - a.depth);
    Object.assign(context, { globalAlpha: 0.88, lineWidth: 0.6, strokeStyle: mix(0.8) });
    for (const { face, pixels } of projected) {
      const inside = area(pixels[0], pixels[1], pixels[2]) > 0;
      context.fillStyle = mix((inside ? 0.5 : 0.85) - (0.3 * face[1].J) / limits.top);
      context.beginPath();
      for (const [px, py] of pixels) context.lineTo(px, py);
      context.fill();
      context.beginPath();
      for (const [px, py] of pixels.slice(1, 3)) context.lineTo(px, py);
      context.stroke();
    }
    context.globalAlpha = 1;
    stroke(
      segments(
        faces.filter((face) => face[1].J > limits.top * 0.999).map((face) => face.slice(1, 3)),
      ),
      cost,
      1.5,
    );
  }

  /** @param {Properties} properties @param {number} width @param {number} height */
  function draw(properties, width, height) {
    const { bowl, box: limits, line, best, lineName, note } = properties;
    const project = camera(limits, view, width, height);
    const shape = JSON.stringify([bowl, limits]);
    if (shape !== meshed) faces = bowl ? mesh(bowl, limits) : [];
    meshed = shape;
    const picture = String([shape, view.yaw, view.pitch, width, height]);
    if (picture !== drawn) paint(properties, project, width, height);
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
