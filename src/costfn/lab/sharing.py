"""Every run shares one Python. Whatever a run changes in it is put back."""

import builtins
import contextvars
import sys
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import numpy as np

Value = TypeVar("Value")
Undo = Callable[[], object]


def leaving_no_trace(action: Callable[[], Value]) -> Value:
    """Do `action`, then restore Python's settings, each module's names and all of costfn's data."""
    real_import, modules = builtins.__import__, sys.modules.copy()
    # The built-in names go back first, since the other steps use them.
    undos: list[Undo] = [
        partial(vars(builtins).update, vars(builtins).copy()),
        partial(sys.setrecursionlimit, sys.getrecursionlimit()),
        partial(sys.settrace, sys.gettrace()),
        partial(sys.modules.update, modules),
        *_undos_for(modules),
    ]

    def import_and_note(*arguments: Any, **options: Any) -> Any:
        """A module can't be unloaded, so a new one is put back as it was when it arrived."""
        builtins.__import__ = real_import
        try:
            return real_import(*arguments, **options)
        finally:
            new = {name: sys.modules[name] for name in sys.modules.keys() - modules.keys()}
            modules.update(new)
            undos.extend(_undos_for(new))
            builtins.__import__ = import_and_note

    with warnings.catch_warnings():
        builtins.__import__ = import_and_note
        try:
            # NumPy keeps its settings, such as np.seterr, in the context.
            return contextvars.copy_context().run(action)
        finally:
            for undo in undos:
                undo()


def _undos_for(modules: dict[str, Any]) -> list[Undo]:
    spaces = {name: getattr(module, "__dict__", {}) for name, module in modules.items()}
    undos: list[Undo] = [partial(_put_names, n, now, now.copy()) for n, now in spaces.items()]
    ours = (space for name, space in spaces.items() if name.partition(".")[0] == "costfn")
    values = [value for space in ours for name, value in space.items() if name[:2] != "__"]
    seen = set()
    for value in values:
        if isinstance(value, int | float | str) or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, dict | list | set):
            undos.append(partial(_refill, value, value.copy()))
        if isinstance(value, dict | list | tuple):
            values += value.values() if isinstance(value, dict) else value
        elif isinstance(value, np.ndarray):
            undos.append(partial(_put_numbers, value, value.copy(), value.flags.writeable))
        elif isinstance(value, type) and value.__module__.startswith("costfn"):
            undos.append(partial(_put_attributes, value, dict(vars(value))))
        elif type(value).__module__.startswith("costfn"):
            values.append(getattr(value, "__dict__", {}))
    return undos


def _put_names(module: str, now: dict[str, Any], before: dict[str, Any]) -> None:
    now.update(before)
    if len(now) > len(before):
        for name in now.keys() - before.keys():
            if f"{module}.{name}" not in sys.modules:
                del now[name]


def _put_attributes(owner: type, before: dict[str, Any]) -> None:
    for name in vars(owner).keys() - before.keys():
        delattr(owner, name)
    for name, value in before.items():
        if name not in vars(owner) or vars(owner)[name] is not value:
            setattr(owner, name, value)


def _refill(container: Any, before: Any) -> None:
    container.clear()
    (container.extend if isinstance(container, list) else container.update)(before)


def _put_numbers(array: Any, before: Any, writeable: bool) -> None:
    if array.shape != before.shape:
        array.shape = before.shape
    if array.tobytes() != before.tobytes():
        array.flags.writeable = True
        array[...] = before
    array.flags.writeable = writeable
