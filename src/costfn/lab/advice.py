"""Plain advice for an error raised while code runs, from its message and the code that failed."""

import builtins
import difflib
import re
from types import TracebackType
from typing import Any

import numpy as np

from costfn.lab import failed_code
from costfn.lab.failed_code import BAD_POSITION, NUMBER, POSITION

CARET = "In Python, ^ is not a power: it works on the bits of whole numbers. For a power, write **."
BY_KIND: dict[type[BaseException], str] = {
    SystemExit: "exit() ends the program. Remove it, and use return to hand back a value.",
    MemoryError: "Your code ran out of memory. Look for a list or array that grows without end.",
    RecursionError: "Calls are nested too deeply. Look for a function that keeps calling itself.",
}
BY_MESSAGE = {
    r"bitwise_xor|for \^": CARET,
    r"NoneType": "A value here is None. Look for a name that was set to None, or for the result of "
    "append, sort, print or a function with no return.",
    r"local variable '(\w+)'": r"\1 is read here before this function has given it a value.",
    r"index (\d+) is out of bounds for axis 0 with size \1$": r"Python counts from 0, so an array "
    r"of length \1 has no position \1.",
    r"list assignment index out of range": "A list has no such position yet. To add an item to "
    "the end of a list, use append.",
    BAD_POSITION: POSITION,
    r"can only concatenate list|operand type.*'list'": "A plain list can’t do arithmetic on all "
    "its items at once. For that, make it an array with np.array.",
    r"multiply sequence": "Lists, tuples and text can’t be multiplied item by item. Arrays can: "
    "np.array makes one from a list.",
    rf"invalid index to scalar|{NUMBER} object is not subscriptable": "Square brackets pick an "
    "item from an array, but here they follow a single number.",
    rf"{NUMBER} (?:object is not iterable|has no len)": "This needs a list or an array, but was "
    "given a single number.",
    r"truth value of an array": "This needs one yes or no, but it got one for each item of an "
    "array.",
    r"arrays can be converted to Python scalars|array element with a sequence": "This needs a "
    "single number, but was given a list or an array.",
    r"axis \d+ is out of bounds": "This function needs only the array. A number after it picks a "
    "direction in a table, and isn’t a power or a divisor.",
    r"could not be broadcast together": "Arrays are combined item by item, and these have "
    "different shapes.",
    r"'numpy.ndarray' object has no attribute 'append'": "append belongs to lists, not arrays. "
    "An empty list is written [].",
    r"unpack \(expected 2, got 1": "There are two names here, but only one value to give them. "
    "The shape of a row of numbers holds just its length, which is what len gives.",
    r"operand type.*'(?:builtin_function_or_method|function|method)'": "A function is used here "
    "without being called. To call it, put round brackets after its name.",
}
FROM_NUMPY = {"mean", "average", "sqrt", "square", "power", "dot", "array", "zeros", "arange"}
FROM_NUMPY |= {"argmin", "inf"}
BY_NAME = {
    "np": "To use NumPy, first write import numpy as np.",
    "numpy": "This book gives NumPy the short name np.",
    "math": "To use that library, first write import math.",
}


def advise(problem: BaseException, steps: list[TracebackType]) -> str | None:
    """`steps` are the learner's part of the traceback."""
    for kind, words in BY_KIND.items():
        if isinstance(problem, kind):
            return words
    step, names = steps[-1], visible_names(steps)
    if type(problem) is NameError and problem.name:
        return _unknown_name(problem.name, names)
    if about_code := failed_code.advise(problem, step, names):
        return about_code
    for pattern, words in BY_MESSAGE.items():
        if found := re.search(pattern, str(problem)):
            return found.expand(words)
    return failed_code.given(step, names)


def visible_names(steps: list[TracebackType]) -> dict[str, Any]:
    """A generator or a lambda can also see the names of the function round it."""
    frame = steps[-1].tb_frame
    names = dict(frame.f_globals)
    for step in steps[-2:] if frame.f_code.co_name.startswith("<") else steps[-1:]:
        names.update(step.tb_frame.f_locals)
    return names


def _unknown_name(name: str, names: dict[str, Any]) -> str:
    for cut in range(1, len(name)):
        left, right = name[:cut], name[cut:].removeprefix("_")
        if _is_data(names.get(left)) and _is_data(names.get(right)):
            if isinstance(names[left], np.ndarray | list) and right in ("i", "j", "k"):
                return f"Python reads {name} as one name. For one item, write {left}[{right}]."
            if name == left + right:
                return f"Python reads {name} as one name. To multiply, write {left} * {right}."
    unknown = f"Nothing called {name} has a value at this line."
    if name in BY_NAME:
        return f"{unknown} {BY_NAME[name]}"
    if name in FROM_NUMPY:
        return f"{unknown} NumPy’s is written np.{name}."
    known = {other.lower(): other for other in [*vars(builtins), *names] if other[0] != "_"}
    close = difflib.get_close_matches(name.lower(), known, n=1, cutoff=0.8)
    return f"{unknown} Did you mean {known[close[0]]}?" if close else unknown


def _is_data(value: Any) -> bool:
    return isinstance(value, int | float | list | np.number | np.ndarray)
