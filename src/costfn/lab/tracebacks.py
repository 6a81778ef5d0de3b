"""Explain an exception in terms of the learner's own lines."""

import re
import traceback

ADVICE: dict[type[BaseException], str] = {
    SystemExit: "exit() ends the program. Remove it, and use return to hand back a value.",
    MemoryError: "Your code ran out of memory. Look for a list or array that grows without end.",
    RecursionError: "A function keeps calling itself and never stops.",
}
ADVICE_BY_WORDS = {
    r"index (\d+) is out of bounds for axis 0 with size \1$": (
        "Python counts from 0, so with m examples the last index is m - 1."
    ),
    "only integers, slices": "An index must be a whole number: loop over positions, not values.",
    "can only concatenate list|multiply sequence": (
        "A plain list can’t do arithmetic on all its items. Make it an array with np.array."
    ),
}


def explain(problem: BaseException, filename: str) -> str:
    """The exception, under the deepest line of `filename` that led to it."""
    frames = [f for f in traceback.extract_tb(problem.__traceback__) if f.filename == filename]
    detail = problem.msg if isinstance(problem, SyntaxError) else str(problem)
    lines = [f"{type(problem).__name__}: {detail:.300}".removesuffix(": ")]
    if isinstance(problem, SyntaxError) and problem.filename == filename:
        lines.insert(0, _line(problem.lineno, problem.text))
    elif frames:
        lines.insert(0, _line(frames[-1].lineno, frames[-1].line))
    lines += [advice for kind, advice in ADVICE.items() if isinstance(problem, kind)]
    lines += [advice for words, advice in ADVICE_BY_WORDS.items() if re.search(words, detail)]
    return "\n".join(lines)


def _line(number: int | None, text: str | None) -> str:
    return f"Line {number}: {(text or '').strip():.200}".removesuffix(": ")
