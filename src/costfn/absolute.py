"""The rival cost: the mean size of the errors, unsquared."""

import numpy as np
from numpy.typing import ArrayLike

from costfn._inputs import Vector, examples
from costfn.model import Line, error_at, errors


def absolute_cost(x: ArrayLike, y: ArrayLike, w: float, b: float) -> float:
    """The mean absolute error of the line."""
    return float(np.abs(errors(x, y, w, b)).mean())


def best_absolute_fit(x: ArrayLike, y: ArrayLike) -> Line:
    """A line of least absolute cost; others may tie with it. Needs two different x."""
    (xs, x0, spread), (ys, y0, _) = examples(x, y)
    if not spread:
        raise ValueError("Every x is equal. A slope needs at least two different x values.")

    def cost_with_slope(w: float) -> float:
        heights = ys - w * xs
        return float(np.abs(heights - np.median(heights)).sum())

    # That cost is convex in w, and lowest at a slope between two examples. Narrow down w, then
    # take the exact slope through the example nearest to the line.
    order = np.argsort(xs)
    gaps = np.diff(xs[order])
    high = float(np.ptp(ys) / gaps[gaps > 0].min())
    low = -high
    for _ in range(120):
        third = (high - low) / 3
        if cost_with_slope(low + third) <= cost_with_slope(high - third):
            high -= third
        else:
            low += third
    heights = ys - low * xs
    anchor = int(np.abs(heights - np.median(heights)).argmin())
    w = _best_slope_through(xs - xs[anchor], ys - ys[anchor])
    return Line(w, error_at(x0, -y0, -w, float(ys[anchor] - w * xs[anchor])))


def _best_slope_through(dx: Vector, dy: Vector) -> float:
    """The median of the slopes to the other examples, weighted by how far along x they are."""
    slopes, weights = dy[dx != 0] / dx[dx != 0], np.abs(dx[dx != 0])
    return float(np.quantile(slopes, 0.5, weights=weights, method="inverted_cdf"))
