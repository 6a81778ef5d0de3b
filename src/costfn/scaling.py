"""Changes of unit for x that reshape the bowl and leave the fit alone."""

from numpy.typing import ArrayLike

from costfn._floats import always_finite, mean, standard_deviation, unit_of
from costfn._inputs import Vector
from costfn._origin import column


@always_finite
def centre(x: ArrayLike) -> Vector:
    """x minus its mean."""
    x = column(x, "x").offsets
    return x - mean(x)


def standardise(x: ArrayLike) -> Vector:
    """x minus its mean, divided by its standard deviation (the one that divides by m)."""
    x = column(x, "x").offsets
    x = x / unit_of(x)  # The result is the same in any unit, and in this one nothing overflows.
    if not (deviation := standard_deviation(x)):
        raise ValueError("Every x is equal, so there is no spread to divide by.")
    return (x - mean(x)) / deviation
