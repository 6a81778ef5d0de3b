"""The learner's J(w) beside ours, for the page to draw."""

from typing import TypedDict

import numpy as np

from costfn import datasets
from costfn.lab.trial import Function, Trial, attempt
from costfn.model import compute_cost


class Curve(TypedDict):
    b: float
    w: list[float]
    yours: list[float | None]
    reference: list[float]


def curve(function: Function) -> Curve | None:
    """On the six houses, since two would hide a stray m = 2."""
    data = datasets.six_houses
    x, y, b = data.x.tolist(), data.y.tolist(), 100
    slopes = np.linspace(data.view["w"][0], data.view["w"][1], 41).tolist()
    yours = [_plottable(attempt(function, {"x": x, "y": y, "w": w, "b": b})) for w in slopes]
    if all(value is None for value in yours):
        return None
    reference = [compute_cost(x, y, w, b) for w in slopes]
    return {"b": b, "w": slopes, "yours": yours, "reference": reference}


def _plottable(trial: Trial) -> float | None:
    value = trial.numbers
    return float(value) if value is not None and value.ndim == 0 and abs(value) < 1e100 else None
