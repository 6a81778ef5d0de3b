// A walk downhill from (0, 0), and the step sizes and map that suit its data. No DOM.
import { ladder, rungAbove, snap } from "../../shared/numbers.js";
import { axisRatio, bowlOf, descend, heightAt, stepSizeLimit } from "../maths.js";

/** @import {Line, Pair} from "../maths.js" */
/** @typedef {ReturnType<typeof terrainOf>} Terrain */

const START = { w: 0, b: 0 };
const MOST_STEPS = 10_000;
/** A walk that can't settle is stopped after this many steps, or once J has grown this many times. */
const MOST_LEAPS = 40;
const MOST_GROWTH = 50;
/** On equal scales, thinner rings than this would merge into one stroke. */
const THINNEST = 40;

/** @param {number} value */
const roundBelow = (value) => ladder(rungAbove(value) - 1);

/** What every walk on these points has in common. @param {Pair[]} points */
export function terrainOf(points) {
  const bowl = bowlOf(points);
  const { sd, least } = bowl;
  const limit = stepSizeLimit(bowl);
  // This one step lands on the valley floor. In a trough, that is as low as a walk can go.
  const floor = descend(points, START, limit / 2);
  const goal = sd ? bowl.best : floor;
  const reach = Math.max(Math.abs(goal.w), Math.abs(goal.b)) || 1;
  const startCost = heightAt(bowl, START) || 1;

  // The map holds two leaps of a walk that diverges. In a round bowl, those would dwarf the rest.
  const long = (axisRatio(bowl) < 2 ? 0.7 : 1.12) * limit;
  const leap = descend(points, START, long);
  const landmarks = [START, goal, leap, descend(points, leap, long)];
  const [w, b] = /** @type {const} */ (["w", "b"]).map((axis) => {
    const values = landmarks.map((line) => line[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const margin = (high - low || reach) / 7;
    return [low - margin, high + margin];
  });
  const step = roundBelow(limit / 30);
  // Where most walks go, so that the rings' labels can keep clear.
  const busy = [0, 0.25, 0.5, 0.75, 1].flatMap((share) =>
    landmarks.map(({ w, b }) => ({
      w: floor.w + share * (w - floor.w),
      b: floor.b + share * (b - floor.b),
    })),
  );
  return {
    points,
    bowl,
    limit,
    goal,
    busy,
    startCost,
    near: 10 ** Math.floor(Math.log10(reach) + 1e-9) / 100,
    map: { x: w, y: b, equalScales: axisRatio(bowl) < THINNEST },
    costs: [Math.max(least / 1.5, startCost / 1e6), 2.5 * MOST_GROWTH * startCost],
    stepSizes: { min: step, max: snap(1.25 * limit, step), step, value: roundBelow(0.49 * limit) },
  };
}

/** Every line on the way, and how the walk ends. @param {Terrain} terrain @param {number} stepSize */
export function walk({ points, bowl, limit, goal, near, startCost }, stepSize) {
  const excess = stepSize / limit - 1;
  const settles = excess < -1e-9;
  const path = [START];
  for (let line = START; ; path.push(line)) {
    if (Math.max(Math.abs(line.w - goal.w), Math.abs(line.b - goal.b)) < near)
      return { path, ending: "arrives" };
    if (path.length > MOST_STEPS) return { path, ending: "crawls" };
    if (!settles && (path.length > MOST_LEAPS || heightAt(bowl, line) > MOST_GROWTH * startCost))
      return { path, ending: excess > 1e-9 ? "diverges" : "bounces" };
    line = descend(points, line, stepSize);
  }
}
