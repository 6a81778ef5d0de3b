// Keeps the bowl's labels apart, whichever way it is turned. No DOM.
import { clamp } from "../../shared/numbers.js";

/** @import {Label} from "./marks.js" */
/** A label's middle, and half of its width. @typedef {{at: number[], reach: number}} Room */

const LINE_HEIGHT = 16;

/** Half of a text's width, with a little air. @param {string} text */
export const reachOf = (text) => 4 * text.length + 2;

/** @param {Room} a @param {Room} b */
const collide = (a, b) =>
  Math.abs(a.at[0] - b.at[0]) < a.reach + b.reach && Math.abs(a.at[1] - b.at[1]) < LINE_HEIGHT;

/** Spots round a mark for its label, nearest first. @param {number[]} mark @param {string} text */
export const around = ([x, y], text) =>
  [0, 18, -18, 36, -36].flatMap((down) =>
    [1, -1].map((side) => [x + side * (reachOf(text) + (down ? 5 : 10)), y + down]),
  );

/**
 * Each label takes the first of its spots that is free, and is left out if none is.
 * @param {(Omit<Label, "at"> & {spots: number[][]})[]} wanted the most needed first
 * @param {number[]} size of the picture @param {Room[]} taken
 * @returns {(Label & Room)[]}
 */
export function arrange(wanted, [width, height], taken = []) {
  /** @type {(Label & Room)[]} */
  const placed = [];
  for (const { spots, ...label } of wanted) {
    const reach = reachOf(label.text);
    const room = spots
      .map(([x, y]) => ({
        at: [clamp(x, [reach, width - reach]), clamp(y, [9, height - 9])],
        reach,
      }))
      .find((each) => ![...taken, ...placed].some((other) => collide(each, other)));
    if (room) placed.push({ ...label, ...room });
  }
  return placed;
}
