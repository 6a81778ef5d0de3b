"""Call a learner's function on one case, safely, and describe what happened."""

import inspect
import io
import numbers
import warnings
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np

from costfn.lab.result import Result
from costfn.lab.scope import outside_collections
from costfn.lab.tracebacks import explain

Function = Callable[..., Any]
# Arguments by name, in order. Lists reach the learner's function as fresh NumPy arrays.
Case = dict[str, Any]
KEEPS_STATE = (
    "Your function remembers something between calls, so its answer depends on what it was "
    "asked before. Start every total and list afresh inside it."
)


class _Sink(io.StringIO):
    """Notes that something was printed, and keeps none of it."""

    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


@dataclass(frozen=True)
class Trial:
    case: Case
    value: Any = None
    problem: BaseException | None = None
    printed: bool = False
    changed: str | None = None

    def gave(self, expected: Any) -> bool:
        """Whether the value is `expected`, give or take rounding."""
        if not _is_numeric(self.value) or np.shape(self.value) != np.shape(expected):
            return False
        value, expected = (np.asarray(item, dtype=float) for item in (self.value, expected))
        return bool((abs(value - expected) <= 1e-9 + 1e-6 * np.abs(expected)).all())

    def failure(self, mistake: str, diagnosis: str, expected: Any) -> Result:
        given = ", ".join(f"{name} = {show(value)}" for name, value in self.case.items())
        outcome = "stopped with an error" if self.problem else f"gave {show(self.value)}"
        evidence = f"With {given}, your function {outcome}. Expected: {show(expected)}."
        return Result(False, f"{diagnosis}\n\n{evidence}", mistake)


Diagnoser = Callable[[Function, list[Trial]], Result | None]


def attempt(function: Function, case: Case, dtype: type = float) -> Trial:
    arguments: Case = {
        name: np.array(value, dtype=dtype) if isinstance(value, list) else value
        for name, value in case.items()
    }
    sink = _Sink()
    try:
        with redirect_stdout(sink), warnings.catch_warnings(action="ignore"):
            value = function(*arguments.values())
    except (Exception, SystemExit) as problem:
        return Trial(case, problem=problem)
    changed = (name for name in case if not np.array_equal(arguments[name], case[name]))
    return Trial(case, value, printed=sink.used, changed=next(changed, None))


def show(value: Any) -> str:
    if not _is_numeric(value):
        return f"{value!r:.80}"
    if np.ndim(value) == 0:
        return f"{float(value):.7g}"
    items = [show(item) for item in list(value)[:8]] + ["..."] * (len(value) > 8)
    return f"[{', '.join(items)}]"


def judge(
    function: Function, cases: Sequence[Case], reference: Function, *diagnosers: Diagnoser
) -> Result:
    """Run every case. General faults are named here, and particular ones by `diagnosers`."""
    names = list(cases[0])
    if (refusal := _refuse_signature(function, names)) is not None:
        return refusal
    outside = outside_collections(function)
    sizes = list(map(len, outside))
    pairs = []
    for case in cases:
        trial, right = attempt(function, case), reference(**case)
        if isinstance(trial.problem, MemoryError):
            return trial.failure("exception", locate(function, trial.problem), right)
        if (fault := _misbehaviour(function, trial, right)) is not None:
            return fault
        pairs.append((trial, right))
    wrong = [(trial, right) for trial, right in pairs if not trial.gave(right)]
    if not wrong:
        return Result(True, f"Your function gave the right answer on all {len(cases)} test cases.")

    trial, right = wrong[0]
    taken = list(inspect.signature(function).parameters)
    if taken != names and sorted(taken) == sorted(names):
        return _wrong_signature(names)
    if sizes != list(map(len, outside)):
        return trial.failure("keeps-state", KEEPS_STATE, right)
    for diagnose in diagnosers:
        if (diagnosis := diagnose(function, [trial for trial, _ in pairs])) is not None:
            return diagnosis
    if trial.problem:
        return trial.failure("exception", locate(function, trial.problem), right)
    return trial.failure("unknown", "The result is wrong on this case. Work it by hand.", right)


def locate(function: Function, problem: BaseException) -> str:
    """The exception, shown at the learner's line."""
    code = getattr(inspect.unwrap(getattr(function, "func", function)), "__code__", None)
    return explain(problem, code.co_filename if code else "")


def _is_numeric(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(isinstance(item, numbers.Real) for item in value)
    if isinstance(value, np.ndarray):
        return value.dtype.kind in "fiu"
    return isinstance(value, numbers.Real | Decimal) and not _too_big(value)


def _too_big(value: Any) -> bool:
    return isinstance(value, int) and value.bit_length() > 1000


def _refuse_signature(function: Function, names: list[str]) -> Result | None:
    if not callable(function):
        message = f"The checker needs a function, without brackets, but got {show(function)}."
        return Result(False, message, "not-a-function")
    try:
        inspect.signature(function).bind(*names)
    except TypeError:
        return _wrong_signature(names)
    return None


def _wrong_signature(names: list[str]) -> Result:
    return Result(False, f"Your function must take {', '.join(names)}, in that order.", "signature")


def _misbehaviour(function: Function, trial: Trial, right: Any) -> Result | None:
    if trial.problem:
        return None
    if trial.changed:
        diagnosis = (
            f"Your function changes the array {trial.changed} that it was given, which spoils "
            "the caller’s data. Operators such as -= and *= alter an array in place."
        )
        return trial.failure("changes-input", diagnosis, right)
    if trial.value is None:
        if trial.printed:
            diagnosis = "Your function prints but returns nothing. Only return hands back a value."
            return trial.failure("prints", diagnosis, right)
        return trial.failure("no-return", "Your function doesn’t return anything yet.", right)
    if not _is_numeric(trial.value):
        diagnosis = "What your function returns is not a number."
        if callable(trial.value):
            diagnosis += " It is a function that was never called: look for missing brackets."
        return trial.failure("not-a-number", diagnosis, right)
    if np.ndim(trial.value) > 0 and np.ndim(right) == 0:
        diagnosis = "Your function returns an array or a list, but the answer is a single number."
        return trial.failure("returns-array", diagnosis, right)
    again = attempt(function, trial.case)
    if np.isfinite(np.asarray(trial.value, dtype=float)).all() and not again.gave(trial.value):
        diagnosis = f"{KEEPS_STATE} The first time, this input gave {show(trial.value)}."
        return again.failure("keeps-state", diagnosis, right)
    return None
