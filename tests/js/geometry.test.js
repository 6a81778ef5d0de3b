import assert from "node:assert/strict";
import { test } from "node:test";
import { angleOf, bowlOf, contour, cost, onEllipse } from "../../assets/js/figures/maths.js";
import { camera, lineUnder, mesh } from "../../assets/js/figures/panels/surface-geometry.js";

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

test("the pixel over a point of the surface leads back to that point", () => {
  const box = { w: [-3, 4], b: [-6, 8], top: 3 };
  const project = camera(box, { yaw: 0.3, pitch: 1.45 }, 400, 320);
  const faces = mesh(bowlOf(POINTS), box).map((face) => ({ face, pixels: face.map(project) }));
  const line = { w: 1.2, b: -0.4 };
  const found = lineUnder(faces, project({ ...line, J: cost(POINTS, line) }));
  close(found.w, line.w, 0.02);
  close(found.b, line.b, 0.02);
  assert.equal(lineUnder(faces, [0, 0]), undefined);
});
