"""Turn what a learner passes into checked float vectors, or say what is wrong with it."""

import math
from collections.abc import Iterable, Sized
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Vector = NDArray[np.float64]
FLOAT = np.dtype(np.float64)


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
    array = flat(values, name)
    extent(array, name)
    return array if array.dtype is FLOAT else array.astype(FLOAT)


def require_pairs(x: Sized, y: Sized) -> None:
    if len(x) != len(y):
        raise ValueError(
            f"x and y have different lengths: {len(x)} and {len(y)}. "
            "Each example needs one of each."
        )


def flat(values: Any, name: str) -> NDArray[Any]:
    """A non-empty array of shape (m,), of floats or of integers."""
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


def extent(array: NDArray[Any], name: str) -> tuple[float, float]:
    """The least and greatest values, which must be finite."""
    # argmin and argmax stop at a NaN, so the extremes double as the finiteness check.
    low, high = array.item(array.argmin()), array.item(array.argmax())
    if not (math.isfinite(low) and math.isfinite(high)):
        index = int(np.isfinite(array).argmin())
        raise ValueError(f"{name}[{index}] is {_describe(array[index])}; values must be finite.")
    return low, high


def _describe(value: float) -> str:
    return "NaN (not a number)" if math.isnan(value) else "infinity"
