"""The book's data sets. Each unpacks as `x, y`, and its arrays are read-only.

The 47 houses are the Portland, Oregon table from Andrew Ng's Stanford CS229 notes. Anscombe's
four sets are from his 1973 paper, "Graphs in Statistical Analysis".
"""

import csv
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from costfn._inputs import Vector, require_pairs, vector
from costfn.model import Line

_FOLDER = files("costfn") / "data"


@dataclass(frozen=True, eq=False)
class Dataset:
    """A training set, and how to frame it in a figure."""

    title: str
    x: Vector
    y: Vector
    view: dict[str, list[float]]
    start: Line
    x_label: str = "x"
    y_label: str = "y"
    y_dollars: float | None = None

    def __iter__(self) -> Iterator[Vector]:
        return iter((self.x, self.y))

    @property
    def m(self) -> int:
        """The number of examples."""
        return len(self.x)


def _read_csv(file: str, x: str, y: str, divide_y_by: float = 1) -> dict[str, list[float]]:
    rows = csv.DictReader((_FOLDER / file).read_text(encoding="utf-8-sig").splitlines())
    columns: dict[str, list[float]] = {"x": [], "y": []}
    for row in rows:
        if not any(row.values()):
            continue
        try:
            if None in row:
                raise ValueError
            columns["x"].append(float(row[x]))
            columns["y"].append(float(row[y]) / divide_y_by)
        except (KeyError, TypeError, ValueError):
            raise ValueError(
                f"{file}, line {rows.line_num}: expected numbers such as 1.5 under {x} and {y}, "
                f"with commas between the columns, but found {row}."
            ) from None
    return columns


def _build(name: str, entries: dict[str, dict[str, Any]]) -> Dataset:
    entry = dict(entries[name])
    if "like" in entry:
        entry = entries[entry.pop("like")] | entry
    try:
        if "csv" in entry:
            entry |= _read_csv(**entry.pop("csv"))
        for axis in "xy":
            entry[axis] = vector(entry[axis], axis)
            entry[axis].flags.writeable = False
        require_pairs(entry["x"], entry["y"])
        entry["start"] = Line(*entry["start"])
        return Dataset(**entry)
    except (KeyError, TypeError, ValueError) as problem:
        raise ValueError(f"The data set {name} in datasets.toml is faulty: {problem}") from None


_entries = tomllib.loads((_FOLDER / "datasets.toml").read_text(encoding="utf-8-sig"))
ALL = {name: _build(name, _entries) for name in _entries}


def __getattr__(name: str) -> Dataset:
    if name not in ALL:
        raise AttributeError(f"There is no data set called {name}. Choose from {', '.join(ALL)}.")
    return ALL[name]


def __dir__() -> list[str]:
    return ["ALL", "Dataset", *ALL]
