"""The exercise of searching for the slope of lowest cost."""

import numpy as np

from costfn.lab.cost import cost, errors
from costfn.lab.exercise import Exercise, Observation, Slip
from costfn.lab.result import Worked
from costfn.lab.trial import Case, Function, Numbers, show

# No two slopes tie. The best comes first, last and between, and the costs are huge and tiny.
CASES: list[Case] = [
    {"x": [1, 2], "y": [5, 9], "w_values": [6, 4, 0], "b": 1},
    {"x": [1, 2, 3], "y": [3, 5, 7], "w_values": [0, 0.5, 2, 2.5], "b": 1},
    {"x": [1, 2], "y": [300, 500], "w_values": [100, 400, 0, 250], "b": 100},
    {"x": [1, 2, 4], "y": [2, 0, -5], "w_values": [-2.25, -1, 3], "b": 4},
    # Each rival cost prefers some other slope on at least one of the next three.
    {"x": [1, 3, 2], "y": [12, 4, 3], "w_values": [1, 3, 2, 2.5, 1.75, 4], "b": 1},
    {"x": [4, -1, 2, 2], "y": [1, 9, -6, 5], "w_values": [1, -1.5, 0.5, 0, -1, -0.5], "b": -2},
    {"x": [2, 5, 1], "y": [9, 2, 8], "w_values": [i * 5 % 12 / 8 for i in range(12)], "b": 0.5},
    {"x": [1, 2], "y": [3, 3], "w_values": [1, 0, -2], "b": 3},
    {"x": [4], "y": [3], "w_values": [1.234567], "b": 2},
    {"x": [1, 2], "y": [90000, 300000], "w_values": [3, 1, 7000, 2, 5], "b": 0},
    {"x": [1, 2], "y": [2e-7, 5e-7], "w_values": [1e-7, 4e-7, 2.5e-7, 2e-7], "b": 0},
    {"x": [1, 2], "y": [5e15, 1e15], "w_values": [3e15, 1e15, 0], "b": 0},
    # Slopes so close together that any change to the data moves the best one.
    {
        "x": [0.125, -0.374, 0.013, 0.254, 0.444, -0.061, 0.304, 0.174, 0.494, 0.384],
        "y": [each * 1e-10 for each in (2, 9, 4, -1, -3, 6, 1, 0, -9, -2)],
        "w_values": [(-1640 - i * 5 % 12 * 20) * 1e-12 for i in range(12)],
        "b": 3.7e-10,
    },
]


def _costs(x: Numbers, y: Numbers, w_values: Numbers, b: float) -> Numbers:
    return np.array([cost(x, y, w, b) for w in w_values])


def best_slope(x: Numbers, y: Numbers, w_values: Numbers, b: float) -> float:
    return float(w_values[_costs(x, y, w_values, b).argmin()])


def _work(x: Numbers, y: Numbers, w_values: Numbers, b: float) -> Worked:
    lowest, best = _costs(x, y, w_values, b).min(), best_slope(x, y, w_values, b)
    return {
        "caption": f"This case, worked with b = {show(b)}",
        "columns": ["w", "Errors", "J"],
        "rows": [[show(w), show(errors(x, y, w, b)), show(cost(x, y, w, b))] for w in w_values],
        "total": f"The lowest cost is {show(lowest)}, at w = {show(best)}.",
    }


def _rival(score: Function, words: str) -> Observation:
    """Choosing by `score(errors)` in place of J."""

    def choose(x: Numbers, y: Numbers, w_values: Numbers, b: float) -> float:
        return float(min(w_values, key=lambda w: score(errors(x, y, w, b))))

    text = f"the result is the slope {words}. That isn’t always the slope with the lowest J."
    return Observation("other-cost", choose, text)


# fmt: off
OBSERVATIONS = [
    Observation("returns-cost", lambda *case: _costs(*case).min(),
        "the result is the lowest cost. Return the slope that gives it."),
    Observation("wrong-shape", _costs,
        "the result holds the cost of every slope. Return the slope whose cost is lowest."),
    Observation("returns-position", lambda *case: _costs(*case).argmin(),
        "the result is the position of the best slope. Return the slope at that position."),
    Observation("highest-cost", lambda *case: case[2][_costs(*case).argmax()],
        "the result is the slope with the highest cost."),
    Observation("always-first", lambda x, y, w, b: w[0], "the result is the first slope."),
    Observation("always-last", lambda x, y, w, b: w[-1], "the result is the last slope."),
    Observation("smallest-slope", lambda x, y, w, b: w.min(),
        "the result is the lowest slope, not the slope with the lowest cost."),
    Observation("leaves-out-b", lambda x, y, w, b: best_slope(x, y, w, 0),
        "the result is the slope that would be best if b were 0."),
    _rival(lambda e: abs(e.sum()), "whose errors add up nearest to 0, where opposite ones cancel"),
    _rival(np.sum, "whose errors have the lowest sum, where negative ones count as good"),
    _rival(lambda e: abs(e).sum(), "with the lowest absolute error"),
    _rival(lambda e: abs(e).max(), "whose largest miss is smallest"),
    _rival(lambda e: abs(e[0]), "that best fits the first example"),
    _rival(lambda e: abs(e[-1]), "that best fits the last example"),
]
SLIPS = [
    Slip("one-example", r"compute_cost\( *(\w+)\[\w+\] *, *(\w+)\[\w+\]",
        r"compute_cost visits every example itself. Give it the whole of \1 and \2, with no "
        "square brackets."),
    Slip("fixed-slopes", r"(?:np\.a)?range\(0, *40\d, *50\)",
        r"“\g<0>” is just one set of slopes. Use {w_values} in its place, to try those given."),
    Slip("looks-for-zero", r"\bif\b.*== *0\b",
        "The lowest cost is seldom exactly 0. Find the cost of every slope, then pick the lowest."),
]
# fmt: on

SEARCH = Exercise(CASES, best_slope, OBSERVATIONS, _work, ready_made=[], slips=SLIPS)
