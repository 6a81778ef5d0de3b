"""Run a learner's function on one case, and note what its variables held at each step."""

import sys
import traceback
from types import FrameType, FunctionType, ModuleType
from typing import Any

import numpy as np

from costfn.lab.probes import with_probes
from costfn.lab.result import Run
from costfn.lab.source import definition, parameters
from costfn.lab.trial import ITEMS_SHOWN, Case, Function, Trial, attempt, show

MOST_PASSES, MOST_STEPS, MOST_VALUES, MOST_ITEMS = 6, 16, 8, 1000


def replay(function: Function, trial: Trial) -> Run:
    """Without the function's source, only its ending is known."""
    ending_alone: Run = {"steps": [], "ending": f"Your function {trial.outcome}."}
    node = definition(function)
    if not (node and isinstance(function, FunctionType)):
        return ending_alone
    recorder = Recorder(parameters(node), trial.case)
    try:
        probed = with_probes(function, node, recorder)
    except Exception:  # It can't be defined away from its place, as when it uses nonlocal.
        return ending_alone
    again = attempt(probed, trial.case)
    steps = recorder.steps
    if (extra := len(steps) - MOST_STEPS) > 1:
        middle = MOST_STEPS // 2
        steps[middle : middle + extra] = [("…", [f"{extra} steps are not shown"])]
    return {"steps": steps, "ending": _ending(again, node.name)}


def _ending(trial: Trial, name: str) -> str:
    if not trial.problem:
        return f"Your function returned {_show(trial.value)}."
    frames = traceback.extract_tb(trial.problem.__traceback__)
    place = next((f" at line {frame.lineno}" for frame in frames if frame.name == name), "")
    return f"Your function stopped{place}, with {type(trial.problem).__name__}."


class Recorder:
    """probes.py has the function call these methods."""

    def __init__(self, given: list[str], case: Case) -> None:
        self.steps: list[tuple[str, list[str]]] = []
        self.given = given
        self.last = dict(zip(given, map(_show, case.values()), strict=False))
        self.passes = 0
        self.latest_pass: tuple[str, dict[str, Any], list[str]] | None = None
        self.earlier_error = sys.exception()

    def after_line(self, line: int, assigned: list[str]) -> None:
        self._note(f"After line {line}", _variables(sys._getframe(1), assigned), assigned)

    def after_pass(self, assigned: list[str], read: list[str]) -> None:
        """What the loop reads is shown too, so that a total which never grows can be seen."""
        self.passes += 1
        when = "After" if sys.exception() is self.earlier_error else "During"
        wanted = [*assigned, *(name for name in read if name not in self.given)]
        variables = _variables(sys._getframe(1), assigned)
        self.latest_pass = (f"{when} pass {self.passes}", variables, wanted)
        if self.passes < MOST_PASSES:
            self._note(*self.latest_pass)

    def after_loop(self, line: int) -> None:
        if self.passes > MOST_PASSES:
            skipped = self.passes - MOST_PASSES
            words = "1 pass is" if skipped == 1 else f"{skipped:,} passes are"
            self.steps.append(("…", [f"{words} not shown"]))
        if self.latest_pass and self.passes >= MOST_PASSES:
            self._note(*self.latest_pass)
        elif not self.passes:
            self.steps.append((f"At line {line}", ["the loop made no passes"]))
        self.passes = 0

    def part(self, line: int, code: str, value: Any) -> Any:
        when = f"Within line {line}"
        if not self.steps or self.steps[-1][0] != when:
            self.steps.append((when, []))
        _add(self.steps[-1][1], f"{code} is {_show(value)}")
        return value

    def _note(self, when: str, variables: dict[str, Any], wanted: list[str]) -> None:
        now = {name: _show(value) for name, value in variables.items()}
        values: list[str] = []
        for name in dict.fromkeys([*wanted, *now]):
            if name in now and (name in wanted or now[name] != self.last.get(name)):
                _add(values, f"{name} = {now[name]}")
        self.steps.append((when, values or ["no variable changed"]))
        self.last = now


def _add(values: list[str], text: str) -> None:
    values[MOST_VALUES:] = [text if len(values) < MOST_VALUES else "more are not shown"]


def _variables(frame: FrameType, assigned: list[str]) -> dict[str, Any]:
    """The function's own, and any global that it assigns to."""
    local = frame.f_code.co_varnames + frame.f_code.co_cellvars
    shared = {n: frame.f_globals[n] for n in assigned if n in frame.f_globals and n not in local}
    found = dict(frame.f_locals) | shared
    return {n: v for n, v in found.items() if not isinstance(v, FunctionType | ModuleType)}


def _show(value: Any) -> str:
    if isinstance(value, np.ndarray) and value.ndim > 1:
        return f"{show(value[:4])} (shape {value.shape})"
    count = len(value) if isinstance(value, list | tuple | range) else getattr(value, "size", 0)
    if count > MOST_ITEMS:
        return f"{count:,} items, too many to show"
    return show(value) + f" ({count} items)" * (count > ITEMS_SHOWN)
