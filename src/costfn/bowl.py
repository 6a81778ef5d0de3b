"""J as a quadratic bowl: its lowest point, its values on a grid and its shape.

With w* the best slope, s the standard deviation of x, and x̄ and ȳ the means,

    J(w, b) = J* + ½[(s·(w − w*))² + (w·x̄ + b − ȳ)²]

so one pass over the data answers for every (w, b). Expanding the squares would lose digits.
"""

import math
import sys

import numpy as np
from numpy.typing import ArrayLike

from costfn._floats import always_finite, mean, standard_deviation, sum_of_products, sum_of_squares
from costfn._inputs import Vector, vector
from costfn._origin import checked_for_fit, column
from costfn.model import Line


def best_fit(x: ArrayLike, y: ArrayLike) -> Line:
    """The line of least cost. Unpacks as `w, b`. Needs at least two different x."""
    x, y, origin = checked_for_fit(x, y)
    mean_x, mean_y = float(x.sum()) / len(x), float(y.sum()) / len(y)
    dx, dy = x - mean_x, y - mean_y
    w = sum_of_products(dx, dy) / sum_of_squares(dx)
    b = mean_y - w * mean_x
    return Line(w, origin.intercept(w, b))


@always_finite
def cost_grid(x: ArrayLike, y: ArrayLike, w_values: ArrayLike, b_values: ArrayLike) -> Vector:
    """J at every pair of values, with a row for each b and a column for each w.

    That is the layout `plt.contour(w_values, b_values, grid)` expects. Time and memory grow as
    the number of examples plus the number of cells.
    """
    x, y, origin = checked_for_fit(x, y, needs_slope=False)
    ws, bs = vector(w_values, "w_values"), vector(b_values, "b_values")
    m = len(x)
    mean_x, mean_y = x.sum() / m, y.sum() / m
    dx, dy = x - mean_x, y - mean_y
    squares_x = sum_of_squares(dx)
    best_w = sum_of_products(dx, dy) / squares_x if squares_x else 0.0
    dx *= best_w
    dy -= dx  # What the best line leaves unexplained.
    valley_floor = sum_of_squares(dy) / m + (math.sqrt(squares_x / m) * (ws - best_w)) ** 2

    # The grid starts as each line's mean error, and becomes J in place, to save memory.
    grid = origin.error_grid(ws, bs, plus=ws * mean_x - mean_y)
    grid *= grid
    grid += valley_floor
    grid *= 0.5
    return grid


def axis_ratio(x: ArrayLike) -> float:
    """How many times longer than wide the contours are. Infinite when every x is equal."""
    if not column(x, "x").spread:
        return math.inf
    return _axis_ratio(*_steepness(x))


def step_size_limit(x: ArrayLike) -> float:
    """Gradient descent settles for any step size below this one."""
    steepness, _ = _steepness(x)
    limit = 2 / steepness / steepness
    if limit < sys.float_info.min:
        raise OverflowError("x is so large that a float can’t hold its step size. Rescale it.")
    return limit


@always_finite
def _axis_ratio(steepness: float, deviation: float) -> float:
    # The two curvatures multiply to var(x), which gives the gentle one without cancellation.
    return steepness * float(np.divide(steepness, deviation))


def _steepness(x: ArrayLike) -> tuple[float, float]:
    """The square root of J's greatest curvature, and the standard deviation of x."""
    features = column(x, "x")
    mean_x = features.origin + mean(features.offsets)
    deviation = standard_deviation(features.offsets)
    above, below = (math.hypot((deviation + one) / 2, mean_x / 2) for one in (1, -1))
    return above + below, deviation
