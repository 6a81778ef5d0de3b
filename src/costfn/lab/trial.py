"""Call a learner's function on one case, safely, and describe what happened."""

import inspect
import io
import numbers
import warnings
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

import numpy as np

from costfn.lab.result import Result
from costfn.lab.tracebacks import explain

Function = Callable[..., Any]
# Arguments by name, in order. Lists reach the learner's function as fresh NumPy arrays.
Case = dict[str, Any]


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
        value = np.asarray(self.value, dtype=float)
        return bool((abs(value - expected) <= 1e-9 + 1e-6 * np.abs(expected)).all())

    def failure(self, mistake: str, diagnosis: str, expected: Any) -> Result:
        given = ", ".join(f"{name} = {show(value)}" for name, value in self.case.items())
        outcome = "stopped with an error" if self.problem else f"gave {show(self.value)}"
        evidence = f"With {given}, your function {outcome}. Expected: {show(expected)}."
        return Result(False, f"{diagnosis}\n\n{evidence}", mistake)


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
    function: Function,
    cases: Sequence[Case],
    reference: Function,
    diagnose: Callable[[list[Trial]], Result | None],
) -> Result:
    """Run every case. Faults that any function can have are named here, the rest by `diagnose`."""
    if refusal := _refuse_signature(function, list(cases[0])):
        return refusal
    trials = []
    for case in cases:
        trials.append(attempt(function, case))
        if isinstance(trials[-1].problem, MemoryError):
            break
    expected = [reference(**trial.case) for trial in trials]
    pairs = list(zip(trials, expected, strict=True))
    for trial, right in pairs:
        if fault := _misbehaviour(function, trial, right):
            return fault
    wrong = [(trial, right) for trial, right in pairs if not trial.gave(right)]
    if not wrong:
        return Result(True, f"Your function gave the right answer on all {len(cases)} test cases.")
    if len(trials) == len(cases) and (diagnosis := diagnose(trials)):
        return diagnosis
    trial, right = next((pair for pair in wrong if pair[0].problem), wrong[0])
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
    return isinstance(value, numbers.Real) and not _too_big(value)


def _too_big(value: Any) -> bool:
    return isinstance(value, int) and value.bit_length() > 1000


def _refuse_signature(function: Function, names: list[str]) -> Result | None:
    if not callable(function):
        message = f"The checker needs a function, without brackets, but got {show(function)}."
        return Result(False, message, "not-a-function")
    try:
        inspect.signature(function).bind(*names)
    except TypeError:
        return Result(False, f"Your function must take {', '.join(names)}, in order.", "signature")
    return None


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
        kind = type(trial.value).__name__
        return trial.failure("not-a-number", f"Your function returns a {kind}, not numbers.", right)
    if np.ndim(trial.value) > 0 and np.ndim(right) == 0:
        diagnosis = "Your function returns an array or a list, but the answer is a single number."
        return trial.failure("returns-array", diagnosis, right)
    again = attempt(function, trial.case)
    if np.isfinite(np.asarray(trial.value, dtype=float)).all() and not again.gave(trial.value):
        diagnosis = (
            "Your function remembers something between calls: the same input first gave "
            f"{show(trial.value)}, then something else. Start every total afresh inside it."
        )
        return again.failure("keeps-state", diagnosis, right)
    return None
