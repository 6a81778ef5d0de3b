"""Explain an exception in terms of the learner's own lines."""

import linecache
import re
import traceback
from collections import Counter
from types import TracebackType
from typing import Any

from costfn.lab import advice, failed_code, indentation, syntax_advice
from costfn.lab.result import Finding
from costfn.lab.source import is_learners, quote, quote_frame

# Python adds these guesses to a syntax error. In a beginner's code they are often wrong.
GUESS = r"(?: here)?\. (?:Maybe you meant|Perhaps you forgot) .*"


def explain(
    problem: BaseException, home: str, names: dict[str, Any], advise: bool = True
) -> Finding:
    """The learner's deepest line that led to it, Python's message, and any advice.

    `home` is the file being checked, and `names` are its globals.
    """
    if isinstance(problem, MemoryError):
        traceback.clear_frames(problem.__traceback__)
    steps = _learners_steps(problem, names)
    if isinstance(problem, RecursionError):
        # Quote the call that repeats, not the line that happened to run out of room.
        visits = Counter(step.tb_lineno for step in steps)
        steps.sort(key=lambda step: visits[step.tb_lineno])
    lines = [step.tb_lineno for step in steps if step.tb_frame.f_code.co_filename == home]
    detail, place, source = str(problem), "", ""
    if isinstance(problem, SyntaxError) and problem.lineno and not steps:
        filename, detail = problem.filename or home, re.sub(GUESS, "", problem.msg)
        source = "".join(linecache.getlines(filename))
        line, _ = indentation.advise(problem, source) or (problem.lineno, "")
        detail += f" (noticed at line {problem.lineno})" * (line != problem.lineno)
        place = quote(filename, line, "" if filename == home else filename)
        lines = [line] * (filename == home)
    elif steps:
        place = quote_frame(steps[-1].tb_frame, steps[-1].tb_lineno, home)
    said = f"{type(problem).__name__}: {detail:.300}".removesuffix(": ")
    words = _retold(problem, steps) or "\n".join(
        filter(None, [said, _advice(problem, steps, source) if advise else None])
    )
    text = "\n".join(filter(None, [place, words]))
    name = "out-of-memory" if isinstance(problem, MemoryError) else "exception"
    return Finding(name, text, lines[-1] if lines else None)


def advise_after_cell(outcome: Any) -> None:
    """For IPython's post_run_cell event: print advice under a cell's traceback."""
    problem = outcome.error_before_exec or outcome.error_in_exec
    if not problem:
        return
    steps = _learners_steps(problem, {"__name__": "__main__"})
    # IPython numbers a cell from its first line that isn't empty.
    source = outcome.info.raw_cell.lstrip("\n")
    if words := _retold(problem, steps) or _advice(problem, steps, source):
        print(words)


def _retold(problem: BaseException, steps: list[TracebackType]) -> str | None:
    if not steps or not isinstance(problem, TypeError | ValueError):
        return None
    return failed_code.retell(problem, steps[-1], advice.visible_names(steps))


def _advice(problem: BaseException, steps: list[TracebackType], source: str) -> str | None:
    if isinstance(problem, SyntaxError):
        if misplaced := indentation.advise(problem, source):
            return misplaced[1]
        line = problem.text or linecache.getline(problem.filename or "", problem.lineno or 0)
        return syntax_advice.advise(problem.msg, line)
    return advice.advise(problem, steps) if steps else None


def _learners_steps(problem: BaseException, names: dict[str, Any]) -> list[TracebackType]:
    steps, step = [], problem.__traceback__
    while step:
        steps.append(step)
        step = step.tb_next
    return [step for step in steps if is_learners(step.tb_frame, names)]
