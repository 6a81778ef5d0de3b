// Evaluates the browser's maths on the cases that test_against_python.py sends.
import { json } from "node:stream/consumers";
import * as maths from "../../assets/js/figures/maths.js";
import { num } from "../../assets/js/shared/numbers.js";

const results = (await json(process.stdin)).map(({ points, line }) => {
  const bowl = maths.bowlOf(points);
  const step = maths.descend(points, line, 0.1);
  return {
    text: num(line.b, 2),
    cost: maths.cost(points, line),
    height: maths.heightAt(bowl, line),
    miss: maths.typicalMiss(maths.cost(points, line)),
    bestW: bowl.best.w,
    bestB: bowl.best.b,
    least: bowl.least,
    ratio: maths.axisRatio(bowl),
    limit: maths.stepSizeLimit(bowl),
    stepW: step.w,
    stepB: step.b,
    absoluteFit: maths.bestAbsoluteFit(points),
    flat: maths.absoluteCost(points, maths.bestAbsoluteFlat(points)),
  };
});
process.stdout.write(JSON.stringify(results));
