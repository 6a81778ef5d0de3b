// As b moves, each slice stays behind in its place, until the slices are the surface.
import { ladder, rungAbove, snap } from "../../shared/numbers.js";
import { dataset } from "../data.js";
import { scalesFor } from "../explorer/scales.js";
import { bottomOfSlice, bowlOf, cost, radiusOf } from "../maths.js";
import { curvePanel } from "../panels/curve.js";
import { polyline } from "../panels/marks.js";
import { surfacePanel } from "../panels/surface.js";
import { sliceCurve } from "../panels/surface-geometry.js";
import { viewpoint } from "../panels/surface-views.js";
import { group, readout, resetButton } from "../widgets/controls.js";
import { slider } from "../widgets/slider.js";
import { equals, figures } from "../words.js";

const MOST_SLICES_EACH_WAY = 20;

/** @param {string} name @param {{rim?: number, step?: number}} [options] the J at which slices end, and the b between them */
export function buildBowl(name, options = {}) {
  const data = dataset(name);
  const { points, view } = data;
  const bowl = bowlOf(points);
  const { best, sd, meanX, least } = bowl;
  const { rim = scalesFor(data, false).top } = options;
  if (!sd) throw new Error(`Every x in ${name} is the same, so its slices make no bowl.`);
  if (rim <= least) throw new Error(`The rim must be above the least cost, ${figures(least)}.`);
  const reach = {
    w: radiusOf(bowl, rim) / sd,
    b: (radiusOf(bowl, rim) * Math.hypot(sd, meanX)) / sd,
  };
  const { step = ladder(rungAbove(reach.b / MOST_SLICES_EACH_WAY)) } = options;
  const middle = snap(best.b, step);
  const count = Math.max(0, Math.floor((reach.b - Math.abs(middle - best.b)) / step));
  const all = Array.from({ length: 2 * count + 1 }, (_, index) =>
    snap(middle + (index - count) * step, step),
  );
  const [w, b] = /** @type {const} */ (["w", "b"]).map((axis) =>
    [-1.05, 1.05].map((side) => best[axis] + side * reach[axis]),
  );
  const intercept = slider("intercept b", {
    min: all[0],
    max: all[2 * count],
    step,
    value: all[count],
  });
  let [lowest, highest] = [intercept.value, intercept.value];

  const flat = curvePanel();
  const box = { w, b, top: rim };
  const eye = viewpoint(() => standing.redraw());
  eye.aim(bowl, box);
  const standing = surfacePanel("The slices, each standing at its own b", eye, ({ svg }) => {
    const current = svg.append("path").attr("class", "cost-curve current");
    return {
      draw(_, { camera }) {
        current.attr("d", polyline(sliceCurve(bowl, intercept.value, rim).map(camera.project)));
      },
    };
  });
  const panels = group("panels", flat.node, standing.node);
  const values = readout("line", "cost", "remark brief");

  /** @param {number} at @returns {[number, number][]} */
  const flatSlice = (at) => sliceCurve(bowl, at, rim).map(({ w, J }) => [w, J]);

  function draw() {
    const at = intercept.value;
    [lowest, highest] = [Math.min(lowest, at), Math.max(highest, at)];
    const slices = all.filter((each) => each >= lowest && each <= highest);
    panels.classList.toggle("picked-out", lowest < highest);
    const bottom = bottomOfSlice(bowl, at);
    const title = equals("slice at b", at, figures(at));
    // It opens on the data set's usual slopes, and widens only to hold the slices.
    const ends = [lowest, highest].flatMap(flatSlice).map(([slope]) => slope);
    flat.update({
      x: [Math.min(view.w[0], ...ends), Math.max(view.w[1], ...ends)],
      y: [0, rim],
      title,
      curve: flatSlice(at),
      behind: slices.map(flatSlice),
      marker: [bottom.w, bottom.J],
    });
    standing.update({ shape: { box, bowl, rim, slices } });
    values.show(
      equals("lowest at w", bottom.w),
      equals("J", cost(points, { w: bottom.w, b: at })),
      slices.length < all.length
        ? `${slices.length} of ${all.length} slices in place`
        : "Together, the slices are a bowl.",
      title,
    );
  }

  const reset = resetButton(() => {
    [lowest, highest] = [all[count], all[count]];
    intercept.reset();
    eye.reset();
  });
  intercept.addEventListener("input", draw);
  draw();
  return group("widget", panels, values.node, intercept, group("buttons", eye.node, reset));
}
