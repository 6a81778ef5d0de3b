"""Drills that are answered on a contour map, or on the data beside it. Each has a fresh map."""

import math
import random
from bisect import bisect
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple, TypedDict

from costfn.bowl import best_fit
from costfn.digits import num
from costfn.model import Line, compute_cost, predict

# Each axis is low, high and step. Answers fall on the steps.
VIEW: dict[str, list[float]] = {
    "x": [0, 4, 1],
    "y": [-2, 8, 1],
    "w": [-1.5, 3, 0.5],
    "b": [-2, 5, 1],
}
LEVELS = [1, 3, 7, 15]
BANDS = [
    f"inside the {LEVELS[0]} ring",
    *(f"between the {low} and {high} rings" for low, high in pairwise(LEVELS)),
    f"outside the {LEVELS[-1]} ring",
]


class Picture(TypedDict):
    """`lines` holds what the question is about: one line, or two to compare."""

    task: str
    points: list[tuple[int, int]]
    lines: list[Line]
    view: dict[str, list[float]]
    levels: list[int]
    bands: list[str]


class MapVariant(TypedDict):
    blanks: dict[str, str]
    value: Line | int
    picture: Picture


class Map(NamedTuple):
    x: list[int]
    y: list[int]

    def cost(self, line: Line) -> float:
        return compute_cost(self.x, self.y, *line)

    def band(self, line: Line) -> int:
        return bisect(LEVELS, self.cost(line))

    def is_clear_of_rings(self, line: Line) -> bool:
        """So that the eye can tell which side of a ring it is on."""
        return all(abs(math.sqrt(self.cost(line)) - math.sqrt(level)) > 0.25 for level in LEVELS)

    def distances(self, line: Line) -> tuple[float, float]:
        """From the centre: in the units of w and b, and as it looks on a stretched map."""
        best = best_fit(self.x, self.y)
        dw, db = line.w - best.w, line.b - best.b
        return math.hypot(dw, db), math.hypot(2 * dw, db)

    def variant(self, task: str, lines: list[Line], value: Line | int, **blanks: str) -> MapVariant:
        points = list(zip(self.x, self.y, strict=True))
        bands = BANDS if task == "between-rings" else []
        picture = Picture(
            task=task, points=points, lines=lines, view=VIEW, levels=LEVELS, bands=bands
        )
        return {"blanks": blanks, "value": value, "picture": picture}


def _map(rng: random.Random) -> Map:
    """Three points near a line, with room on their map to label every ring."""
    while True:
        data = Map(sorted(rng.sample(range(4), 3)), [rng.randint(0, 6) for _ in range(3)])
        best = best_fit(*data)
        widest = max(data.cost(Line(-0.5, -0.5)), data.cost(Line(2, 3.5)))
        if (
            widest > LEVELS[-1]
            and data.cost(best) < 0.3
            and -0.6 < best.w < 2
            and 0 <= best.b <= 3.5
        ):
            return data


def _line(rng: random.Random) -> Line:
    """Away from the map's edges, and with a swap of w and b that is a different line."""
    while True:
        line = Line(rng.randint(-2, 5) / 2, rng.randint(-1, 4))
        if line.w != line.b and VIEW["y"][0] < predict(2, *line) < VIEW["y"][1]:
            return line


def _pair(first: float, second: float) -> str:
    return f"({num(first)},\u00a0{num(second)})"


def _line_to_point(rng: random.Random, _turn: int) -> MapVariant:
    line = _line(rng)
    end = predict(2, *line)
    return _map(rng).variant(
        "line-to-point",
        [line],
        line,
        through=f"{_pair(0, line.b)} and {_pair(2, end)}",
        b=num(line.b),
        working=f"{num(end - line.b)} ÷ 2 = {num(line.w)}",
        point=_pair(*line),
    )


def _point_to_line(rng: random.Random, turn: int) -> MapVariant:
    line = _line(rng)
    while turn == 0 and line.w == 0:  # The printed one should have a slope to read.
        line = _line(rng)
    through = _pair(2, predict(2, *line))
    return _map(rng).variant(
        "point-to-line", [line], line, w=num(line.w), b=num(line.b), through=through
    )


def _between_rings(rng: random.Random, turn: int) -> MapVariant:
    wanted = 1 + (turn + 1) % (len(LEVELS) - 1)
    while True:
        data, line = _map(rng), _line(rng)
        if data.band(line) == wanted and data.is_clear_of_rings(line):
            words = {"point": _pair(*line), "band": BANDS[wanted], "J": num(data.cost(line), 1)}
            return data.variant(
                "between-rings", [line], wanted, w=num(line.w), b=num(line.b), **words
            )


def _which_costs_less(rng: random.Random, turn: int) -> MapVariant:
    """Half the time, the nearer point is the dearer."""
    cheaper_is_nearer, cheaper = turn % 2 == 1, rng.randrange(2)
    while True:
        data = _map(rng)
        low, high = sorted([_line(rng), _line(rng)], key=data.cost)
        near, far = (low, high) if cheaper_is_nearer else (high, low)
        if (
            data.band(low) < data.band(high)
            and all(map(data.is_clear_of_rings, (low, high)))
            and all(
                0.9 < a < b / 1.3
                for a, b in zip(data.distances(near), data.distances(far), strict=True)
            )
            and math.dist(low, high) > 1.4
        ):
            return data.variant(
                "which-costs-less",
                [high, low] if cheaper else [low, high],
                cheaper,
                cheaper="PQ"[cheaper],
                dearer="QP"[cheaper],
                cheaper_band=BANDS[data.band(low)],
                dearer_band=BANDS[data.band(high)],
                distance="nearer to" if cheaper_is_nearer else "farther from",
            )


MAP_DRILLS: dict[str, Callable[[random.Random, int], MapVariant]] = {
    "line-to-point": _line_to_point,
    "point-to-line": _point_to_line,
    "between-rings": _between_rings,
    "which-costs-less": _which_costs_less,
}


def variants(name: str, count: int = 12) -> list[MapVariant]:
    """The same variants on every build."""
    rng = random.Random(name)
    return [MAP_DRILLS[name](rng, turn) for turn in range(count)]
