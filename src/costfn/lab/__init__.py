"""Checkers that judge a learner's function by what it does, and say only what they establish.

Each takes the function and returns a `Result` with `passed` and `message`.
"""

import json

from costfn.lab.best_slope import SEARCH
from costfn.lab.cost import COST, VECTORISED
from costfn.lab.examples import from_examples
from costfn.lab.exercise import Exercise
from costfn.lab.judge import judge
from costfn.lab.loops import refuse_loop
from costfn.lab.prediction import PREDICTION
from costfn.lab.result import Result
from costfn.lab.trial import Function

__all__ = ["Result", "check_cost", "check_predict", "check_search", "check_vectorised"]


def check_predict(function: Function) -> Result:
    """Judge `function(x, w, b)`, which should return a prediction for each x."""
    return judge(function, PREDICTION)


def check_cost(function: Function) -> Result:
    """Judge `function(x, y, w, b)`, which should return J. x and y arrive as NumPy arrays."""
    return judge(function, COST)


def check_vectorised(function: Function) -> Result:
    """`check_cost`, and the function must not take more steps when there are more examples."""
    result = judge(function, VECTORISED)
    refusal = refuse_loop(function) if result else None
    return result if refusal is None else refusal


def check_search(function: Function) -> Result:
    """Judge `function(x, y, w_values, b)`, which should return the w of lowest cost."""
    return judge(function, SEARCH)


EXERCISES = {
    "check_predict": PREDICTION,
    "check_cost": COST,
    "check_vectorised": VECTORISED,
    "check_search": SEARCH,
}


def exercise_of(checker: str) -> Exercise:
    """`checker` is the name of one above, or the arguments of `from_examples` as JSON."""
    return EXERCISES.get(checker) or from_examples(**json.loads(checker))


def check_with(checker: str, function: Function) -> Result:
    if checker not in EXERCISES:
        return judge(function, exercise_of(checker))
    result: Result = globals()[checker](function)
    return result
