"""Arithmetic that stays right, or says that it can't, at the ends of a float's range."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from typing import ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from costfn._inputs import Vector

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", bound=ArrayLike)

TOO_LARGE = (
    "The result, or a step on the way to it, is too large for a float. "
    "Use smaller numbers or larger units."
)


def refuses_overflow(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Make a function raise OverflowError where it would return infinity or NaN."""

    @wraps(function)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with np.errstate(all="ignore"):
            result = function(*args, **kwargs)
        if not np.isfinite(result).all():
            raise OverflowError(TOO_LARGE)
        return result

    return guarded


def nearest_float(exact: Fraction) -> float:
    try:
        return float(exact)
    except OverflowError:
        raise OverflowError(TOO_LARGE) from None


def unit_of(values: Vector) -> float:
    """A power of two near the largest value. In that unit, sums and squares fit in a float."""
    return math.ldexp(0.5, math.frexp(np.abs(values).max())[1])


def mean(values: Vector) -> float:
    """The mean, even if the sum is too large for a float."""
    unit = unit_of(values)
    return float((values / unit).mean()) * unit


def standard_deviation(values: Vector) -> float:
    """The one that divides by m, even if the squares are too large or too small for a float."""
    unit = unit_of(values)
    return float((values / unit).std()) * unit
