import assert from "node:assert/strict";
import { test } from "node:test";
import { angleOf, bowlOf, contour, cost, onEllipse } from "../../assets/js/figures/maths.js";
import { axesOf } from "../../assets/js/figures/panels/surface-axes.js";
import {
  broadside,
  camera,
  cornersOf,
  lineUnder,
  nearness,
  outline,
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

test("the pixel over a point of either wall leads back to that point", () => {
  const walls = new Set();
  for (const points of [POINTS, TROUGH]) {
    const shape = { bowl: bowlOf(points), box: BOX, rim: 3 };
    for (const view of [ASLANT, { yaw: 4, pitch: 0.2 }, { yaw: 0, pitch: Math.PI / 2 }]) {
      const eye = camera(BOX, view, AREA, []);
      for (const b of [-1.5, -0.4, 1]) {
        const line = { w: 1.2, b };
        const near = nearness(shape.bowl, eye, line) > 0;
        const found = lineUnder(shape, eye, eye.project({ ...line, J: cost(points, line) }), near);
        close(found.w, line.w);
        close(found.b, line.b);
        assert.equal(lineUnder(shape, eye, [0, -50], near), undefined);
        walls.add(near);
      }
    }
  }
  assert.equal(walls.size, 2);
});

test("an outline lies on the bowl, below its level and inside its box", () => {
  for (const points of [POINTS, TROUGH]) {
    const edge = outline(bowlOf(points), 40, BOX);
    assert.ok(edge.length > 20);
    for (const { w, b, J } of edge) {
      close(J, cost(points, { w, b }));
      assert.ok(J < 40.001 && Math.abs(w - 0.5) < 3.501 && Math.abs(b - 1) < 7.001);
    }
  }
});

test("the bowl is longest from its broadside", () => {
  const [bowl, rim] = [bowlOf(POINTS), outline(bowlOf(POINTS), 1, BOX)];
  const length = (yaw) =>
    Math.max(...rim.map(({ w, b }) => (w / 7) * Math.cos(yaw) - (b / 14) * Math.sin(yaw))) -
    Math.min(...rim.map(({ w, b }) => (w / 7) * Math.cos(yaw) - (b / 14) * Math.sin(yaw)));
  const yaw = broadside(bowl, BOX);
  assert.ok(length(yaw) > Math.max(length(yaw - 0.1), length(yaw + 0.1)));
});

test("both floor axes are named from every side", () => {
  for (const pitch of [0.2, 0.7, Math.PI / 2]) {
    for (let yaw = 0; yaw < 6.3; yaw += 0.1) {
      const { project } = camera(
        BOX,
        { yaw, pitch },
        { left: 46, right: 330, top: 26, bottom: 160 },
        [],
      );
      const texts = axesOf(BOX, project, [354, 200]).labels.map(({ text }) => text);
      assert.ok(texts.includes("slope w") && texts.includes("intercept b"), `${yaw}, ${pitch}`);
    }
  }
});

test("lifting a point slides the drawn bowl, and moving it sideways reshapes it", () => {
  const { project } = camera(BOX, ASLANT, AREA, []);
  const drawn = (points) => {
    const bowl = bowlOf(points);
    const [cx, cy] = project({ ...bowl.best, J: bowl.least });
    const walls = outline(bowl, bowl.least + 1, BOX);
    return walls.map(project).flatMap(([x, y]) => [x - cx, y - cy]);
  };
  const change = (point) => {
    const before = drawn(POINTS);
    return Math.max(...drawn(POINTS.with(2, point)).map((at, i) => Math.abs(at - before[i])));
  };
  close(change([3, 2.8]), 0, 1e-4);
  assert.ok(change([4, 2]) > 10);
});

test("the picture stays in its area, from the floor to the highest peak", () => {
  const peaks = outline(bowlOf(POINTS), 3, BOX);
  for (const yaw of [0, 0.7, 2, 4]) {
    const { project } = camera(BOX, { ...ASLANT, yaw }, AREA, peaks);
    for (const [x, y] of [...peaks, ...cornersOf(BOX)].map(project))
      assert.ok(Math.abs(x - 200) < 200.001 && Math.abs(y - 160) < 160.001);
  }
});

test("a float's noise is no error, and a tiny error is one", () => {
  const onALine = [0.1, 0.2, 0.7].map((x) => [x, Number((3 * x).toFixed(1))]);
  const { least, best } = bowlOf(onALine);
  assert.deepEqual([cost(onALine, { w: 3, b: 0 }), least, best.b], [0, 0, 0]);
  close(cost([[1, 2e-20]], { w: 0, b: 0 }) / 2e-40, 1);
});
