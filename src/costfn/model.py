"""The line, its errors and its cost."""

import math
from fractions import Fraction
from typing import NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike

from costfn._floats import TOO_LARGE, nearest_float, refuses_overflow
from costfn._inputs import Vector, column, examples, number

# Examples per pass in compute_cost: few enough that the errors stay in the processor's cache.
BLOCK = 8192


class Line(NamedTuple):
    """The parameters of f(x) = wx + b."""

    w: float
    b: float


def error_at(x: float, y: float, w: float, b: float) -> float:
    """wx + b - y, rounded once, for an origin (x, y) where the terms nearly cancel."""
    return nearest_float(Fraction(w) * Fraction(x) + Fraction(b) - Fraction(y)) if x or y else b


@overload
def predict(x: float, w: float, b: float) -> float: ...
@overload
def predict(x: ArrayLike, w: float, b: float) -> Vector: ...
def predict(x: ArrayLike, w: float, b: float) -> float | Vector:
    """The predictions wx + b: one number for one x, otherwise an array of shape (m,)."""
    single = np.isscalar(x) or getattr(x, "ndim", None) == 0
    offsets, origin, _ = column(np.reshape(x, 1) if single else x, "x")
    predictions = _errors(offsets, origin, 0.0, 0, w, b)
    return float(predictions[0]) if single else predictions


def errors(x: ArrayLike, y: ArrayLike, w: float, b: float) -> Vector:
    """Each prediction minus its target: positive where the line is too high."""
    (xs, x0, _), (ys, y0, _) = examples(x, y)
    return _errors(xs, x0, ys, y0, w, b)


@np.errstate(over="ignore", invalid="ignore")
def compute_cost(x: ArrayLike, y: ArrayLike, w: float, b: float) -> float:
    """J(w, b): the sum of the squared errors, divided by 2m."""
    (xs, x0, _), (ys, y0, _) = examples(x, y, scan=False)
    w = number(w, "w")
    b = error_at(x0, y0, w, number(b, "b"))
    m = len(xs)
    total = 0.0
    for start in range(0, m, BLOCK):
        error = xs[start : start + BLOCK] * w
        error += b
        error -= ys[start : start + BLOCK]
        total += float(error.dot(error))
    if not math.isfinite(total):
        examples(x, y)  # Any NaN or infinity ends up in the total; only now is it worth finding.
        raise OverflowError(TOO_LARGE)
    return total / (2 * m)


def typical_miss(cost: float) -> float:
    """The root mean squared error, sqrt(2J), which has the units of y."""
    cost = number(cost, "cost")
    if cost < 0:
        raise ValueError(f"cost is {cost}, but a cost is never negative.")
    return math.sqrt(2 * cost) if cost < 1 else 2 * math.sqrt(cost / 2)  # 2J may overflow.


@refuses_overflow
def _errors(xs: Vector, x0: float, ys: Vector | float, y0: float, w: float, b: float) -> Vector:
    w = number(w, "w")
    return w * xs + error_at(x0, y0, w, number(b, "b")) - ys
