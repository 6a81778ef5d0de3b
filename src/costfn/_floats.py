"""Sums and means, and care at the ends of a float's range."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from inspect import signature
from typing import ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from costfn._inputs import Vector, vector

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", bound=ArrayLike)

TOO_LARGE = (
    "The result, or a step on the way to it, is too large for a float. "
    "Use smaller numbers or larger units."
)


def always_finite(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Where a function would return infinity or NaN, raise an error that names the cause."""

    @wraps(function)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with np.errstate(all="ignore"):
            result = function(*args, **kwargs)
        if not np.isfinite(result).all():
            for name, values in signature(function).bind(*args, **kwargs).arguments.items():
                if name in ("x", "y"):
                    vector(np.atleast_1d(values), name)  # Raises if the data was never finite.
            raise OverflowError(TOO_LARGE)
        return result

    return guarded


def nearest_float(exact: Fraction) -> float:
    try:
        return float(exact)
    except OverflowError:
        raise OverflowError(TOO_LARGE) from None


def sum_of_products(one: Vector, other: Vector) -> float:
    # `dot` starts sooner, but shares long vectors between threads, which stall on a busy machine.
    return float(one.dot(other) if len(one) <= 10_000 else np.einsum("i,i", one, other))


def sum_of_squares(values: Vector) -> float:
    return sum_of_products(values, values)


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
