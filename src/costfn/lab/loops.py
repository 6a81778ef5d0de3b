"""Tell whether a function takes more of its own steps when it is given more examples."""

import sys
from collections import Counter
from types import FrameType, FunctionType
from typing import Any

from costfn.lab.result import Finding, Result, failure
from costfn.lab.source import is_learners, plain, quote_frame
from costfn.lab.trial import Function, attempt

FEW, MANY = 4, 200


def refuse_loop(function: Function) -> Result | None:
    own = plain(function) or plain(type(function).__call__)
    if own is None:
        return None
    extra = _steps(function, own, MANY) - _steps(function, own, FEW)
    if extra.total() < MANY / 2:
        return None
    [((place, line), _)] = extra.most_common(1)
    text = (
        "The values are right, but this line runs more often when there are more examples.\n"
        f"{place}\nTake out the loop, and do the same arithmetic on the whole arrays at once."
    )
    return failure(Finding("still-loops", text, line))


def _steps(function: Function, own: FunctionType, m: int) -> Counter[tuple[str, int | None]]:
    """How often each of the learner's lines runs. A library's, as in print, don't count."""
    steps: Counter[tuple[str, int | None]] = Counter()
    home = own.__code__.co_filename

    def count(frame: FrameType, event: str, _argument: Any) -> Any:
        if not is_learners(frame, own.__globals__):
            return None
        if event == "line":
            line = frame.f_lineno
            here = frame.f_code.co_filename == home
            steps[quote_frame(frame, line, home), line if here else None] += 1
        return count

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        attempt(function, {"x": list(range(m)), "y": list(range(m)), "w": 2, "b": 1})
    finally:
        sys.settrace(previous)
    return steps
