"""An exercise made from an author's solution, and a few example calls of it."""

import ast
import inspect
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any

import numpy as np

from costfn.lab.exercise import Exercise, Observation
from costfn.lab.trial import Case, Function, Numbers, Sink, attempt, show, show_case
from costfn.lab.workspace import starting_names

# An answer this close to 0, from arguments of ordinary size, is what rounding has left of 0.
ROUNDING = 1e-12
MULTIPLES = {2: "twice", 0.5: "half of", -1: "the negative of"}


def from_examples(function: str, solution: str, examples: str) -> Exercise:
    """Raises ValueError, in words for the author, if no learner could be judged by these."""
    names = starting_names()
    with redirect_stdout(Sink()):
        exec(solution, names)
        if not callable(solve := names.get(function)):
            raise ValueError(f"its solution doesn’t define {function}")
        cases = [_case(call, function, names) for call in ast.parse(examples).body]

    def reference(*given: Any) -> Numbers:
        case = dict(zip(cases[0], map(_plain, given), strict=True))
        return _answer(solve, case)

    def multiple(factor: float, words: str) -> Observation:
        text = f"the result is {words} the right answer."
        return Observation("multiple", lambda *given: factor * reference(*given), text)

    observations = [multiple(*each) for each in MULTIPLES.items()]
    exercise = Exercise(cases, reference, observations, ready_made=[function])
    if len({str(answer.tolist()) for _, answer in exercise.answers}) < 2:
        raise ValueError("it needs examples with different answers, or a fixed number would pass")
    return exercise


def _case(call: ast.stmt, function: str, names: dict[str, Any]) -> Case:
    code, signature = ast.unparse(call), inspect.signature(names[function])
    try:
        bound = eval(code, names | {function: signature.bind})
    except Exception as problem:
        raise ValueError(f"the example {code} can’t be called ({_said(problem)})") from None
    if not isinstance(bound, inspect.BoundArguments):
        raise ValueError(f"the example {code} must be just a call of {function}")
    bound.apply_defaults()
    return {name: _plain(value) for name, value in bound.arguments.items()}


def _plain(value: Any) -> Any:
    is_row = isinstance(value, Sequence | np.ndarray) and not isinstance(value, str)
    return np.asarray(value, dtype=float).tolist() if is_row else value


def _answer(solve: Function, case: Case) -> Numbers:
    trial, where = attempt(solve, case), f"with {show_case(case)}, its solution"
    if trial.problem:
        raise ValueError(f"{where} fails ({_said(trial.problem)})") from trial.problem
    if trial.numbers is None or not np.isfinite(trial.numbers).all():
        raise ValueError(
            f"{where} returns {show(trial.value)}, which can’t be compared. "
            "Return a finite number, or an array of them"
        )
    if trial.changed:
        raise ValueError(f"{where} changes {trial.changed}, which a learner may not do")
    given = [value for value in case.values() if isinstance(value, list | int | float)]
    size = max((np.abs(value).max(initial=0) for value in given), default=1)
    is_rounding = (abs(trial.numbers) < ROUNDING) & (size > ROUNDING**0.25)
    return np.where(is_rounding, 0.0, trial.numbers)


def _said(problem: BaseException) -> str:
    return f"{type(problem).__name__}: {problem}"
