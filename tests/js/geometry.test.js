import assert from "node:assert/strict";
import { test } from "node:test";
import { polygonArea } from "d3";
import { angleOf, bowlOf, contour, cost, onEllipse } from "../../assets/js/figures/maths.js";
import {
  camera,
  cornersOf,
  facetsOf,
  isOnNearWall,
  lineUnder,
  mesh,
  ribbonsOf,
  ringHeights,
  ringStrokes,
} from "../../assets/js/figures/panels/surface-geometry.js";

const POINTS = [
  [1, 1],
  [2, 2.5],
  [3, 2],
];
const TROUGH = [
  [2, 1],
  [2, 2],
  [2, 3],
];
const close = (a, b, tolerance = 1e-9) =>
  assert.ok(Math.abs(a - b) < tolerance, `${a} is not ${b}`);

test("every point of a contour has that contour's cost", () => {
  for (const points of [POINTS, TROUGH]) {
    for (const line of contour(bowlOf(points), 2, [-9, 9])) close(cost(points, line), 2);
  }
});

test("walking an ellipse holds the cost and returns the angle", () => {
  const bowl = bowlOf(POINTS);
  for (const angle of [-3, -1, 0, 0.5, 2]) {
    const line = onEllipse(bowl, 0.7, angle);
    close(cost(POINTS, line), 0.7);
    close(angleOf(bowl, line), angle);
  }
});

const BOX = { w: [-3, 4], b: [-6, 8], top: 3 };
const AREA = { left: 0, right: 400, top: 0, bottom: 320 };
const ASLANT = { yaw: 0.7, pitch: 0.5 };

const drawn = (bowl, rim, project) => facetsOf(mesh(bowl, BOX, ringHeights(bowl, rim)), project);

test("the pixel over a point of the surface leads back to that point", () => {
  const project = camera(BOX, { yaw: 0.3, pitch: 1.45 }, AREA, []);
  const facets = drawn(bowlOf(POINTS), 3, project);
  const line = { w: 1.2, b: -0.4 };
  const found = lineUnder(facets, project({ ...line, J: cost(POINTS, line) }));
  close(found.w, line.w, 0.02);
  close(found.b, line.b, 0.02);
  assert.equal(lineUnder(facets, [0, 0]), undefined);
});

test("where two walls overlap, the pixel leads to the near one", () => {
  const [bowl, project] = [bowlOf(POINTS), camera(BOX, ASLANT, AREA, [])];
  const far = { w: bowl.best.w, b: bowl.best.b + 1 };
  const found = lineUnder(drawn(bowl, 3, project), project({ ...far, J: cost(POINTS, far) }));
  assert.deepEqual(
    [far, found].map((line) => isOnNearWall(bowl, BOX, project, line)),
    [false, true],
  );
});

test("lifting a point slides the drawn bowl, and moving it sideways reshapes it", () => {
  const project = camera(BOX, ASLANT, AREA, []);
  const outline = (points) => {
    const bowl = bowlOf(points);
    const [cx, cy] = project({ ...bowl.best, J: bowl.least });
    const walls = mesh(bowl, BOX, ringHeights(bowl, bowl.least + 1)).flat();
    return walls.map(project).flatMap(([x, y]) => [x - cx, y - cy]);
  };
  const change = (point) => {
    const before = outline(POINTS);
    return Math.max(...outline(POINTS.with(2, point)).map((at, i) => Math.abs(at - before[i])));
  };
  close(change([3, 2.8]), 0, 1e-4);
  assert.ok(change([4, 2]) > 10);
});

test("the picture fills its area, from the floor to the highest peak", () => {
  const peaks = ringStrokes(bowlOf(POINTS), 3, BOX).flat();
  for (const yaw of [0, 0.7, 2, 4]) {
    const ys = [...peaks, ...cornersOf(BOX)]
      .map(camera(BOX, { ...ASLANT, yaw }, AREA, peaks))
      .map(([, y]) => y);
    close(Math.max(...ys), 320);
    close(Math.min(...ys), 20, 20 + 1e-9);
  }
});

test("ribbons cover what their facets did, in far fewer pieces", () => {
  const facets = drawn(bowlOf(POINTS), 3, camera(BOX, ASLANT, AREA, []));
  const covered = (shapes) =>
    shapes.reduce((sum, { pixels }) => sum + Math.abs(polygonArea(pixels)), 0);
  close(covered(ribbonsOf(facets)), covered(facets), 1e-6);
  assert.ok(ribbonsOf(facets).length < facets.length / 5);
});

test("a float's noise is no error, and a tiny error is one", () => {
  const onALine = [0.1, 0.2, 0.7].map((x) => [x, Number((3 * x).toFixed(1))]);
  const { least, best } = bowlOf(onALine);
  assert.deepEqual([cost(onALine, { w: 3, b: 0 }), least, best.b], [0, 0, 0]);
  close(cost([[1, 2e-20]], { w: 0, b: 0 }) / 2e-40, 1);
});
