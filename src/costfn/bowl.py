"""J as a quadratic bowl: its lowest point, its values on a grid and its shape.

With w* the best slope, s the standard deviation of x, and x̄ and ȳ the means,

    J(w, b) = J* + ½[(s·(w − w*))² + (w·x̄ + b − ȳ)²]

so one pass over the data answers for every (w, b). Expanding the squares would lose digits.
"""

import math
import sys
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from costfn._floats import mean, nearest_float, refuses_overflow, standard_deviation
from costfn._inputs import Column, Vector, column, examples_to_fit, examples_to_square, vector
from costfn.model import Line, error_at


def best_fit(x: ArrayLike, y: ArrayLike) -> Line:
    """The line of least cost. Unpacks as `w, b`. Needs at least two different x."""
    features, targets = examples_to_fit(x, y)
    dx, mean_x = _deviations(features)
    dy, mean_y = _deviations(targets)
    w = float(dx.dot(dy)) / float(dx.dot(dx))
    return Line(w, error_at(features[1], -targets[1], -w, mean_y - w * mean_x))


@refuses_overflow
def cost_grid(x: ArrayLike, y: ArrayLike, w_values: ArrayLike, b_values: ArrayLike) -> Vector:
    """J at every pair of values, with a row for each b and a column for each w.

    That is the layout `plt.contour(w_values, b_values, grid)` expects. Time and memory grow as
    the number of examples plus the number of cells.
    """
    features, targets = examples_to_square(x, y)
    ws, bs = vector(w_values, "w_values"), vector(b_values, "b_values")
    dx, mean_x = _deviations(features)
    dy, mean_y = _deviations(targets)
    m = len(dx)
    squares_x = float(dx.dot(dx))
    best_w = float(dx.dot(dy)) / squares_x if squares_x else 0.0
    dx *= best_w
    dx -= dy
    valley_floor = (math.sqrt(squares_x / m) * (ws - best_w)) ** 2 + float(dx.dot(dx)) / m

    mean_error = ws * mean_x - mean_y
    if features[1] or targets[1]:
        rounded, remainder = _heights_at_origin(ws, features[1], targets[1])
        grid = bs[:, None] + rounded
        grid += mean_error + remainder
    else:
        grid = bs[:, None] + mean_error
    grid *= grid
    grid += valley_floor
    grid *= 0.5
    return grid


def axis_ratio(x: ArrayLike) -> float:
    """How many times longer than wide the contours are. Infinite when every x is equal."""
    if not column(x, "x")[2]:
        return math.inf
    return _axis_ratio(*_steepness(x))


def step_size_limit(x: ArrayLike) -> float:
    """Gradient descent settles for any step size below this one."""
    steepness, _ = _steepness(x)
    limit = 2 / steepness / steepness
    if limit < sys.float_info.min:
        raise OverflowError("x is so large that a float can’t hold its step size. Rescale it.")
    return limit


@refuses_overflow
def _axis_ratio(steepness: float, deviation: float) -> float:
    # The two curvatures multiply to var(x), which gives the gentle one without cancellation.
    return steepness * float(np.divide(steepness, deviation))


def _steepness(x: ArrayLike) -> tuple[float, float]:
    """The square root of J's greatest curvature, and the standard deviation of x."""
    offsets, origin, _ = column(x, "x")
    mean_x, deviation = origin + mean(offsets), standard_deviation(offsets)
    above, below = (math.hypot((deviation + one) / 2, mean_x / 2) for one in (1, -1))
    return above + below, deviation


def _deviations(values: Column) -> tuple[Vector, float]:
    """A fresh array of distances from the mean, and the mean offset."""
    offsets = values[0]
    middle = float(np.add.reduce(offsets)) / len(offsets)
    return offsets - middle, middle


def _heights_at_origin(ws: Vector, x0: float, y0: float) -> tuple[Vector, Vector]:
    """w·x0 − y0 for each w, as a rounded part and what the rounding left over."""
    x, y = Fraction(x0), Fraction(y0)
    exact = [Fraction(w) * x - y for w in ws.tolist()]
    remainders = [float(height - Fraction(nearest_float(height))) for height in exact]
    return np.array(exact, dtype=float), np.array(remainders)
