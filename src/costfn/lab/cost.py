"""Check a learner's compute_cost."""

import sys
from types import FrameType
from typing import Any

from costfn.lab.mistakes import MISTAKES, Terms
from costfn.lab.result import Result
from costfn.lab.scope import outside_collections
from costfn.lab.trial import Case, Function, Trial, attempt, judge, locate
from costfn.model import compute_cost

# The first cases can be worked by hand. The rest vary the length, signs and scale, since a
# perfect fit or b = 0 hides several mistakes.
CASES: list[Case] = [
    {"x": [1, 2, 3], "y": [2, 4, 7], "w": 1, "b": 0},
    {"x": [1, 2, 3], "y": [2, 4, 7], "w": 1, "b": 2},
    {"x": [3, 1, 5], "y": [1, 0, 2], "w": 1, "b": 2},
    {"x": [2, 5], "y": [1, 4], "w": 2, "b": -1},
    {"x": [4], "y": [3], "w": 0.5, "b": 4},
    {"x": [-1.5, 0, 0.5, 2, 2], "y": [3.25, -1, 0, 2.5, -4], "w": -0.7, "b": 0.3},
    {"x": [1, 2], "y": [300, 500], "w": 200, "b": 100},
    {"x": [0.1, 0.3, 0.2, 0.7], "y": [0.02, 0.05, 0.01, 0.11], "w": 0, "b": 0.04},
    {
        "x": [2104, 1600, 852, 3000, 1416, 4478],
        "y": [400, 330, 180, 540, 232, 700],
        "w": 0.06,
        "b": 50,
    },
    {"x": list(range(24)), "y": [i * i % 7 for i in range(24)], "w": 0.25, "b": -2},
]


def check_cost(function: Function) -> Result:
    """Judge `function(x, y, w, b)`, which should return J. x and y arrive as NumPy arrays."""

    return judge(function, CASES, compute_cost, _caret, _known_value, _outside_data, _fixed_count)


def check_vectorised(function: Function) -> Result:
    """`check_cost`, and Python must not do more work of its own when there are more examples."""
    result = check_cost(function)
    if result and _python_steps(function, 200) > _python_steps(function, 4) + 100:
        message = (
            "The values are right, but Python still visits the examples one at a time. Work on "
            "the whole arrays x and y, and let NumPy do the looping."
        )
        return Result(False, message, "still-loops")
    return result


def _blame(trials: list[Trial], mistake: str, diagnosis: str) -> Result:
    """The diagnosis, with the first case that gave a wrong value, or failing that an error."""
    pairs = [(trial, compute_cost(**trial.case)) for trial in trials]
    wrong = [(trial, right) for trial, right in pairs if not trial.gave(right)]
    trial, right = min(wrong, key=lambda pair: pair[0].problem is not None)
    return trial.failure(mistake, diagnosis, right)


def _known_value(_function: Function, trials: list[Trial]) -> Result | None:
    """A mistake is named only if it accounts for the value on every case."""
    # A loop that skips an example has nothing to do when there is only one, and may well crash.
    cases = [(trial, Terms(**trial.case)) for trial in trials if len(trial.case["x"]) > 1]
    for mistake in MISTAKES:
        if all(trial.gave(mistake.value(terms)) for trial, terms in cases):
            return _blame(trials, mistake.name, mistake.diagnosis)
    return None


def _caret(function: Function, trials: list[Trial]) -> Result | None:
    problem = trials[0].problem
    if not isinstance(problem, TypeError):
        return None
    if "bitwise_xor" not in str(problem) and "for ^" not in str(problem):
        return None
    diagnosis = (
        "In Python, ^ is not a power. It flips bits: an error on decimals, and nonsense on whole "
        f"numbers. Powers use **.\n{locate(function, problem).splitlines()[0]}"
    )
    return attempt(function, CASES[0], int).failure("caret", diagnosis, compute_cost(**CASES[0]))


def _outside_data(function: Function, trials: list[Trial]) -> Result | None:
    """Give it as many examples as some outside array holds, and see whether they matter."""
    for m in {len(collection) for collection in outside_collections(function)} - {0}:
        case: Case = {"x": [1 + i / 2 for i in range(m)], "y": [3.0] * m, "w": 2, "b": 1}
        probe = attempt(function, case)
        if probe.problem:
            continue
        nudged = {name: case | {name: [value + 7 for value in case[name]]} for name in "xy"}
        ignored = [name for name in "xy" if attempt(function, nudged[name]).gave(probe.value)]
        if ignored:
            diagnosis = (
                f"Your function ignores the {' and '.join(ignored)} that it is given, and reads "
                "data from outside itself, such as x_train or y_train. Use its own arguments."
            )
            return _blame(trials, "global-data", diagnosis)
    return None


def _fixed_count(_function: Function, trials: list[Trial]) -> Result | None:
    """The cost with m stuck at the size of some other data set."""
    cases = [(trial, Terms(**trial.case)) for trial in trials]
    for m in range(2, 48):
        in_loop = [t.gave(s.square[:m].sum() / (2 * m)) for t, s in cases if s.m >= m]
        in_divisor = [t.gave(s.square.sum() / (2 * m)) for t, s in cases]
        if all(in_divisor) or (len(in_loop) > 1 and all(in_loop)):
            diagnosis = (
                f"Your function always takes the number of examples to be {m}. Take it from the "
                "x that is passed in, not from a fixed number or from outside data like x_train."
            )
            return _blame(trials, "fixed-count", diagnosis)
    return None


def _python_steps(function: Function, m: int) -> int:
    steps = 0

    def count(_frame: FrameType, _event: str, _argument: Any) -> Any:
        nonlocal steps
        steps += 1
        return count

    case = {"x": list(range(m)), "y": list(range(m)), "w": 2, "b": 1}
    previous = sys.gettrace()
    sys.settrace(count)
    try:
        attempt(function, case)
    finally:
        sys.settrace(previous)
    return steps
