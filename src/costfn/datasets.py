"""The book's data sets. Each unpacks as `x, y`, and its arrays are read-only.

The 47 houses are the Portland, Oregon table from Andrew Ng's Stanford CS229 notes. Anscombe's
four sets are from his 1973 paper, "Graphs in Statistical Analysis".
"""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files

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


def _from_csv(settings: _entries.Entry) -> _entries.Entry:
    """The values and labels that a file gives."""
    options = dict(settings)
    file, divisor = options.pop("file"), options.pop("divide_y_by", 1)
    if not (_FOLDER / file).is_file():
        raise ValueError(f"there is no file {file} in src/costfn/data.")
    try:
        x, y = read_columns((_FOLDER / file).read_bytes(), **options)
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
    if "csv" in entry:
        entry = _from_csv(entry.pop("csv")) | entry
    for axis in "xy":
        entry[axis] = vector(entry[axis], axis)
        entry[axis].flags.writeable = False
    require_pairs(entry["x"], entry["y"])
    entry.setdefault("title", name[:1].upper() + name[1:].replace("_", " "))
    return Dataset(**entry | _framed(entry)._asdict())


def _build_all() -> tuple[dict[str, Dataset], dict[str, str]]:
    entries = _entries.parse((_FOLDER / "datasets.toml").read_bytes())
    sound, faults = {}, {}
    for name in entries:
        try:
            sound[name] = _build(name, _entries.checked(name, entries))
        except (ValueError, OverflowError, OSError) as problem:
            faults[name] = f"datasets.toml, [{name}]: {problem}"
    return sound, faults


# A faulty entry is kept out of ALL. FAULTS has one line about it, which using it raises.
ALL, FAULTS = _build_all()


def __getattr__(name: str) -> Dataset:
    if name in FAULTS:
        raise ValueError(FAULTS[name])
    if name not in ALL:
        raise AttributeError(f"There is no data set called {name}. Choose from {', '.join(ALL)}.")
    return ALL[name]


def __dir__() -> list[str]:
    return ["ALL", "FAULTS", "Dataset", *ALL]
