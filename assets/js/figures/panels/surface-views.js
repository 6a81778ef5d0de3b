// Which way the bowl faces: one of three named views, or wherever a drag has left it.
import { clamp } from "../../shared/numbers.js";
import { glider, menu } from "../widgets/controls.js";
import { broadside } from "./surface-geometry.js";

/** @import {Box, View} from "./surface-geometry.js" */

const RADIANS_PER_PIXEL = 0.009;
const PITCHES = [0.2, Math.PI / 2];

/** A little off square, so that both axes show. @type {Record<string, (broadside: number) => View>} */
const NAMED = {
  "Across the valley": (yaw) => ({ yaw: yaw - 0.3, pitch: 0.56 }),
  "Along the valley": (yaw) => ({ yaw: yaw - Math.PI / 2 + 0.06, pitch: 0.3 }),
  "From above": () => ({ yaw: 0, pitch: Math.PI / 2 }),
};
const [OPENING] = Object.keys(NAMED);

/** The same angle, within half a turn of zero. @param {number} angle */
const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** How far a view is from the map's, in radians. @param {View} view */
export const fromAbove = ({ yaw, pitch }) => Math.hypot(wrapped(yaw), Math.PI / 2 - pitch);

/** @param {() => void} redraw */
export function viewpoint(redraw) {
  let valley = Math.PI / 4;
  let from = NAMED[OPENING](valley);
  const names = Object.keys(NAMED).map((name) => /** @type {[string, string]} */ ([name, name]));
  const { select } = menu("View", names, look);
  Object.assign(select, { ariaLabel: "View", className: "viewpoint" });
  select.add(Object.assign(new Option("Turned by hand", ""), { hidden: true, disabled: true }));

  const gliding = glider((left) => {
    const to = NAMED[select.value](valley);
    eye.view = {
      yaw: to.yaw + left * wrapped(from.yaw - to.yaw),
      pitch: to.pitch + left * (from.pitch - to.pitch),
    };
    redraw();
  }, 700);

  /** @param {string} name */
  function look(name) {
    [from, select.value] = [eye.view, name];
    gliding.go(1, 0);
  }

  const eye = {
    node: select,
    view: from,
    reset: () => look(OPENING),
    /** Find the valley that the views are named for. @param {import("../maths.js").Bowl} bowl @param {Box} box */
    aim(bowl, box) {
      valley = broadside(bowl, box);
      if (select.value) eye.view = NAMED[select.value](valley);
    },
    /** A drag that turns the bowl. A finger only spins it, since up and down are for scrolling. @param {number[]} start @param {boolean} touch */
    turnFrom(start, touch) {
      const { yaw, pitch } = eye.view;
      return (/** @type {number[]} */ pixel) => {
        const [right, down] = pixel.map((part, axis) => (part - start[axis]) * RADIANS_PER_PIXEL);
        gliding.stop();
        select.value = "";
        eye.view = { yaw: yaw + right, pitch: touch ? pitch : clamp(pitch + down, PITCHES) };
        redraw();
      };
    },
  };
  return eye;
}
