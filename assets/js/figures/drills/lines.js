// The drills that go between a line and its point: mark the point, or draw the line.
import { num, onAxis } from "../../shared/numbers.js";
import { mapPanel } from "../panels/contour-map.js";
import { dataLinePanel } from "../panels/data-line.js";
import { onKeys } from "../panels/gestures.js";
import { place, STAR } from "../panels/marks.js";
import { equation } from "../words.js";

/** @import {Line} from "../maths.js" */
/** @import {Answer, Maker, Shown} from "./answers.js" */

const FLAT = [0, 0];
const CROSS = "M-6-6 6 6M-6 6 6-6";

/** @param {Answer} [answer] @returns {Line} */
function lineOf(answer = FLAT) {
  const [w, b] = [answer].flat();
  return { w, b };
}

/** What differs between the reader's line and the right one. @param {Line} yours @param {Line} right */
export function difference(yours, right) {
  if (yours.w === right.b && yours.b === right.w)
    return "has w and b swapped: w runs across the map, and b runs up";
  const faults = [];
  if (yours.w * right.w < 0) faults.push("slopes the wrong way");
  else if (yours.w !== right.w)
    faults.push(Math.abs(yours.w) > Math.abs(right.w) ? "is too steep" : "is too shallow");
  if (yours.b !== right.b) faults.push(`starts too ${yours.b > right.b ? "high" : "low"}`);
  return faults.join(" and ");
}

/** @param {Answer} given @param {Shown} shown */
const advise = (given, { lines }) =>
  `Your line, which is dashed, ${difference(lineOf(given), lines[0])}. The right line is solid. On the map, the cross is your point and the star is the right one.`;

/** Once marked, the right point is a star and a wrong one a cross. @param {import("../panels/contour-map.js").Frame} panel */
function verdictLayer({ x, y, front }) {
  const marks = [
    ["star", STAR],
    ["cross", CROSS],
  ].map(([name, shape]) => front.append("path").attr("class", name).attr("d", shape));
  /** @param {import("../panels/contour-map.js").Properties & {verdict: (Line | undefined)[]}} properties */
  return ({ verdict }) => {
    for (const [index, mark] of marks.entries())
      place(mark, verdict[index] && [x(verdict[index].w), y(verdict[index].b)]);
  };
}

/** Both pictures. The question's line is on one, and the reader's on the other. @param {boolean} onMap whether the reader answers on the map @returns {Maker} */
const lineAndPoint = (onMap) => (choose, shown) => {
  /** @param {number} w @param {number} b */
  const chooseNear = (w, b) => choose([onAxis(w, shown().view.w), onAxis(b, shown().view.b)]);
  const map = mapPanel(onMap ? chooseNear : undefined, verdictLayer);
  /** @param {Line} line @param {number[]} [pivot] */
  function moveLine({ w, b }, pivot) {
    const slope = onAxis(w, shown().view.w);
    chooseNear(slope, pivot ? pivot[1] - slope * pivot[0] : b);
  }
  const data = dataLinePanel(onMap ? {} : { moveLine });
  const answeredOn = (onMap ? map : data).node;
  onKeys(
    answeredOn,
    "Left and right arrows change w, up and down change b, and Enter checks.",
    (dw, db) => {
      const { w, b } = lineOf(shown().given);
      chooseNear(w + dw * shown().view.w[2], b + db * shown().view.b[2]);
    },
  );
  return {
    panels: onMap ? [data.node, map.node] : [map.node, data.node],
    answeredOn,
    prompt: onMap
      ? "Click or tap the map, or move a point with the arrow keys."
      : "Drag the line and its handles, or use the arrow keys on it.",
    say(given) {
      const line = lineOf(given);
      return onMap
        ? `Your point: w = ${num(line.w)}, b = ${num(line.b)}`
        : `Your line: ${equation(line)}`;
    },
    advise,
    draw({ points, bowl, view, levels, lines: [right], given, value, marked }) {
      const yours = given === undefined && onMap ? undefined : lineOf(given);
      const wrong = marked && `${given}` !== `${value}` ? yours : undefined;
      const [onData, point] = marked ? [] : onMap ? [right, yours] : [yours, right];
      data.update({
        x: view.x,
        y: view.y,
        xLabel: "x",
        yLabel: "y",
        points,
        line: onData,
        best: marked ? right : undefined,
        other: wrong,
      });
      map.update({
        x: view.w,
        y: view.b,
        bowl,
        levels,
        line: point,
        avoid: onMap ? [] : [right],
        verdict: marked ? [right, wrong] : [],
      });
      if (!onMap)
        map.node.ariaLabel = `A contour map, with a point at w = ${num(right.w)}, b = ${num(right.b)}`;
    },
  };
};

export const markThePoint = lineAndPoint(true);
export const drawTheLine = lineAndPoint(false);
