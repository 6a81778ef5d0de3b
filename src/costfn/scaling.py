"""Changes of unit for x that reshape the bowl and leave the fit alone."""

from numpy.typing import ArrayLike

from costfn._inputs import Vector, column


def centre(x: ArrayLike) -> Vector:
    """x minus its mean."""
    offsets = column(x, "x")[0]
    return offsets - float(offsets.mean())


def standardise(x: ArrayLike) -> Vector:
    """x minus its mean, divided by its standard deviation (the one that divides by m)."""
    centred = centre(x)
    if not centred.any():
        raise ValueError("Every x is equal, so there is no spread to divide by.")
    return centred / float(centred.std())
