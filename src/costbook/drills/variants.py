"""Run a numeric drill until it has given enough variants.

A drill turns a random generator into one variant: the text for each `{blank}` in the question,
the answer, and the values that known slips would give.
"""

import random
from collections.abc import Callable
from itertools import combinations
from typing import NotRequired, TypedDict

COUNT = 16


class Variant(TypedDict):
    blanks: dict[str, str]
    value: float
    slips: list[tuple[float, str]]
    # For each example: x, y, the prediction, its error and its square.
    table: NotRequired[list[list[float]]]


Drill = Callable[[random.Random], Variant]


def variants(name: str, drill: Drill) -> list[Variant]:
    """The same variants on every build."""
    rng = random.Random(name)
    found: list[Variant] = []
    for _ in range(100 * COUNT):
        variant = drill(rng)
        if variant not in found and _tells_slips_apart(variant):
            found.append(variant)
        if len(found) == COUNT:
            break
    if len(found) < 2:
        raise ValueError(
            "it must give at least two different questions whose answer and slips all differ."
        )
    return found


def _tells_slips_apart(variant: Variant) -> bool:
    """No two values are within rounding, which questions.lua suits to the answer's size."""
    size = abs(variant["value"]) or 1
    gap = min(max(0.025, size / 1000), size / 10)
    values = [variant["value"], *(value for value, _ in variant["slips"])]
    return all(abs(a - b) > gap for a, b in combinations(values, 2))
