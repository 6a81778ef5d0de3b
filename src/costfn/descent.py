"""The slopes of J, and walking down them."""

import numpy as np
from numpy.typing import ArrayLike

from costfn._floats import always_finite, mean
from costfn._inputs import number
from costfn._origin import mean_times_x
from costfn.absolute import absolute_cost
from costfn.bowl import step_size_limit
from costfn.model import Line, errors

# How many times its errors may grow before a diverging descent is stopped.
MOST_GROWTH = 1_000_000


@always_finite
def gradient(x: ArrayLike, y: ArrayLike, w: float, b: float) -> tuple[float, float]:
    """How fast J rises with w, and how fast it rises with b."""
    error = errors(x, y, w, b)
    return mean_times_x(error, x), mean(error)


def gradient_descent(
    x: ArrayLike, y: ArrayLike, w: float, b: float, step_size: float, steps: int
) -> list[Line]:
    """The start (w, b), then the line after each step. Both parameters move together.

    Above `step_size_limit(x)` the descent diverges. Its first steps are returned, so that you can
    watch it overshoot. Once its errors have grown a millionfold, it raises OverflowError.
    """
    step_size = number(step_size, "step_size")
    if step_size <= 0:
        raise ValueError(f"step_size is {step_size:g}; it must be above zero.")
    if not isinstance(steps, int | np.integer) or steps < 0:
        raise ValueError(f"steps is {steps}; it must be an integer, zero or more.")
    most_error = MOST_GROWTH * absolute_cost(x, y, w, b)
    limit = step_size_limit(x)
    path = [Line(number(w, "w"), number(b, "b"))]
    try:
        for _ in range(steps):
            line = _step(x, y, *path[-1], step_size)
            if step_size > limit and absolute_cost(x, y, *line) > most_error:
                raise OverflowError
            path.append(line)
    except OverflowError:
        if step_size <= limit:
            raise  # The numbers are too large, and the step size is not to blame.
        raise OverflowError(
            f"Gradient descent diverged, and was stopped at step {len(path)}. For this x, "
            f"step_size must be below about {limit:.4g}."
        ) from None
    return path


@always_finite
def _step(x: ArrayLike, y: ArrayLike, w: float, b: float, step_size: float) -> Line:
    slope_w, slope_b = gradient(x, y, w, b)
    return Line(w - step_size * slope_w, b - step_size * slope_b)
