"""Check a training set, and measure it from an origin that keeps its digits.

Values that huddle far from zero, such as timestamps, lose their differences in any sum. Sliding the
data and the line together changes no error, so such values are first slid next to zero. Ordinary
data is left where it is.
"""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from costfn._floats import mean, nearest_float
from costfn._inputs import FLOAT, Vector, extent, flat, number, require_pairs

# Values huddle when they are this many spreads from zero.
FAR = 64
# Between these spreads, squares neither overflow nor underflow.
LEAST_SPREAD, MOST_SPREAD = 1e-140, 1e140


@dataclass(slots=True)
class Column:
    """Each value is origin + offset. The offsets may be the caller's array: never write to them."""

    offsets: Vector
    origin: float
    spread: float


@dataclass(slots=True)
class Origin:
    """The point that a training set is measured from."""

    x: float
    y: float

    def error(self, w: float, b: float) -> float:
        """wx + b − y at this point, rounded once. Measured from here, that is the line's b."""
        return nearest_float(self._exact_error(w, b)) if self.x or self.y else b

    def intercept(self, w: float, error: float) -> float:
        """The b of the line that has this slope, and this error here."""
        return Origin(-self.x, -self.y).error(w, error) if self.x or self.y else error

    def error_grid(self, ws: Vector, bs: Vector, plus: Vector) -> Vector:
        """`error` with a row for each b and a column for each w, plus an amount for each w."""
        if not (self.x or self.y):
            return bs[:, None] + plus
        exact = [self._exact_error(w, 0) for w in ws.tolist()]
        rounded = [nearest_float(error) for error in exact]
        left_over = [float(error - Fraction(float(error))) for error in exact]
        grid: Vector = bs[:, None] + np.array(rounded)
        grid += plus + np.array(left_over)
        return grid

    def _exact_error(self, w: float, b: float) -> Fraction:
        return Fraction(w) * Fraction(self.x) + Fraction(b) - Fraction(self.y)


def column(values: ArrayLike, name: str) -> Column:
    array = flat(values, name)
    low, high = extent(array, name)
    spread = high - low
    if abs(low) > FAR * spread:
        # Exact for integers, and for floats within a factor of two of each other.
        return Column((array - low).astype(FLOAT, copy=False), low, spread)
    return Column(array if array.dtype is FLOAT else array.astype(FLOAT), 0, spread)


def _offsets_and_origin(values: ArrayLike, name: str) -> tuple[Vector, float]:
    """Skips the pass over values whose two ends show that they don't huddle.

    That pass would take as long as the cost itself. Any NaN or infinity it would have found ends up
    in the result, where `always_finite` traces it.
    """
    array = flat(values, name)
    if abs(array.item(0)) < FAR * abs(array.item(0) - array.item(-1)):
        return array.astype(FLOAT, copy=False), 0
    measured = column(array, name)
    return measured.offsets, measured.origin


def checked(x: ArrayLike, y: ArrayLike, w: float, b: float) -> tuple[Vector, Vector, float, float]:
    """An x, y, w and b that have the same errors as those given. Use under `always_finite`."""
    (x, origin_x), (y, origin_y) = _offsets_and_origin(x, "x"), _offsets_and_origin(y, "y")
    require_pairs(x, y)
    w, b = number(w, "w"), number(b, "b")
    return x, y, w, Origin(origin_x, origin_y).error(w, b)


def checked_for_prediction(x: ArrayLike, w: float, b: float) -> tuple[Vector | float, float, float]:
    """An x, w and b that make the same predictions as those given. One x stays one number."""
    single = np.isscalar(x) or getattr(x, "ndim", None) == 0
    features = column(np.reshape(x, 1) if single else x, "x")
    w, b = number(w, "w"), number(b, "b")
    offsets = features.offsets.item() if single else features.offsets
    return offsets, w, Origin(features.origin, 0).error(w, b)


def checked_for_fit(
    x: ArrayLike, y: ArrayLike, *, needs_slope: bool = True
) -> tuple[Vector, Vector, Origin]:
    """An x and y that are safe to square, and the point they are measured from."""
    features, targets = column(x, "x"), column(y, "y")
    require_pairs(features.offsets, targets.offsets)
    if needs_slope and not features.spread:
        raise ValueError(
            "Every x is equal, so many lines share the least cost and none is the best. "
            "A slope needs at least two different x values."
        )
    for name, spread in ("x", features.spread), ("y", targets.spread):
        if spread and not LEAST_SPREAD <= spread <= MOST_SPREAD:
            raise OverflowError(
                f"{name} must span between {LEAST_SPREAD:g} and {MOST_SPREAD:g}. Rescale it."
            )
    return features.offsets, targets.offsets, Origin(features.origin, targets.origin)


def mean_times_x(values: Vector, x: ArrayLike) -> float:
    """The mean of each value times its x."""
    features = column(x, "x")
    return mean(values * features.offsets) + mean(values) * features.origin
