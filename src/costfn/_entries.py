"""Read the entries of datasets.toml, and check what each one sets."""

import math
import re
import tomllib
from collections.abc import Callable
from typing import Any

from costfn._table import UNDECODED, decoded

Entry = dict[str, Any]
# A setting's test, and what to say when it fails.
Rule = tuple[Callable[[Any], bool], str]


def _numbers(value: Any, count: int | None = None) -> bool:
    return (
        isinstance(value, list)
        and count in (None, len(value))
        and all(type(item) in (int, float) and math.isfinite(item) for item in value)
    )


_TEXT: Rule = (lambda value: isinstance(value, str), "text in quotes")
_LIST: Rule = (_numbers, "a list of numbers, such as [1, 2.5]. A column’s name goes inside csv")
_POSITIVE: Rule = (lambda value: _numbers([value]) and value > 0, "a number above 0")
_LINES: Rule = (
    lambda value: isinstance(value, list) and all(type(line) is int for line in value),
    "a list of line numbers",
)
_AXIS: Rule = (
    lambda value: _numbers(value, 3) and value[0] < value[1] and value[2] > 0,
    "[low, high, step], with low below high and a step above 0",
)
_SETTINGS: dict[str, Any] = {
    **dict.fromkeys(["title", "x_label", "y_label", "like"], _TEXT),
    **dict.fromkeys("xy", _LIST),
    "y_dollars": _POSITIVE,
    "start": (lambda value: _numbers(value, 2), "two numbers, [w, b]"),
    "view": dict.fromkeys("xywb", _AXIS),
    "csv": {
        **dict.fromkeys(["file", "x", "y"], _TEXT),
        "divide_y_by": _POSITIVE,
        "decimal": (lambda value: value in (".", ","), '"." or ","'),
        **dict.fromkeys(["leave_out", "keep"], _LINES),
    },
}


def parse(content: bytes) -> dict[str, Any]:
    """Each entry by name. One that isn't valid TOML is given as its error, and spares the rest."""
    text = decoded(content)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        pass
    name, owned = "the top of the file", []
    for line in text.split("\n"):
        if heading := re.match(r"\s*\[+\s*[\"']?([^\W\d][^]\"'.]*)", line):
            name = heading[1].strip()
        owned.append((name, line))
    entries: dict[str, Any] = {}
    for name in dict(owned):
        # The other entries' lines are blanked, so that an error has the right line number.
        alone = "\n".join(line if owner == name else "" for owner, line in owned)
        try:
            entries |= tomllib.loads(alone.rstrip() + "\n")
        except tomllib.TOMLDecodeError as error:
            entries[name] = error
    return entries


def checked(name: str, entries: dict[str, Any]) -> Entry:
    """An entry's settings, with those that it takes from the entry it is `like`."""
    entry = _own_settings(entries[name])
    if "like" in entry:
        model = entry.pop("like")
        if model not in entries:
            raise ValueError(f"it is like {model}, but there is no such data set in this file.")
        try:
            inherited = _own_settings(entries[model])
        except ValueError:
            raise ValueError(f"it is like {model}, which is faulty.") from None
        if "like" in inherited:
            raise ValueError(f"it is like {model}, which is itself like {inherited['like']}.")
        if "csv" in entry:
            inherited = {key: value for key, value in inherited.items() if key not in ("x", "y")}
        entry = inherited | entry
    if "csv" in entry and (absent := {"file", "x", "y"} - entry["csv"].keys()):
        raise ValueError(f"csv needs {' and '.join(sorted(absent))}.")
    if "csv" not in entry and not entry.keys() >= {"x", "y"}:
        raise ValueError('it needs csv = { file = "…", x = "…", y = "…" }, or lists x and y.')
    return entry


def _own_settings(entry: Any) -> Entry:
    if isinstance(entry, tomllib.TOMLDecodeError):
        raise ValueError(f"it is not valid TOML. {entry}.")
    if not isinstance(entry, dict):
        raise ValueError("it must be under a heading, such as [my_data].")
    _check(entry, _SETTINGS)
    if "csv" in entry and entry.keys() & {"x", "y"}:
        raise ValueError("it has both csv and a list of values. Keep one.")
    return dict(entry)


def _check(table: Entry, rules: dict[str, Any], prefix: str = "") -> None:
    for key, value in table.items():
        if key not in rules:
            raise ValueError(f"{prefix}{key} is not a setting. Choose from {', '.join(rules)}.")
        if isinstance(rules[key], dict):
            if not isinstance(value, dict):
                raise ValueError(f"{key} must be a table, such as {key} = {{ x = …, y = … }}.")
            _check(value, rules[key], f"{key}.")
        elif isinstance(value, str) and UNDECODED in value:
            raise ValueError(f"{prefix}{key} has an unreadable letter. Save this file as UTF-8.")
        elif not rules[key][0](value):
            raise ValueError(f"{prefix}{key} must be {rules[key][1]}.")
