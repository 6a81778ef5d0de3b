"""Find the line at fault in an indentation error. It is often above the one that Python blames."""

import re
from typing import NamedTuple

STEP = 4


class Line(NamedTuple):
    number: int
    indent: int
    code: str


def advise(problem: SyntaxError, source: str) -> tuple[int, str] | None:
    """The number of the line to move, and where to move it."""
    if not isinstance(problem, IndentationError) and "'return' outside" not in problem.msg:
        return None
    lines = [
        Line(number, len(text) - len(text.lstrip()), code)
        for number, text in enumerate(source.split("\n"), 1)
        if (code := text.partition("#")[0].strip())
    ]
    above = [line for line in lines if line.number < (problem.lineno or 0)]
    if not above or len(above) == len(lines):
        return None
    return _left_the_function(lines, len(above)) or _out_of_line(above, lines[len(above)], problem)


def _left_the_function(lines: list[Line], blamed: int) -> tuple[int, str] | None:
    """Lines at the left edge that come between a def and its return."""
    heads = [i for i, line in enumerate(lines) if not line.indent and line.code.startswith("def ")]
    start = max((i for i in heads if i < blamed), default=len(lines))
    body = lines[start + 1 : min((i for i in heads if i >= blamed), default=None)]
    returns = [line for line in body if re.search(r"(?:^|: *)return\b", line.code)]
    strays = [line for line in body if returns and line <= returns[-1] and not line.indent]
    if not strays or strays[0] > lines[blamed]:
        return None
    first, last = strays[0], strays[-1]
    if last.code.endswith(":"):
        # Its block moves with it, as far as a return that is already in the right place.
        placed = [line for line in returns if line > last and line.indent == STEP]
        last = body[body.index(placed[0]) - 1] if placed else returns[-1]
    which = "it" if first == last else f"each of lines {first.number} to {last.number}"
    return first.number, (
        f"Line {first.number} starts at the left edge, so it is outside the function. To bring it "
        f"inside, add {STEP} spaces to the start of {which}."
    )


def _out_of_line(above: list[Line], line: Line, problem: SyntaxError) -> tuple[int, str] | None:
    previous = above[-1]
    if problem.msg.startswith("expected an indented block"):
        return line.number, (
            f"Line {previous.number} ends in a colon, so at least one line must be indented under "
            f"it. If line {line.number} belongs there, start it with "
            f"{previous.indent + STEP} spaces."
        )
    if problem.msg.startswith("unindent"):
        outer = max((each for each in above if each.indent < line.indent), default=previous)
        inner = min((e for e in above if e > outer and e.indent > line.indent), default=previous)
        if line.indent == outer.indent + STEP:
            return _line_up(inner, line)
        nearer_outer = outer.indent and line.indent - outer.indent < inner.indent - line.indent
        return _line_up(line, outer if nearer_outer else inner)
    if problem.msg != "unexpected indent":
        return None
    left_block = len(above) > 1 and above[-2].indent == line.indent and previous.indent
    if left_block or (previous.indent % STEP and not line.indent % STEP):
        return _line_up(previous, line)
    return _line_up(line, previous)


def _line_up(line: Line, other: Line) -> tuple[int, str]:
    place = f"with {other.indent} spaces" if other.indent else "at the left edge"
    words = f"Line {line.number} is out of line with line {other.number}. Start it {place}."
    return line.number, words
