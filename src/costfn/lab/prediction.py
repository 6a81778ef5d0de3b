"""The exercise of predicting: wx + b for each x."""

import numpy as np

from costfn.lab.exercise import Exercise, Observation, Slip
from costfn.lab.result import Worked
from costfn.lab.trial import Case, Numbers, show

CASES: list[Case] = [
    {"x": [1, 2, 3], "w": 2, "b": 1},
    {"x": [4, 0, 9, 4], "w": 3, "b": -5},
    {"x": [-1.5, 0.5], "w": -0.7, "b": 3},
    {"x": [2.5], "w": 0.125, "b": 0},
    {"x": [7, 2.5, 1], "w": 0, "b": -1.5},
    {"x": [2104, 852, 4478], "w": 134.527, "b": 71270.49},
    {"x": [0.3, 0.1, 0.7], "w": 1.234567e-9, "b": 2e-10},
    {"x": [3e-9, 1e-9], "w": 2e9, "b": 0.5},
    {"x": [i * 5 % 12 - 3 for i in range(12)], "w": 0.25, "b": 2},
]


def predict(x: Numbers, w: float, b: float) -> Numbers:
    return w * np.asarray(x) + b


def _work(x: Numbers, w: float, b: float) -> Worked:
    return {
        "caption": f"This case, worked with w = {show(w)} and b = {show(b)}",
        "columns": ["x", "wx", "wx + b"],
        "rows": [[show(each), show(w * each), show(w * each + b)] for each in x],
        "total": f"The predictions are {show(predict(x, w, b))}.",
    }


OBSERVATIONS = [
    Observation("leaves-out-b", lambda x, w, b: w * x, "the result is wx, with no b added."),
    Observation("leaves-out-w", lambda x, w, b: x + b, "the result is x + b, with no slope."),
    Observation("subtracts-b", lambda x, w, b: w * x - b, "the result is wx − b, not wx + b."),
    Observation(
        "swaps-w-and-b",
        lambda x, w, b: predict(x, b, w),
        "the result is bx + w, as if w and b had changed places.",
    ),
    Observation(
        "adds-first",
        lambda x, w, b: w * (x + b),
        "the result is w(x + b), as if b were added before multiplying.",
    ),
    Observation(
        "predicts-twice",
        lambda x, w, b: predict(predict(x, w, b), w, b),
        "the result is w(wx + b) + b: a prediction made from a prediction.",
    ),
    Observation(
        "reorders",
        lambda x, w, b: predict(np.sort(x), w, b),
        "the predictions come in order of increasing x. Each should stay in the place of its x.",
    ),
    Observation(
        "adds-up",
        lambda *case: predict(*case).sum(),
        "the result is the sum of the predictions. Return one for each x.",
    ),
    *(
        Observation(
            f"only-{which}",
            lambda *case, part=part: predict(*case)[part],
            f"the result is the prediction for the {which} x alone. Return one for each x.",
        )
        for which, parts in {"first": (0, slice(1)), "last": (-1, slice(-1, None))}.items()
        for part in parts
    ),
]

# fmt: off
SLIPS = [
    Slip("m-for-w", r"\bm *\*|\* *m\b", "In this book the slope is w. Write {w} in place of m.",
        error="name 'm' is not"),
    Slip("c-for-b", r"\+ *c\b", "In this book the intercept is b. Write {b} in place of c.",
        error="name 'c' is not"),
    Slip("wrapped", r"return *\[([^][]*\*(?:(?!\bfor\b)[^][])*)\]\s*$",
        r"Square brackets put “\1” inside a list. Take them off."),
]
# fmt: on

PREDICTION = Exercise(CASES, predict, OBSERVATIONS, _work, ready_made=["predict"], slips=SLIPS)
