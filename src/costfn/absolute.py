"""The rival cost: the mean size of the errors, unsquared."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from costfn._floats import mean
from costfn._inputs import Vector
from costfn._origin import checked_for_fit
from costfn.model import Line, errors


def absolute_cost(x: ArrayLike, y: ArrayLike, w: float, b: float) -> float:
    """The mean absolute error of the line."""
    return mean(np.abs(errors(x, y, w, b)))


@np.errstate(over="ignore")
def best_absolute_fit(x: ArrayLike, y: ArrayLike) -> Line:
    """A line of least absolute cost; others may tie with it. Needs two different x."""
    x, y, origin = checked_for_fit(x, y)
    # Some best line runs through two examples. The search finds one, and that gives the other.
    anchor = _middle_example(x, y, _search_for_slope(x, y))
    w = _best_slope_through(x - x[anchor], y - y[anchor])
    anchor = _middle_example(x, y, w)
    return Line(w, origin.intercept(w, float(y[anchor] - w * x[anchor])))


def _ranked(x: Vector, y: Vector, w: float) -> NDArray[np.intp]:
    """Indices of the examples below the best line of slope w, then one on it, then the rest."""
    return np.argpartition(y - w * x, len(x) // 2)


def _middle_example(x: Vector, y: Vector, w: float) -> int:
    return int(_ranked(x, y, w)[len(x) // 2])


def _search_for_slope(x: Vector, y: Vector) -> float:
    """Bisect on which way the cost slopes. Comparing two costs would lose that in rounding."""
    half = len(x) // 2
    # A steeper line misses the outermost examples by more than a flat one misses them all.
    steepest = np.float64((len(x) + 1) * np.ptp(y) / np.ptp(x))
    high = int(steepest.view(np.int64))
    low = -high
    while low < high:
        middle = (low + high) // 2
        ranked_x = x[_ranked(x, y, _nth_float(middle))]
        # Raising w takes the line away from the examples below it, and towards those above.
        if ranked_x[:half].sum() >= ranked_x[-half:].sum():
            high = middle
        else:
            low = middle + 1
    return _nth_float(low)


def _nth_float(n: int) -> float:
    """Counting floats from zero lets 64 halvings find a slope of any size, to its last digit."""
    return math.copysign(np.int64(abs(n)).view(np.float64), n)


def _best_slope_through(dx: Vector, dy: Vector) -> float:
    """The median of the slopes to the other examples, weighted by how far along x they are."""
    slopes, weights = dy[dx != 0] / dx[dx != 0], np.abs(dx[dx != 0])
    return float(np.quantile(slopes, 0.5, weights=weights, method="inverted_cdf")) + 0.0  # Not −0.
