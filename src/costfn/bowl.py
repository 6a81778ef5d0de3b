"""J as a quadratic bowl: its lowest point, its values on a grid and its shape.

With w* the best slope, s the standard deviation of x, and x̄ and ȳ the means,

    J(w, b) = J* + ½[(s·(w − w*))² + (w·x̄ + b − ȳ)²]

so one pass over the data answers for every (w, b). Expanding the squares would lose digits.
"""

import math
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from costfn._inputs import TOO_LARGE, Column, Vector, column, examples, vector
from costfn._small_grid import expanded_grid
from costfn.model import Line, error_at

# Between these spreads, squares neither overflow nor underflow.
SAFE_SPREAD = (1e-140, 1e140)


def best_fit(x: ArrayLike, y: ArrayLike) -> Line:
    """The line of least cost. Unpacks as `w, b`. Needs at least two different x."""
    features, targets = examples(x, y)
    if not features[2]:
        raise ValueError(
            "Every x is equal, so many lines share the least cost and none is the best. "
            "A slope needs at least two different x values."
        )
    dx, mean_x = _deviations(features, "x")
    dy, mean_y = _deviations(targets, "y")
    w = float(dx.dot(dy)) / float(dx.dot(dx))
    return Line(w, error_at(features[1], -targets[1], -w, mean_y - w * mean_x))


@np.errstate(over="raise", invalid="raise")
def cost_grid(x: ArrayLike, y: ArrayLike, w_values: ArrayLike, b_values: ArrayLike) -> Vector:
    """J at every pair of values, with a row for each b and a column for each w.

    That is the layout `plt.contour(w_values, b_values, grid)` expects. Time and memory grow as
    the number of examples plus the number of cells.
    """
    try:
        if (grid := expanded_grid(x, y, w_values, b_values)) is not None:
            return grid
    except FloatingPointError:
        pass  # The checks below name the cause.
    features, targets = examples(x, y)
    ws, bs = vector(w_values, "w_values"), vector(b_values, "b_values")
    dx, mean_x = _deviations(features, "x")
    dy, mean_y = _deviations(targets, "y")
    m = len(dx)
    try:
        squares_x = float(dx.dot(dx))
        best_w = float(dx.dot(dy)) / squares_x if squares_x else 0.0
        dx *= best_w
        dx -= dy
        valley_floor = ws - best_w
        valley_floor *= valley_floor
        valley_floor *= squares_x / m
        valley_floor += float(dx.dot(dx)) / m

        mean_error = ws * mean_x
        mean_error -= mean_y
        if features[1] or targets[1]:
            rounded, remainder = _heights_at_origin(ws, features[1], targets[1])
            grid = bs[:, None] + rounded
            grid += mean_error + remainder
        else:
            grid = bs[:, None] + mean_error
        grid *= grid
        grid += valley_floor
    except FloatingPointError:
        raise OverflowError(TOO_LARGE) from None
    grid *= 0.5
    return grid


def axis_ratio(x: ArrayLike) -> float:
    """How many times longer than wide the contours are. Infinite when every x is equal."""
    steepest, deviation = _steepest_curvature(x)
    # The two curvatures multiply to var(x), which gives the gentle one without cancellation.
    return steepest / deviation if deviation else math.inf


def step_size_limit(x: ArrayLike) -> float:
    """Gradient descent settles for any step size below this one."""
    return 2 / _steepest_curvature(x)[0]


def _deviations(values: Column, name: str) -> tuple[Vector, float]:
    """A fresh array of distances from the mean, and the mean offset."""
    offsets, _, spread = values
    if spread and not SAFE_SPREAD[0] < spread < SAFE_SPREAD[1]:
        raise OverflowError(f"{name} spans {spread:g}, which a float can't square. Rescale it.")
    mean = float(np.add.reduce(offsets)) / len(offsets)
    return offsets - mean, mean


def _heights_at_origin(ws: Vector, x0: float, y0: float) -> tuple[Vector, Vector]:
    """w·x0 − y0 for each w, as a rounded part and what the rounding left over."""
    x, y = Fraction(x0), Fraction(y0)
    exact = [Fraction(w) * x - y for w in ws.tolist()]
    remainders = [float(height - Fraction(float(height))) for height in exact]
    return np.array(exact, dtype=float), np.array(remainders)


def _steepest_curvature(x: ArrayLike) -> tuple[float, float]:
    """The larger eigenvalue of J's second derivatives, and the standard deviation of x."""
    features = column(x, "x")
    dx, mean = _deviations(features, "x")
    mean += features[1]
    variance = float(dx.dot(dx)) / len(dx)
    mean_square = variance + mean**2
    return (mean_square + 1 + math.hypot(mean_square - 1, 2 * mean)) / 2, math.sqrt(variance)
