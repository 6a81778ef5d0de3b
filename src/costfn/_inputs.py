"""Turn what a learner passes into checked float vectors, without losing digits."""

import math
from collections.abc import Iterable
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Vector = NDArray[np.float64]

# (offsets, origin, spread): each value is exactly origin + offset, and spread is max - min.
# The origin is 0 unless the values huddle far from zero, where sums would swamp their differences.
Column = tuple[Vector, float, float]

FLOAT = np.dtype(np.float64)
FAR = 64
# Between these spreads, squares neither overflow nor underflow.
LEAST_SPREAD, MOST_SPREAD = 1e-140, 1e140


def number(value: Any, name: str) -> float:
    """One finite number."""
    if type(value) is not float and type(value) is not int:
        array = np.asarray(value)
        if array.size != 1:
            raise ValueError(f"{name} must be one number, but it holds {array.size}.")
        value = _numeric(array.reshape(1), name)[0]
    if not math.isfinite(value):
        raise ValueError(f"{name} is {_describe(value)}; it must be a finite number.")
    return float(value)


def vector(values: ArrayLike, name: str) -> Vector:
    """A non-empty vector of finite floats. It may be the caller's array, so never write to it."""
    array = _flat(values, name)
    _extent(array, name)
    return array if array.dtype is FLOAT else array.astype(FLOAT)


def column(values: ArrayLike, name: str, scan: bool = True) -> Column:
    """Like `vector`, but measured from an origin that keeps every digit.

    Without `scan`, values that clearly need no origin are neither read through nor checked for
    NaN, and their spread is not measured.
    """
    array = _flat(values, name)
    if not scan and abs(array.item(0)) < FAR * abs(array.item(0) - array.item(-1)):
        return array.astype(FLOAT, copy=False), 0, math.nan
    low, high = _extent(array, name)
    spread = high - low
    if abs(low) > FAR * spread:
        # Exact for integers, and for floats within a factor of two of each other.
        return (array - low).astype(FLOAT, copy=False), low, float(spread)
    return array if array.dtype is FLOAT else array.astype(FLOAT), 0, float(spread)


def examples(x: ArrayLike, y: ArrayLike, scan: bool = True) -> tuple[Column, Column]:
    """The two columns of a training set."""
    features, targets = column(x, "x", scan), column(y, "y", scan)
    if len(features[0]) != len(targets[0]):
        raise ValueError(
            f"x and y have different lengths: {len(features[0])} and {len(targets[0])}. "
            "Each example needs one of each."
        )
    return features, targets


def examples_to_square(x: ArrayLike, y: ArrayLike) -> tuple[Column, Column]:
    """A training set whose distances from the mean can be squared."""
    columns = examples(x, y)
    for name, (_, _, spread) in zip("xy", columns, strict=True):
        if spread and not LEAST_SPREAD <= spread <= MOST_SPREAD:
            raise OverflowError(
                f"{name} must span between {LEAST_SPREAD:g} and {MOST_SPREAD:g}. Rescale it."
            )
    return columns


def examples_to_fit(x: ArrayLike, y: ArrayLike) -> tuple[Column, Column]:
    """A training set that settles a slope."""
    features, targets = examples_to_square(x, y)
    if not features[2]:
        raise ValueError(
            "Every x is equal, so many lines share the least cost and none is the best. "
            "A slope needs at least two different x values."
        )
    return features, targets


def _flat(values: Any, name: str) -> NDArray[Any]:
    if type(values) is np.ndarray:
        array = values
    elif hasattr(values, "mask") and np.ma.is_masked(values):
        raise ValueError(f"{name} has masked (missing) values. Remove those examples first.")
    else:
        try:
            array = np.asarray(values)
        except ValueError:
            raise ValueError(f"{name} has rows of different lengths; pass a flat list.") from None
        if array.dtype is FLOAT and type(values) in (list, tuple, range) and _all_ints(values):
            array = np.array(values, dtype=object)  # NumPy rounds integers on both sides of 2⁶³.
    if array.dtype is not FLOAT:
        array = _numeric(array, name)
    if not array.size:
        raise ValueError(f"{name} is empty; it needs at least one value.")
    if array.ndim == 1:
        return array
    if array.ndim == 0:
        raise ValueError(f"{name} is a single number; pass a list, such as [{array}].")
    if array.shape[1:] != (1,):
        meaning = {"x": "several features per example", "y": "several targets per example"}
        raise ValueError(
            f"{name} has shape {array.shape}, which means {meaning.get(name, 'a table')}. "
            "Pass one flat list, of shape (m,), or one column, of shape (m, 1)."
        )
    return array[:, 0]


def _numeric(array: NDArray[Any], name: str) -> NDArray[Any]:
    """Integers stay integers, since a float can't hold all of them."""
    kind = array.dtype.kind
    if kind in "iu":
        return array
    if kind == "O":
        if not array.ndim and hasattr(array.item(), "__iter__"):
            raise TypeError(f"{name} is a {type(array.item()).__name__}; pass a list or an array.")
        for item in array.flat:
            if not isinstance(item, Real | Decimal):
                what = "text" if isinstance(item, str) else f"a {type(item).__name__}"
                raise TypeError(f"{name} holds {what} ({item!r:.40}) where a number should be.")
        if _all_ints(array.flat):
            return array
    elif kind not in "fb":
        what = "text" if kind in "UST" else f"{array.dtype} values"
        raise TypeError(f"{name} holds {what} where real numbers should be.")
    return array.astype(FLOAT)


def _all_ints(items: Iterable[object]) -> bool:
    return all(type(item) is int for item in items)


def _extent(array: NDArray[Any], name: str) -> tuple[float, float]:
    # argmin and argmax stop at a NaN, so the extremes double as the finiteness check.
    low, high = array.item(array.argmin()), array.item(array.argmax())
    if not (math.isfinite(low) and math.isfinite(high)):
        index = int(np.isfinite(array).argmin())
        raise ValueError(f"{name}[{index}] is {_describe(array[index])}; values must be finite.")
    return low, high


def _describe(value: float) -> str:
    return "NaN (not a number)" if math.isnan(value) else "infinity"
