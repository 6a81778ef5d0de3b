// A line's marker on the surface, with its landmarks.
import { clamp } from "../../shared/numbers.js";
import { heightAt } from "../maths.js";
import { carrying, isNear } from "./gestures.js";
import { beacon, DISC, distance, polyline, STAR, setChanged, writeLabels } from "./marks.js";
import { lineUnder, nearness } from "./surface-geometry.js";
import { around, arrange } from "./surface-labels.js";

/** @import {Line} from "../maths.js" */
/** @import {Box, Scene} from "./surface.js" */
/** @typedef {import("./surface.js").Properties & {line: Line, best?: Line, landmark?: Line & {name: string}}} Properties */

const DIAMOND = "M0-7 7 0 0 7-7 0Z";

/** @param {(line: Line, exactly: boolean) => void} moveTo @param {(wall: string) => void} tell */
export const markerLayer = (moveTo, tell) => (/** @type {Box} */ panel) => {
  /** @type {Properties} */
  let shown;
  /** @type {Scene} */
  let scene;
  const drops = panel.svg.append("path").attr("class", "drops");
  const foot = panel.svg.append("path").attr("class", "trail foot");
  const landmark = beacon(panel.svg, "landmark", DIAMOND);
  const [star, marker] = [beacon(panel.svg, "star", STAR), beacon(panel.svg, "marker", DISC)];
  const names = panel.svg.append("g").attr("class", "halo");

  /** Its pixel, the nearest one in the box, and the one under that on the floor. @param {Line} [line] */
  function pixelsOf(line) {
    const { bowl, box } = shown.shape;
    if (!bowl || !line) return [];
    const J = heightAt(bowl, line);
    const held = { w: clamp(line.w, box.w), b: clamp(line.b, box.b), J: Math.min(J, box.top) };
    const beside = held.w !== line.w || held.b !== line.b;
    const spots = [{ ...line, J: beside ? held.J : J }, held, { ...held, J: 0 }];
    const [own, [x, y], floor] = spots.map((spot) => scene.camera.project(spot));
    return [own, [x, Math.max(y, 8)], floor];
  }

  /** @param {Line} line */
  function wallOf(line) {
    const { bowl, rim } = shown.shape;
    if (!bowl) return "";
    if (heightAt(bowl, line) > rim) return "above the rim";
    if (scene.camera.overhead) return "";
    if (heightAt(bowl, line) - bowl.least < (rim - bowl.least) / 400) return "";
    return nearness(bowl, scene.camera, line) > 0 ? "near wall" : "far wall";
  }

  /** @param {number[]} pixel @param {boolean} touch */
  const landmarkNear = (pixel, touch) =>
    [shown.best, shown.landmark].find((line) => line && isNear(pixel, pixelsOf(line)[0], touch));

  /** On one wall if it is there, or else on the other. @param {number[]} pixel @param {boolean} near */
  const lineAt = (pixel, near) =>
    lineUnder(shown.shape, scene.camera, pixel, near) ??
    lineUnder(shown.shape, scene.camera, pixel, !near);

  /** A drag keeps to its wall, until it goes round the bowl's outline. @param {boolean} near @returns {import("./gestures.js").Move} */
  function slide(near) {
    let outside = false;
    return (pixel) => {
      const [snapped, line] = [landmarkNear(pixel, false), lineAt(pixel, near)];
      if (snapped && distance(pixel, pixelsOf(snapped)[0]) < 7) moveTo(snapped, true);
      else if (line) moveTo(line, false);
      if (!line && !outside) near = !near;
      outside = !line;
    };
  }

  /** @param {number[]} pixel @param {boolean} touch */
  function grab(pixel, touch) {
    const [, here] = pixelsOf(shown.line);
    if (!here || !isNear(pixel, here, touch)) return;
    const move = carrying(here, pixel, slide(wallOf(shown.line) === "near wall"));
    return { mark: panel.svg.select(".marker"), move };
  }

  /** @param {number[]} pixel @param {boolean} touch */
  function tap(pixel, touch) {
    const exact = landmarkNear(pixel, touch);
    const line = exact ?? lineAt(pixel, true);
    if (line) moveTo(line, Boolean(exact));
  }

  /** @param {Properties} properties @param {Scene} latest */
  function draw(properties, latest) {
    [shown, scene] = [properties, latest];
    const [here, bottom, named] = [shown.line, shown.best, shown.landmark].map(pixelsOf);
    const wall = wallOf(shown.line);
    const hidden = wall === "far wall" && lineUnder(shown.shape, scene.camera, here[0], true);
    marker(here[0], here[1], hidden ? "hollow" : "");
    star(bottom[0], bottom[1]);
    landmark(named[0], named[1]);
    setChanged(drops, { d: polyline(here.slice(1)) + polyline(bottom.slice(1)) || null });
    setChanged(foot, { d: here[2] ? `${polyline([here[2]])}h0` : null });
    /** @param {number[]} at @param {string | undefined} text @param {string} role */
    const label = (at, text, role) => (at && text ? [{ spots: around(at, text), text, role }] : []);
    const wanted = [
      ...label(named[1], shown.landmark?.name, "line"),
      ...label(bottom[1], shown.landmark && "best", "best"),
      ...label(here[1], wall, "wall"),
    ];
    const marks = [here, bottom, named].flatMap(([, at]) => (at ? [{ at, reach: 8 }] : []));
    writeLabels(names, arrange(wanted, scene.size, [...scene.taken, ...marks]));
    tell(wall);
  }

  return { draw, grab, tap };
};
