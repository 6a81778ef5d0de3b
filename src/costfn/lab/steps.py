"""Check the exercises on either side of the cost: predicting, and searching for the best w."""

from functools import partial
from typing import Any

from costfn.bowl import cost_grid
from costfn.lab.mistakes import LEAVES_OUT_B, SWAPS_W_AND_B
from costfn.lab.result import Result
from costfn.lab.trial import Case, Function, Trial, judge
from costfn.model import predict

Slips = dict[str, tuple[Function, str]]

PREDICT_CASES: list[Case] = [
    {"x": [1, 2, 3], "w": 2, "b": 1},
    {"x": [-1.5, 0.5], "w": -0.7, "b": 3},
    {"x": [4, 0, 9, 2.5], "w": 0, "b": -1.5},
]
PREDICT_SLIPS: Slips = {
    "leaves-out-b": (lambda x, w, b: predict(x, w, 0), LEAVES_OUT_B),
    "swaps-w-and-b": (lambda x, w, b: predict(x, b, w), SWAPS_W_AND_B),
    "adds-first": (lambda x, w, b: predict(x, w, w * b), "b is added before multiplying by w."),
    "one-prediction": (
        lambda x, w, b: predict(x[0], w, b),
        "Only the first x gets a prediction. Return one for each x.",
    ),
}

SEARCH_CASES: list[Case] = [
    {"x": [1, 2, 3], "y": [3, 5, 7], "w_values": [0, 0.5, 2, 2.5], "b": 1},
    {"x": [1, 2], "y": [300, 500], "w_values": [400, 100, 0, 250], "b": 100},
    {"x": [1, 2, 4], "y": [2, 0, -5], "w_values": [-2, -1, 3], "b": 4},
    {"x": [1, 2], "y": [9000, 30000], "w_values": [3, 1, 7, 2, 5], "b": 0},
]


def check_predict(function: Function) -> Result:
    """Judge `function(x, w, b)`, which should return a prediction for each x."""
    return judge(function, PREDICT_CASES, predict, partial(_match, PREDICT_SLIPS, predict))


def check_search(function: Function) -> Result:
    """Judge `function(x, y, w_values, b)`, which should return the w of lowest cost."""
    return judge(function, SEARCH_CASES, _best_w, partial(_match, SEARCH_SLIPS, _best_w))


def _costs(x: list[float], y: list[float], w_values: list[float], b: float) -> list[float]:
    return [float(cost) for cost in cost_grid(x, y, w_values, [b])[0]]


def _position(**case: Any) -> int:
    costs = _costs(**case)
    return costs.index(min(costs))


def _best_w(**case: Any) -> float:
    return float(case["w_values"][_position(**case)])


SEARCH_SLIPS: Slips = {
    "returns-cost": (
        lambda **case: min(_costs(**case)),
        "That is the lowest cost. Return the w that gives it.",
    ),
    "returns-position": (_position, "That is the position of the best w. Return the w itself."),
    "highest-cost": (
        lambda **case: max(zip(_costs(**case), case["w_values"], strict=True))[1],
        "That w has the highest cost. Check the direction of your comparison.",
    ),
    "always-first": (
        lambda **case: case["w_values"][0],
        "The first w always wins, whatever the others cost.",
    ),
    "always-last": (
        lambda **case: case["w_values"][-1],
        "The last w always wins. When you find a lower cost, remember that cost as well as its w.",
    ),
    "leaves-out-b": (lambda **case: _best_w(**case | {"b": 0}), LEAVES_OUT_B),
}


def _match(
    slips: Slips, reference: Function, _function: Function, trials: list[Trial]
) -> Result | None:
    for name, (slip, diagnosis) in slips.items():
        if all(trial.gave(slip(**trial.case)) for trial in trials):
            trial = next(trial for trial in trials if not trial.gave(reference(**trial.case)))
            return trial.failure(name, diagnosis, reference(**trial.case))
    return None
