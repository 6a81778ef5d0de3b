"""The exercise of computing the cost J."""

from dataclasses import replace

import numpy as np

from costfn.lab.exercise import Exercise, Observation, Slip
from costfn.lab.prediction import predict
from costfn.lab.result import Worked
from costfn.lab.trial import Case, Function, Numbers, show

# A perfect fit, b = 0 or errors of one sign each hide several mistakes, so all of these vary.
CASES: list[Case] = [
    {"x": [1, 2, 3], "y": [2, 4, 7], "w": 1, "b": 0},
    {"x": [3, 1, 5], "y": [4, 6, 9], "w": 2, "b": 1},
    {"x": [2, 5], "y": [1, 4], "w": 2, "b": -1},
    {"x": [4], "y": [3], "w": 0.5, "b": 4},
    {"x": [-1.5, 0, 0.5, 2, 2], "y": [3.25, -1, 0, 2.5, -4], "w": -0.7, "b": 0.3},
    {"x": [1, 2], "y": [300, 500], "w": 200, "b": 100},
    {"x": [0.1, 0.3, 0.2, 0.7], "y": [0.02, 0.05, 0.01, 0.11], "w": 0, "b": 0.04},
    {"x": [2104, 852, 4478], "y": [399900, 179900, 699900], "w": 60, "b": 50000},
    {"x": [3, 1, 2], "y": [2e-9, 7e-9, 1e-9], "w": 1e-9, "b": 1e-9},
    {"x": [3e-9, 1e-9], "y": [5, 1], "w": 2e9, "b": 0.5},
    {"x": list(range(12)), "y": [i * i % 7 for i in range(12)], "w": 0.25, "b": -2},
]


def errors(x: Numbers, y: Numbers, w: float, b: float) -> Numbers:
    return predict(x, w, b) - y


def cost(x: Numbers, y: Numbers, w: float, b: float) -> float:
    return float(np.mean(errors(x, y, w, b) ** 2) / 2)


def _work(x: Numbers, y: Numbers, w: float, b: float) -> Worked:
    error = errors(x, y, w, b)
    total, rows = show(error @ error), np.c_[x, y, predict(x, w, b), error, error**2]
    return {
        "caption": f"This case, worked with w = {show(w)} and b = {show(b)}",
        "columns": ["x", "y", "Prediction", "Error", "Square"],
        "rows": [list(map(show, row)) for row in rows],
        "total": f"The sum of the squares is {total}, and m = {len(x)}. "
        f"So J = {total} ÷ {2 * len(x)} = {show(cost(x, y, w, b))}.",
    }


def _from_errors(name: str, value: Function, words: str) -> Observation:
    """`value` takes the errors and m."""
    return Observation(name, lambda *case: value(errors(*case), len(case[0])), words)


def _from_terms(name: str, terms: Function, words: str) -> Observation:
    """The right ending, applied to `terms(errors)` in place of the squares."""
    return _from_errors(name, lambda e, m: np.sum(terms(e)) / (2 * m), words)


def _as_if(name: str, value: Function, words: str) -> Observation:
    return Observation(name, value, f"the result is what J would be {words}.")


