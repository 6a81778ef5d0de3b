"""Run an exercise's code as the page does: fresh names, bounded output, then the checker."""

import io
import json
import linecache
import re
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NoReturn, TypedDict

import numpy as np

from costfn import datasets, lab
from costfn.lab.pasted import clean
from costfn.lab.result import Result
from costfn.lab.tracebacks import explain
from costfn.lab.trial import Function, attempt
from costfn.model import compute_cost

FILENAME = "your code"
OUTPUT_LIMIT = 10_000
CURVE_CHECKERS = {"check_cost", "check_vectorised"}


class Curve(TypedDict):
    b: float
    w: list[float]
    yours: list[float | None]
    reference: list[float]


class Report(TypedDict):
    output: str
    passed: bool | None
    message: str
    line: int | None
    worked: None
    curve: Curve | None
    outOfMemory: bool


class OutputFlood(BaseException):
    """Not an Exception, so that the learner's `except Exception` can't swallow it."""


class _Output(io.StringIO):
    def __init__(self, on_print: Callable[[str], object]) -> None:
        super().__init__()
        self.on_print = on_print

    def write(self, text: str) -> int:
        room = OUTPUT_LIMIT - self.tell()
        self.on_print(text[:room])
        written = super().write(text[:room])
        if len(text) > room:
            raise OutputFlood
        return written


def run(
    source: str, function: str = "", checker: str = "", on_print: Callable[[str], object] = len
) -> Report:
    """Run `source`. Given a function's name and a checker's name, check that function too."""
    source = clean(source)
    linecache.cache[FILENAME] = (len(source), None, source.splitlines(keepends=True), FILENAME)
    names, output = _starting_names(), _Output(on_print)
    report: Report = {
        "output": "",
        "passed": None,
        "message": "",
        "line": None,
        "worked": None,
        "curve": None,
        "outOfMemory": False,
    }
    with redirect_stdout(output), redirect_stderr(output):
        try:
            exec(compile(source, FILENAME, "exec"), names)
        except OutputFlood:
            flood = f"Stopped: your code printed more than {OUTPUT_LIMIT:,} characters."
            report.update({"passed": False, "message": flood})
        except BaseException as problem:
            report.update({"passed": False, "message": explain(problem, FILENAME)})
            # If it was the trial call under the function that failed, the checker can say why.
            if isinstance(problem, TypeError | IndexError) and checker and function in names:
                _check(names, function, checker, report)
        else:
            if checker:
                _check(names, function, checker, report)
    report["output"] = output.getvalue()
    report["outOfMemory"] = "MemoryError" in report["message"]
    if line := re.match(r"Line (\d+)", report["message"]):
        report["line"] = int(line[1])
    names.clear()
    return report


def run_as_json(request: str, on_print: Callable[[str], None]) -> str:
    asked = json.loads(request)
    report = run(asked["source"], asked["function"], asked["checker"], on_print)
    return json.dumps(report, allow_nan=False)


def _check(names: dict[str, Any], function: str, checker: str, report: Report) -> None:
    if function not in names:
        report.update({"passed": False, "message": f"Define a function called {function}."})
        return
    check: Callable[[Function], Result] = getattr(lab, checker)
    result = check(names[function])
    if result and report["passed"] is False:
        report["message"] += "\n\nYour function itself is right. Check the line that calls it."
        return
    report.update({"passed": result.passed, "message": result.message})
    if checker in CURVE_CHECKERS and "MemoryError" not in result.message:
        report["curve"] = _curve(names[function])


def _curve(function: Function) -> Curve | None:
    """The learner's J(w) beside ours, on the six houses: two would hide a stray m = 2."""
    data = datasets.six_houses
    x, y, b = data.x.tolist(), data.y.tolist(), 100
    slopes = np.linspace(data.view["w"][0], data.view["w"][1], 41).tolist()
    yours = [_plottable(attempt(function, {"x": x, "y": y, "w": w, "b": b}).value) for w in slopes]
    if all(value is None for value in yours):
        return None
    reference = [compute_cost(x, y, w, b) for w in slopes]
    return {"b": b, "w": slopes, "yours": yours, "reference": reference}


def _plottable(value: Any) -> float | None:
    is_number = isinstance(value, int | float | np.integer | np.floating)
    return float(value) if is_number and abs(value) < 1e100 else None


def _no_input(*_prompt: object) -> NoReturn:
    raise RuntimeError("input() can’t read from the keyboard here. Put the value in your code.")


def _exit(*_status: object) -> NoReturn:
    raise SystemExit


def _starting_names() -> dict[str, Any]:
    x, y = datasets.two_houses
    replaced = {"input": _no_input, "exit": _exit, "quit": _exit}
    return {"__name__": "__main__", "np": np, "x_train": x.copy(), "y_train": y.copy(), **replaced}
