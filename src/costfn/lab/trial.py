"""Call a learner's function on one case, safely, and record what happened."""

import io
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

Function = Callable[..., Any]
# Arguments by name, in order. Lists reach a function as fresh NumPy arrays.
Case = dict[str, Any]
Numbers = NDArray[np.float64]
ITEMS_SHOWN = 12


class Sink(io.StringIO):
    """Notes that something was printed, and keeps none of it."""

    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


@dataclass(frozen=True)
class Trial:
    case: Case
    value: Any = None
    # The value as it was when returned, if it can be read as numbers.
    numbers: Numbers | None = None
    problem: BaseException | None = None
    printed: bool = False
    changed: str | None = None

    def gave(self, expected: Any) -> bool:
        """Whether the value is `expected`, to one part in a million however small it is."""
        if self.numbers is None or self.numbers.shape != np.shape(expected):
            return False
        allowed = np.where(expected == 0, 1e-12, 1e-6 * abs(expected))
        return bool((abs(self.numbers - expected) <= allowed).all())

    def is_right(self, expected: Numbers) -> bool:
        return self.gave(expected) and not self.changed

    @property
    def outcome(self) -> str:
        if self.problem:
            return "stopped with an error"
        return f"gave {show(self.value if self.numbers is None else self.numbers)}"


def arguments(case: Case) -> list[Any]:
    return [np.array(v, dtype=float) if isinstance(v, list) else v for v in case.values()]


def attempt(function: Function, case: Case) -> Trial:
    given, sink = arguments(case), Sink()
    try:
        with redirect_stdout(sink), warnings.catch_warnings(action="ignore"):
            value = function(*given)
    except (Exception, SystemExit) as problem:
        return Trial(case, problem=problem)
    arrays = ((name, v) for name, v in zip(case, given, strict=True) if isinstance(v, np.ndarray))
    changed = next((name for name, array in arrays if not _same(array, case[name])), None)
    return Trial(case, value, _as_numbers(value), printed=sink.used, changed=changed)


def _same(array: Numbers, values: list[Any]) -> bool:
    return array.tolist() == values or np.array_equal(array, values, equal_nan=True)


def show(value: Any) -> str:
    numbers = _as_numbers(value)
    if numbers is None:
        text = repr(value)
        return text if len(text) <= 80 else f"{text:.80}…"
    if numbers.ndim == 0:
        return f"{float(numbers) + 0:.7g}"
    shown = ITEMS_SHOWN if numbers.ndim == 1 else 3
    items = [*map(show, numbers[:shown]), *["…"] * (len(numbers) > shown)]
    return f"[{', '.join(items)}]"


def show_case(case: Case) -> str:
    return ", ".join(f"{name} = {show(value)}" for name, value in case.items())


def _as_numbers(value: Any) -> Numbers | None:
    try:
        array = np.asarray(value)
        is_real = array.dtype.kind in "fiu" or (
            array.dtype == object and all(isinstance(item, Real | Decimal) for item in array.flat)
        )
        return array.astype(float) if is_real else None
    except (TypeError, ValueError, OverflowError):
        return None
