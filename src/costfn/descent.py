"""The slopes of J, and walking down them."""

import numpy as np
from numpy.typing import ArrayLike

from costfn._inputs import TOO_LARGE, number, vector
from costfn.bowl import step_size_limit
from costfn.model import Line, errors


@np.errstate(over="ignore", invalid="ignore")
def gradient(x: ArrayLike, y: ArrayLike, w: float, b: float) -> tuple[float, float]:
    """How fast J rises with w, and how fast it rises with b."""
    error = errors(x, y, w, b)
    slopes = float(error.dot(vector(x, "x"))) / len(error), float(error.mean())
    if not np.isfinite(slopes).all():
        raise OverflowError(TOO_LARGE)
    return slopes


@np.errstate(over="raise", invalid="raise")
def gradient_descent(
    x: ArrayLike, y: ArrayLike, w: float, b: float, step_size: float, steps: int
) -> list[Line]:
    """The start (w, b), then the line after each step. Both parameters move together."""
    step_size = number(step_size, "step_size")
    if step_size <= 0:
        raise ValueError(f"step_size is {step_size:g}; it must be above zero.")
    if not isinstance(steps, int | np.integer) or steps < 0:
        raise ValueError(f"steps is {steps}; it must be an integer, zero or more.")
    errors(x, y, w, b)  # Rejects bad input even when there are no steps to take.
    w, b = number(w, "w"), number(b, "b")
    path = [Line(w, b)]
    try:
        for _ in range(steps):
            w, b = (np.array([w, b]) - step_size * np.array(gradient(x, y, w, b))).tolist()
            path.append(Line(w, b))
    except (OverflowError, FloatingPointError):
        raise OverflowError(
            f"Gradient descent diverged at step {len(path)}. For this x, step_size must be "
            f"below {step_size_limit(x):.4g}."
        ) from None
    return path
