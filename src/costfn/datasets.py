"""The book's data sets. Each unpacks as `x, y`, and its arrays are read-only.

The 47 houses are the Portland, Oregon table from Andrew Ng's Stanford CS229 notes. Anscombe's
four sets are from his 1973 paper, "Graphs in Statistical Analysis".
"""

import json
import os
from collections.abc import Container, Iterator
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from costfn import _entries
from costfn._inputs import Vector, require_pairs, vector
from costfn._table import read_columns
from costfn.framing import Frame, frame_of, nearest, round_axis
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


def _from_csv(settings: _entries.Entry, folder: Traversable) -> _entries.Entry:
    """The values and labels that a file gives."""
    options = dict(settings)
    file, divisor = options.pop("file"), options.pop("divide_y_by", 1)
    if not (folder / file).is_file():
        raise ValueError(f"there is no file {file} beside it.")
    try:
        x, y = read_columns((folder / file).read_bytes(), **options)
    except ValueError as problem:
        raise ValueError(f"{file}: {problem}") from None
    return {
        "x": x.values,
        "y": [value / divisor for value in y.values],
        "x_label": x.label,
        "y_label": y.label if divisor == 1 else f"{y.label} ÷ {divisor}",
    }


def _framed(entry: _entries.Entry) -> Frame:
    """The entry's view and start. What it leaves out is chosen to suit what it gives."""
    given = entry.get("view", {})
    if len(given) == 4 and "start" in entry:
        return Frame(given, Line(*entry["start"]))
    view, poor = frame_of(entry["x"], entry["y"])
    view |= given
    start = []
    for name, value in zip("wb", entry.get("start", poor), strict=True):
        low, high, step = view[name]
        if "start" not in entry:
            value = min(high, max(low, nearest(value, step)))
        elif name not in given and not low <= value <= high:
            view[name] = round_axis(min(low, value), max(high, value), step)
        start.append(value)
    return Frame(view, Line(*start))


def _build(name: str, entry: _entries.Entry) -> Dataset:
    for axis in "xy":
        entry[axis] = vector(entry[axis], axis)
        entry[axis].flags.writeable = False
    require_pairs(entry["x"], entry["y"])
    entry.setdefault("title", name[:1].upper() + name[1:].replace("_", " "))
    return Dataset(**entry | _framed(entry)._asdict())


def read_folder(
    folder: Traversable, taken: Container[str] = ()
) -> tuple[dict[str, Dataset], dict[str, str]]:
    """The sound entries of a folder's datasets.toml, and one line about each faulty one."""
    entries = _entries.parse((folder / "datasets.toml").read_bytes())
    sound, faults = {}, {}
    for name in entries:
        try:
            if name in taken:
                raise ValueError("that name is already in use. Choose another.")
            entry = _entries.checked(name, entries)
            if "csv" in entry:
                entry = _from_csv(entry.pop("csv"), folder) | entry
            sound[name] = _build(name, entry)
        except (ValueError, OverflowError, OSError) as problem:
            faults[name] = f"datasets.toml, [{name}]: {problem}"
    return sound, faults


def _added() -> dict[str, Dataset]:
    """Those beside the chapters. The build names their file to cells, and packs it for readers."""
    named = os.environ.get("COSTFN_ADDED_DATA")
    file = Path(named) if named else _FOLDER / "added.json"
    entries = json.loads(file.read_bytes()) if file.is_file() else {}
    return {name: _build(name, entry) for name, entry in entries.items()}


# A faulty entry is kept out of ALL. FAULTS has one line about it, which using it raises.
ALL, FAULTS = read_folder(_FOLDER)
ALL |= _added()


def __getattr__(name: str) -> Dataset:
    if name in FAULTS:
        raise ValueError(FAULTS[name])
    if name not in ALL:
        raise AttributeError(f"There is no data set called {name}. Choose from {', '.join(ALL)}.")
    return ALL[name]


def __dir__() -> list[str]:
    return ["ALL", "FAULTS", "Dataset", *ALL]
