// The browser's copy of costfn's maths, with no DOM in it. Tests hold it to Python's values.

/** @typedef {[number, number]} Pair */
/** @typedef {{w: number, b: number}} Line */
/**
 * J(w, b) = least + ½[(sd·(w − best.w))² + (w·meanX + b − meanY)²]. When sd is 0, every x is equal
 * and `best` is only one of many lines that tie.
 * @typedef {{meanX: number, meanY: number, sd: number, best: Line, least: number}} Bowl
 */

/** @param {Pair[]} points @param {(x: number, y: number) => number} term */
const mean = (points, term) => points.reduce((sum, [x, y]) => sum + term(x, y), 0) / points.length;

/** @param {Line} line @param {number} x */
export const predict = ({ w, b }, x) => w * x + b;

/** Zero, if it is only a float's noise among numbers of that size. @param {number} value @param {number} size */
const cleaned = (value, size) => (Math.abs(value) < 2e-15 * Math.abs(size) ? 0 : value);

/** @param {Line} line @param {number} x @param {number} y */
export const errorOf = (line, x, y) =>
  cleaned(predict(line, x) - y, Math.abs(line.b) + Math.abs(y));

/** @param {Pair[]} points @param {Line} line */
export const cost = (points, line) => mean(points, (x, y) => errorOf(line, x, y) ** 2) / 2;

/** @param {Pair[]} points @param {Line} line */
export const absoluteCost = (points, line) =>
  mean(points, (x, y) => Math.abs(predict(line, x) - y));

/** @param {number} J */
export const typicalMiss = (J) => Math.sqrt(2 * J);

/** @param {Pair[]} points at least one @returns {Bowl} */
export function bowlOf(points) {
  const origin = points[0][0];
  const offset = mean(points, (x) => x - origin);
  const meanY = mean(points, (_, y) => y);
  const variance = mean(points, (x) => (x - origin - offset) ** 2);
  const [meanX, sd] = [origin + offset, Math.sqrt(variance)];
  const size = mean(points, (_, y) => Math.abs(y));
  const covariance = mean(points, (x, y) => (x - origin - offset) * (y - meanY));
  const w = sd ? cleaned(covariance, sd * size) / variance : 0;
  const least =
    mean(points, (x, y) => cleaned(w * (x - origin - offset) - (y - meanY), size) ** 2) / 2;
  return { meanX, meanY, sd, best: { w, b: cleaned(meanY - w * meanX, size) }, least };
}

/** Coordinates in which every contour is a circle. @param {Bowl} bowl @param {Line} line */
const circleCoordinates = (bowl, line) => [
  bowl.sd * (line.w - bowl.best.w),
  predict(line, bowl.meanX) - bowl.meanY,
];

/** J without a pass over the data. @param {Bowl} bowl @param {Line} line */
export function heightAt(bowl, line) {
  const [along, across] = circleCoordinates(bowl, line);
  return bowl.least + (along ** 2 + across ** 2) / 2;
}

/** The lowest point of the parabola at one b, and its second derivative. @param {Bowl} bowl @param {number} b */
export function bottomOfSlice(bowl, b) {
  const { sd, meanX, meanY, best } = bowl;
  const steepness = sd ** 2 + meanX ** 2;
  const w = cleaned(sd ** 2 * best.w + meanX * (meanY - b), meanX * meanY) / steepness;
  return { w, J: heightAt(bowl, { w, b }), steepness };
}

/** J is convex, so it is highest at a corner. @param {Bowl} bowl @param {number[]} ws @param {number[]} bs */
export const highestCorner = (bowl, ws, bs) =>
  Math.max(...ws.flatMap((w) => bs.map((b) => heightAt(bowl, { w, b }))));

/** @param {Bowl} bowl @param {number} level */
export const radiusOf = (bowl, level) => typicalMiss(Math.max(0, level - bowl.least));

/** How far round its ellipse a line is, in radians. @param {Bowl} bowl @param {Line} line */
export function angleOf(bowl, line) {
  const [along, across] = circleCoordinates(bowl, line);
  return Math.atan2(across, along);
}

/** The line of cost `level` at that angle. @param {Bowl} bowl @param {number} level @param {number} angle @returns {Line} */
export function onEllipse(bowl, level, angle) {
  const radius = radiusOf(bowl, level);
  const w = bowl.best.w + (radius * Math.cos(angle)) / bowl.sd;
  return { w, b: bowl.meanY - w * bowl.meanX + radius * Math.sin(angle) };
}

/**
 * The outline of the region where J ≤ level and w is in range: along the top, then back along
 * the bottom. It serves ellipses of any thinness, and the parallel lines of a trough.
 * @param {Bowl} bowl @param {number} level @param {number[]} range @returns {Line[]}
 */
export function contour(bowl, level, [low, high], steps = 40) {
  const radius = radiusOf(bowl, level);
  const reach = bowl.sd ? radius / bowl.sd : Infinity;
  const [from, to] = [-reach, reach].map((dw) => Math.min(high, Math.max(low, bowl.best.w + dw)));
  /** @param {number} side */
  const branch = (side) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const w = from + ((to - from) * (1 - side * Math.cos((Math.PI * step) / steps))) / 2;
      const across = Math.sqrt(Math.max(0, radius ** 2 - (bowl.sd * (w - bowl.best.w)) ** 2));
      return { w, b: bowl.meanY - w * bowl.meanX + side * across };
    });
  return [...branch(1), ...branch(-1)];
}

/** @param {Bowl} bowl */
function steepestCurvature({ sd, meanX }) {
  const meanSquare = sd ** 2 + meanX ** 2;
  return (meanSquare + 1 + Math.hypot(meanSquare - 1, 2 * meanX)) / 2;
}

/** @param {Bowl} bowl */
export const axisRatio = (bowl) => steepestCurvature(bowl) / bowl.sd;

/** @param {Bowl} bowl */
export const stepSizeLimit = (bowl) => 2 / steepestCurvature(bowl);

/** One step of gradient descent. @param {Pair[]} points @param {Line} line @param {number} stepSize @returns {Line} */
export const descend = (points, line, stepSize) => ({
  w: line.w - stepSize * mean(points, (x, y) => (predict(line, x) - y) * x),
  b: line.b - stepSize * mean(points, (x, y) => predict(line, x) - y),
});

/** Of lines that tie but for rounding, the first wins. @param {Pair[]} points @param {Line[]} lines */
const leastAbsolute = (points, lines) =>
  lines
    .map((line) => ({ line, miss: absoluteCost(points, line) }))
    .reduce((a, b) => (b.miss < a.miss * (1 - 1e-12) || Number.isNaN(a.miss) ? b : a)).line;

/** Some best line runs through two of the points. @param {Pair[]} points with two different x */
export const bestAbsoluteFit = (points) =>
  leastAbsolute(
    points,
    points.flatMap(([x, y]) =>
      points
        .filter(([otherX]) => otherX > x)
        .map(([otherX, otherY]) => (otherY - y) / (otherX - x))
        .map((w) => ({ w, b: cleaned(y - w * x, y) })),
    ),
  );

/** The flat line at the median. @param {Pair[]} points */
export const bestAbsoluteFlat = (points) =>
  leastAbsolute(
    points,
    points.map(([, b]) => ({ w: 0, b })),
  );
