"""An author's drills: the functions in a drills.py beside their chapters."""

import inspect
import math
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from random import Random
from typing import Any

from costbook.drills.variants import Variant, variants
from costbook.pipeline.faults import ADD_A_PACKAGE, stop_at
from costfn.digits import num

SHAPE = (
    'it must return {"blanks": {"name": …}, "value": a number}, and may add "slips": '
    '[(a number, "advice")]. If it is not a drill, start its name with _.'
)


def add(file: Path, label: str, drills: dict[str, Any]) -> None:
    """Put each one's variants in `drills`. A fault stops the build, and is named by `label`."""
    with _running(file, label):
        functions = _functions(file)
    for function in functions:
        name = function.__name__.replace("_", "-")
        with _running(file, f"{label}, {function.__name__}"):
            if name in drills:
                raise ValueError("the book already has a drill of that name. Rename this one.")
            if len(inspect.signature(function).parameters) != 1:
                raise ValueError("a drill takes just rng. If it is not one, start its name with _.")
            drills[name] = _variants(name, function)


@contextmanager
def _running(file: Path, label: str) -> Iterator[None]:
    """The author's code can import what is beside it, and fails in one line."""
    sys.path.insert(0, str(file.parent))
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        cause = f"line {lines[-1]}: {type(error).__name__}: {error}" if lines else error
        advice = f". {ADD_A_PACKAGE}" if isinstance(error, ModuleNotFoundError) else ""
        stop_at([f"{label}: {cause}{advice}"])
    finally:
        sys.path.remove(str(file.parent))


def _functions(file: Path) -> list[Callable[[Random], Any]]:
    spec = spec_from_file_location("drills", file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return [
        function
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == spec.name and not name.startswith("_")
    ]


def _variants(name: str, function: Callable[[Random], Any]) -> list[Variant]:
    found = variants(name, lambda rng: _checked(function(rng)))
    if any(variant["blanks"].keys() != found[0]["blanks"].keys() for variant in found):
        raise ValueError("it must fill the same blanks every time.")
    return found


def _checked(given: Any) -> Variant:
    """Plain text and floats, from whatever kinds of number the author used."""
    try:
        blanks = {name: _text(blank) for name, blank in given["blanks"].items()}
        value = float(given["value"])
        slips = [(float(slip), str(advice)) for slip, advice in given.get("slips", [])]
    except (TypeError, LookupError, ValueError, AttributeError, ArithmeticError):
        raise ValueError(SHAPE) from None
    if given.keys() - {"blanks", "value", "slips"}:
        raise ValueError(SHAPE)
    if not all(map(math.isfinite, [value, *(slip for slip, _ in slips)])):
        raise ValueError(f"its value or a slip is not a finite number for {blanks}.")
    return {"blanks": blanks, "value": value, "slips": slips}


def _text(blank: Any) -> str:
    return blank if isinstance(blank, str) else num(blank, 12)
