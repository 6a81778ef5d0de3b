"""The line, its errors and its cost.

`checked` turns what you pass into arrays and floats, or says what is wrong with it.
"""

import math
from typing import NamedTuple, overload

from numpy.typing import ArrayLike

from costfn._floats import always_finite, sum_of_squares
from costfn._inputs import Vector, number
from costfn._origin import checked, checked_for_prediction


class Line(NamedTuple):
    """The parameters of f(x) = wx + b."""

    w: float
    b: float


@overload
def predict(x: float, w: float, b: float) -> float: ...
@overload
def predict(x: ArrayLike, w: float, b: float) -> Vector: ...
@always_finite
def predict(x: ArrayLike, w: float, b: float) -> float | Vector:
    """The predictions wx + b: one number for one x, otherwise an array of shape (m,)."""
    x, w, b = checked_for_prediction(x, w, b)
    return w * x + b


@always_finite
def errors(x: ArrayLike, y: ArrayLike, w: float, b: float) -> Vector:
    """Each prediction minus its target: positive where the line is too high."""
    x, y, w, b = checked(x, y, w, b)
    return w * x + b - y


@always_finite
def compute_cost(x: ArrayLike, y: ArrayLike, w: float, b: float) -> float:
    """J(w, b): the sum of the squared errors, divided by 2m."""
    x, y, w, b = checked(x, y, w, b)
    m = len(x)
    return sum_of_squares(w * x + b - y) / (2 * m)


def typical_miss(cost: float) -> float:
    """The root mean squared error, sqrt(2J), which has the units of y."""
    cost = number(cost, "cost")
    if cost < 0:
        raise ValueError(f"cost is {cost}, but a cost is never negative.")
    return math.sqrt(2 * cost) if cost < 1 else 2 * math.sqrt(cost / 2)  # 2J may overflow.
