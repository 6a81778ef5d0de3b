"""Axes and an opening line for any points. A test holds the browser's framing.js to this."""

import math
from decimal import Decimal
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from costfn._inputs import Vector, vector
from costfn.bowl import best_fit
from costfn.model import Line, compute_cost, typical_miss
from costfn.scaling import centre

Axis = list[float]  # Low, high and step.


class Frame(NamedTuple):
    view: dict[str, Axis]
    start: Line


def frame_of(x: ArrayLike, y: ArrayLike) -> Frame:
    """Axes that the points fill, ranges of w and b round the best fit, and a poor opening line."""
    x, y = vector(x, "x"), vector(y, "y")
    x_axis, y_axis = _data_axis(x), _data_axis(y)
    (left, right, _), (bottom, top, _) = x_axis, y_axis
    if _vary(x):
        offsets = centre(x)
        sd, (best_w, mean_y) = float(offsets.std()), best_fit(offsets, y)
    else:  # Equal x make a trough with no ends, so frame a bowl round its flat line instead.
        offsets = np.zeros_like(x)
        sd, best_w, mean_y = (right - left) / 4, 0.0, float(y.mean())
    mean_x, least = float(x[0] - offsets[0]), compute_cost(offsets, y, best_w, mean_y)

    def excess(line: Line) -> float:
        return ((sd * (line.w - best_w)) ** 2 + (line.w * mean_x + line.b - mean_y) ** 2) / 2

    # One step of either slider moves the line by at most a hundredth of the plot's height.
    nudge = (top - bottom) / 100
    w_step = _round_below(nudge / max(-left, right))

    # The poor line is too shallow, and crosses the lower or the upper part of the plot.
    slope = min(abs(best_w), (top - bottom) / (right - left)) * 0.4
    w = 0.0 if slope < w_step else nearest(math.copysign(_round_below(slope), best_w), w_step)
    lower, upper = (
        Line(w, bottom + share * (top - bottom) - w * (left + right) / 2) for share in (0.3, 0.7)
    )
    poor = upper if excess(upper) > 2 * excess(lower) else lower

    w_reach = 1.1 * typical_miss(max(excess(poor), 2 * least)) / sd
    b_reach, best_b = w_reach * math.hypot(sd, mean_x), mean_y - best_w * mean_x
    w_axis = round_axis(best_w - w_reach, best_w + w_reach, w_step)
    b_axis = round_axis(best_b - b_reach, best_b + b_reach, nudge)
    return Frame(
        {"x": x_axis, "y": y_axis, "w": w_axis, "b": b_axis},
        Line(nearest(poor.w, w_axis[2]), nearest(poor.b, b_axis[2])),
    )


def round_axis(low: float, high: float, coarsest_step: float = math.inf) -> Axis:
    """An axis with round ends that holds both values."""
    unit = _round_below((high - low) / 10)
    return [
        _times(math.floor(low / unit + 1e-6), unit),
        _times(math.ceil(high / unit - 1e-6), unit),
        _round_below(min(unit / 10, coarsest_step)),
    ]


def nearest(value: float, step: float) -> float:
    """The nearest multiple of `step`."""
    return _times(math.floor(value / step + 0.500001), step)


def _data_axis(values: Vector) -> Axis:
    low, high = float(values.min()), float(values.max())
    if not _vary(values):
        reach = abs(low) / 2 if _vary(np.array([0, low])) else 1
        return round_axis(low - reach, high + reach)
    margin, near = (high - low) / 25, (high - low) / 5
    return round_axis(
        min(low - margin, 0 if 0 < low < near else math.inf),
        max(high + margin, 0 if -near < high < 0 else -math.inf),
    )


def _vary(values: Vector) -> bool:
    """Whether values differ by enough for an axis to tell them apart."""
    return bool(np.ptp(values) > max(1e-13 * np.abs(values).max(), 1e-100))


def _round_below(size: float) -> float:
    """The largest of …, 0.5, 1, 2, 5, 10, … that is at most `size`."""
    digits, power = f"{size:.6e}".split("e")
    return float(f"{max(digit for digit in (1, 2, 5) if digit <= float(digits))}e{power}")


def _times(count: int, step: float) -> float:
    """count × step, with no binary noise in its last digits."""
    return float(count * Decimal(str(step)))
