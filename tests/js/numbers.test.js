import assert from "node:assert/strict";
import { test } from "node:test";
import { equals, equation, figures } from "../../assets/js/figures/words.js";
import { amount, axisFormat, num, readNumber, signed } from "../../assets/js/shared/numbers.js";

test("numbers are read as people type them", () => {
  const forms = [
    ["0.58", 0.58],
    [".58", 0.58],
    ["0,58", 0.58],
    ["0,583", 0.583],
    ["7/12", 7 / 12],
    [" 7 / 12 ", 7 / 12],
    ["−2", -2],
    ["– 2", -2],
    ["+3", 3],
    ["\t0. 58\u00a0", 0.58],
    ["3.", 3],
    ["3,5/6", 3.5 / 6],
    ["1,234.5", 1234.5],
    ["1.234,5", 1234.5],
    ["12 500", 12500],
    ["1e-3", 0.001],
    ["½", 0.5],
    ["５", 5],
    ["J = 6.83", 6.83],
    ["J(1, 2)=41/6 ≈ 6,83", 6.83],
    ["2 1/3", 2 + 1 / 3],
    ["−1½", -1.5],
    ["4 times", 4],
    ["about 4 times as much", 4],
    ["4x", 4],
    ["×4", 4],
  ];
  for (const [text, value] of forms) assert.equal(readNumber(text), value, text);
});

test("what can't be read gets a sentence", () => {
  for (const text of [
    "",
    "abc",
    "1/0",
    "1/2/3",
    "4 thousand",
    "4 times 2",
    "J =",
    "3²",
    "0x10",
    "1e999",
    "--1",
    "1.2.3",
    "3 4",
  ]) {
    assert.equal(typeof readNumber(text), "string", text);
  }
  assert.match(readNumber("1,167"), /1\.167 or 1167/);
});

test("numbers are written properly", () => {
  assert.deepEqual(
    [-0, -0.0001, 1.0005, 100, -1234.5].map((v) => num(v)),
    ["0", "0", "1.001", "100", "−1,234.5"],
  );
  assert.equal(num(200000, 9), "200,000");
  assert.deepEqual(
    [0.3, -0, -2].map((v) => signed(v)),
    ["+0.3", "0", "−2"],
  );
  assert.deepEqual([0.00004, 18287.9234, 1e-30].map(amount), ["0.00004", "18,287.92", "0"]);
});

test("one axis has one number format", () => {
  const written = (...ticks) => ticks.map(axisFormat(ticks)).join(" ");
  assert.equal(written(0, 5000, 10000, 15000), "0 5k 10k 15k");
  assert.equal(written(0, 2000, 4000), "0 2,000 4,000");
  assert.equal(written(-5e5, 0, 5e5, 1e6), "−0.5M 0 0.5M 1M");
  assert.equal(written(1990, 2000, 2010), "1990 2000 2010");
  assert.equal(written(0.01, 1, 100, 10000), "0.01 1 100 10,000");
  assert.equal(written(0, 2e-7, 4e-7), "0 2e−7 4e−7");
});

test("rounding is marked, and only zero reads as zero", () => {
  assert.equal(equation({ w: -0, b: -2 }), "f(x) = 0x − 2");
  assert.equal(equation({ w: 100.25, b: 0.1 + 0.2 }), "f(x) = 100.25x + 0.3");
  assert.equal(equation({ w: 1 / 3, b: 0 }), "f(x) ≈ 0.33333x + 0");
  assert.equal(equation({ w: 2e20, b: -3e-15 }), "f(x) = (2e20)x − 3e−15");
  assert.deepEqual(
    [3.5, 7 / 12, 0, 1e-28 / 3, 2e24].map((J) => equals("J", J)),
    ["J = 3.5", "J ≈ 0.583", "J = 0", "J ≈ 3.33e−29", "J = 2e24"],
  );
});

test("a value that is shown can be typed back", () => {
  for (const value of [-1.5e-15, 0.00002, 12.34, -4.25e19])
    assert.equal(readNumber(figures(value)), value);
});