# fmt: off
OBSERVATIONS = [
    _from_errors("no-half", lambda e, m: e @ e / m,
        "the result is twice J. That is the mean squared error, and J is half of it."),
    _from_errors("multiplies-by-m", lambda e, m: e @ e / 2 * m,
        "the result is half the sum of the squares, times m. J is that half divided by m."),
    _from_errors("never-divides", lambda e, m: e @ e,
        "the result is the whole sum of the squares. J is that sum divided by 2m."),
    _from_errors("no-average", lambda e, m: e @ e / 2,
        "the result is half the sum of the squares, which is m times J."),
    _from_errors("averages-twice", lambda e, m: e @ e / (2 * m * m),
        "the result is J divided by m once more. A mean already includes one division by m."),
    _from_errors("halves-twice", lambda e, m: e @ e / (4 * m), "the result is half of J."),
    _from_errors("square-root", lambda e, m: np.sqrt(e @ e / (2 * m)),
        "the result is the square root of J."),
    _from_errors("square-root", lambda e, m: np.sqrt(e @ e / m),
        "the result is the root mean squared error. J is half its square."),
    _from_errors("no-square", lambda e, m: e.mean(),
        "the result equals the mean of the errors themselves: not squared, and not halved."),
    _from_errors("squares-the-sum", lambda e, m: e.mean() ** 2 / 2,
        "the result is half the square of the mean error, in which opposite errors cancel. "
        "Square each error first."),
    _from_errors("wrong-shape", lambda e, m: e**2 / (2 * m),
        "the result holds each example’s share of J. J is the sum of those shares."),
    _from_errors("no-mean", lambda e, m: e**2 / 2,
        "the result holds half of each squared error. J is one number: their mean, from np.mean."),
    _from_errors("no-mean", lambda e, m: e**2,
        "the result holds each squared error. J is one number: take their mean, and halve it."),
    _from_terms("squares-twice", lambda e: e**4,
        "the result is what squaring each error twice gives. Square it only once."),
    _from_errors("only-first", lambda e, m: e[0] ** 2,
        "only the first example counts: the result is its squared error."),
    _from_terms("squares-the-sum", lambda e: e.sum() ** 2,
        "the result is what squaring the sum of the errors gives, so opposite errors cancel. "
        "Square each error first."),
    *(_from_terms("no-square", terms,
        "the result is what the errors give unsquared, so opposite errors cancel.")
        for terms in (np.positive, np.negative)),
    _from_terms("absolute-value", abs,
        "the result is half the mean absolute error. That is a different cost: J uses squares."),
    _from_terms("only-first", lambda e: e[0] ** 2,
        "only the first example counts: the result is what that example alone adds to J."),
    _from_terms("only-last", lambda e: e[-1] ** 2,
        "only the last example counts: the result is what that example alone adds to J."),
    _from_terms("skips-first", lambda e: e[1:] ** 2,
        "the first example doesn’t count: the result is what the others add to J."),
    _from_terms("skips-last", lambda e: e[:-1] ** 2,
        "the last example doesn’t count: the result is what the others add to J."),
    _as_if("leaves-out-b", lambda x, y, w, b: cost(x, y, w, 0), "if b were 0"),
    _as_if("leaves-out-y", lambda x, y, w, b: cost(x, 0 * y, w, b), "if every y were 0"),
    _as_if("subtracts-b", lambda x, y, w, b: cost(x, y, w, -b), "if b had the opposite sign"),
    _as_if("adds-y", lambda x, y, w, b: cost(x, -y, w, b), "if y were added, not subtracted"),
    _as_if("swaps-w-and-b", lambda x, y, w, b: cost(x, y, b, w), "if w and b changed places"),
    _as_if("swaps-x-and-y", lambda x, y, w, b: cost(y, x, w, b), "if x and y changed places"),
    _as_if("predicts-twice", lambda x, y, w, b: cost(predict(x, w, b), y, w, b),
        "if the line were applied twice, giving w(wx + b) + b"),
    *(Observation("every-pair",
        lambda x, y, w, b, k=k: cost(x[:, None], y, w, b) * len(x) ** k,
        "the result is what you would get by measuring each prediction against all the targets. "
        "The first prediction goes with the first target only, the second with the second, and so "
        "on. Look for one loop inside another, or a whole array where one item was meant.")
        for k in (0, 1)),
]
NO_M = Slip("no-m", r"\bm\b",
    "In the formula, m is the number of examples. Start your function with m = len({x}).",
    error="name 'm' is not")
POWER = Slip("power-for-index", r"(\w+) *(?:\*\*|\^) *\(?i\b",
    r"The raised (i) in the formula isn’t a power. It picks out one example: write \1[i].")
LEFT_OVER = Slip("left-over-index", r"\[i\]",
    "[i] picks out one example, which only a loop needs. To work on whole arrays, take out "
    "each [i].",
    error="name 'i' is not")
# fmt: on

READY_MADE = ["compute_cost", "cost_grid", "fast_cost"]
COST = Exercise(CASES, cost, OBSERVATIONS, _work, READY_MADE, slips=[POWER, NO_M])
VECTORISED = replace(COST, slips=[LEFT_OVER, NO_M])
