"""The collections that a function can reach without being given them.

They only suggest which experiments to run. A function that behaves is never failed for them.
"""

from collections.abc import Callable, Sized
from types import CodeType, FunctionType
from typing import Any


def outside_collections(function: Callable[..., Any]) -> list[Sized]:
    """Lists, arrays and the like in its globals, closure and defaults, or its helpers'."""
    found: list[Any] = [function]
    for item in found:
        if isinstance(item, FunctionType) and item.__module__ == getattr(function, "__module__", 0):
            reachable = [
                *(item.__globals__.get(name) for name in _names(item.__code__)),
                *(cell.cell_contents for cell in item.__closure__ or ()),
                *(item.__defaults__ or ()),
            ]
            found += [value for value in reachable if all(value is not seen for seen in found)]
    return [
        item
        for item in found
        if isinstance(item, Sized)
        and not isinstance(item, str)
        and getattr(item, "ndim", None) != 0
    ]


def _names(code: CodeType) -> list[str]:
    inner = [const for const in code.co_consts if isinstance(const, CodeType)]
    return [*code.co_names, *(name for part in inner for name in _names(part))]
