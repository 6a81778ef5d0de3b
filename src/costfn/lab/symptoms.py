"""Describe what a function did on a case that it failed, without guessing why."""

import ast
import linecache
import re
import sys
from types import FrameType
from typing import Any

from costfn.lab.exercise import Exercise
from costfn.lab.repair.tree import is_print
from costfn.lab.result import Finding
from costfn.lab.source import definition, parameters, quote
from costfn.lab.trial import Function, Numbers, Trial, attempt


def unsteady(function: Function, trial: Trial) -> Finding | None:
    again = attempt(function, trial.case)
    if trial.numbers is None or again.numbers is None or again.outcome == trial.outcome:
        return None
    text = (
        f"Asked the same thing twice, your function {trial.outcome}, then {again.outcome}. Look "
        "for something that lasts between calls, such as a total or a list made outside it."
    )
    return Finding("keeps-state", text)


def of_value(
    exercise: Exercise, trials: list[Trial], trial: Trial, answer: Numbers
) -> list[Finding]:
    wanted = _describe(answer.shape)
    if trial.changed:
        text = (
            f"Your function changes the array that it is given as {trial.changed}, which spoils "
            "the caller’s data. Put your results in a new array."
        )
        return [Finding("changes-input", text)]
    if trial.numbers is None:
        kind = type(trial.value).__name__
        text = f"The checker needs {wanted}, and can’t read your result, of type {kind}, as that."
        if callable(trial.value):
            text += " If you meant to call that function, it needs round brackets."
        return [Finding("not-a-number", text)]
    if observation := exercise.observe(trials):
        return [Finding(observation.name, f"On every test case, {observation.words}")]
    if trial.numbers.shape != answer.shape:
        text = f"Your function returned {_describe(trial.numbers.shape)}. The answer is {wanted}."
        return [Finding("wrong-shape", text)]
    return []


def known_slip(function: Function, exercise: Exercise, trial: Trial) -> list[Finding]:
    """The first of the exercise's own slips that the code shows."""
    if not (node := definition(function)):
        return []
    filename = function.__code__.co_filename
    own_names = dict(zip(trial.case, parameters(node), strict=False))
    for slip in exercise.slips:
        for line in range(node.lineno + 1, (node.end_lineno or 0) + 1):
            found = re.search(slip.code, linecache.getline(filename, line).partition("#")[0])
            if found and re.search(slip.error, str(trial.problem or "")):
                words = found.expand(slip.words.format_map(own_names))
                return [Finding(slip.name, f"{quote(filename, line)}\n{words}", line)]
    return []


def no_value(function: Function, trial: Trial) -> Finding:
    """Why the result was None, as far as the code and the path taken through it show."""
    text = "Your function returned None on this case"
    node = definition(function)
    if node is None:
        return Finding("no-return", f"{text}.")
    returns = [child for child in ast.walk(node) if isinstance(child, ast.Return)]
    if not returns:
        printing = " Printing shows a value, but only return hands it back." * trial.printed
        return Finding("no-return", f"Your function has no return, so it gives None.{printing}")
    line, filename = _last_line(function, trial), function.__code__.co_filename
    taken = next((r for r in returns if r.lineno <= line <= (r.end_lineno or 0)), None)
    if _last_line_may_mislead(node, taken):
        return Finding("no-return", f"{text}.")
    if taken is None:
        return Finding("no-return", f"{text}, because it ended without reaching a return.")
    step = ""
    if taken.value is None or isinstance(taken.value, ast.Constant):
        reason = "this line tells it to"
        if taken in node.body[:-1]:
            step = "\nA return ends the function, so the lines below it are never reached."
            step += " Delete this line."
    elif is_print(taken.value):
        reason, step = "print only shows a value", "\nReturn the value itself, without print."
    else:
        reason = f"{ast.unparse(taken.value):.80} was None at this line"
    return Finding("no-return", f"{text}, because {reason}.\n{quote(filename, line)}{step}", line)


def _last_line(function: Function, trial: Trial) -> int:
    line = 0

    def watch(frame: FrameType, event: str, _value: Any) -> None:
        nonlocal line
        if event == "return" and frame.f_code is function.__code__:
            line = frame.f_lineno

    previous = sys.getprofile()
    sys.setprofile(watch)
    try:
        attempt(function, trial.case)
    finally:
        sys.setprofile(previous)
    return line


def _last_line_may_mislead(node: ast.FunctionDef, taken: ast.Return | None) -> bool:
    """Clean-up can run after a return, and a return that shares its line may not have run."""
    others = [n for n in ast.walk(node) if isinstance(n, ast.stmt) and n is not taken]
    return any(
        isinstance(other, ast.Try | ast.With) or (taken and other.lineno == taken.lineno)
        for other in others
    )


def _describe(shape: tuple[int, ...]) -> str:
    if len(shape) > 1:
        return f"{'a column' if shape[1:] == (1,) else 'a table'} of shape {shape}"
    if not shape:
        return "a single number"
    return f"a row of {shape[0]} number{'s' * (shape[0] != 1)}"
