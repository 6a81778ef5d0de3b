"""Read two named columns from a table, as a spreadsheet or a person saved it."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from costfn._cells import is_missing, is_summary, mark_shown_by, readings

_DELIMITERS = "\t;,|"
UNDECODED = "\N{REPLACEMENT CHARACTER}"
_MOST_LISTED = 5


class Row(NamedTuple):
    line: int
    cells: list[str]


class Column(NamedTuple):
    label: str
    values: list[float]


def decoded(content: bytes) -> str:
    """Unicode in any of its encodings. In other files, each accented letter becomes UNDECODED."""
    return content.decode(json.detect_encoding(content), errors="replace")


def read_columns(
    content: bytes, x: str, y: str, decimal: str | None = None, leave_out: Collection[int] = ()
) -> list[Column]:
    """The columns headed `x` and `y`. A ValueError says why they can't be read."""
    text = decoded(content)
    if re.search("[\0-\b]", text):
        raise ValueError("it is not a text file. If it is a workbook, save it as CSV.")
    delimiter, header, places = _find_header(text, [x, y])
    rows = [row for row in _rows(text, delimiter, strict=True) if row.line > header.line]
    labels = [
        name if UNDECODED in header.cells[place] else header.cells[place]
        for name, place in zip((x, y), places, strict=True)
    ]
    pairs = _usable(rows, len(header.cells), places, labels, leave_out)

    shared = mark_shown_by(cell for row in pairs for cell in row.cells)
    columns = []
    for index, label in enumerate(labels):
        mark = decimal or mark_shown_by(row.cells[index] for row in pairs) or shared
        values = [_value(row.cells[index], row.line, mark, delimiter) for row in pairs]
        columns.append(Column(label, values))
    return columns


def _rows(text: str, delimiter: str, *, strict: bool = False) -> Iterator[Row]:
    """The rows that aren't blank, with the spaces in each cell tidied."""
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            row = Row(line, [" ".join(cell.split()) for cell in cells])
            if any(row.cells):
                yield row
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise ValueError(f"line {line} has a quotation mark out of place.") from None


def _find_header(text: str, names: list[str]) -> tuple[str, Row, list[int]]:
    """The delimiter that gives a row with both names, that row, and where they are in it."""
    widest: list[str] = []
    for delimiter in _DELIMITERS:
        for row in _rows(text, delimiter):
            found = [
                [i for i, cell in enumerate(row.cells) if _heads(cell, name)] for name in names
            ]
            if all(found):
                for name, places in zip(names, found, strict=True):
                    if len(places) > 1:
                        raise ValueError(f"line {row.line} has more than one column “{name}”.")
                return delimiter, row, [places[0] for places in found]
            if not any(map(readings, row.cells)):
                widest = max(widest, [cell for cell in row.cells if cell], key=len)
    seen = (
        f"The names found are {', '.join(widest):.200}."
        if len(widest) > 1
        else "It needs a header, with commas, semicolons or tabs between the names."
    )
    raise ValueError(f"no line names both “{names[0]}” and “{names[1]}”. {seen}")


def _heads(cell: str, name: str) -> bool:
    """Case and spaces don't matter, nor do the accented letters of a file that isn't Unicode."""
    if UNDECODED in cell:
        cell, name = (re.sub(r"[^ -~]+", UNDECODED, text) for text in (cell, name))
    return "".join(cell.casefold().split()) == "".join(name.casefold().split())


def _usable(
    rows: list[Row], width: int, places: list[int], labels: list[str], leave_out: Collection[int]
) -> list[Row]:
    """Each row cut down to its x and y. A row without both must be listed in `leave_out`."""
    summaries = {
        row.line for row in takewhile(lambda row: any(map(is_summary, row.cells)), reversed(rows))
    }
    pairs, faults = [], {}
    for line, cells in rows:
        pair = [cells[place] if place < len(cells) else "" for place in places]
        reasons = [
            f"has no {label}" if is_missing(cell) else f"has “{cell:.40}” for {label}"
            for cell, label in zip(pair, labels, strict=True)
            if not readings(cell)
        ]
        if any(cells[width:]):
            reasons = ["has more cells than the header"]
        elif line in summaries:
            reasons = ["looks like a total or an average"]
        if not reasons:
            pairs.append(Row(line, pair))
        elif line not in leave_out:
            faults[line] = f"line {line} {reasons[0]}"
    if faults:
        listed = "; ".join(list(faults.values())[:_MOST_LISTED])
        more = f"; and {len(faults) - _MOST_LISTED} more" if len(faults) > _MOST_LISTED else ""
        way_round = f", or add leave_out = {sorted({*faults, *leave_out})} to csv" if pairs else ""
        remedy = "Save the file as “CSV UTF-8”" if UNDECODED in listed else "Correct the file"
        raise ValueError(f"{listed}{more}. {remedy}{way_round}.")
    if not pairs:
        raise ValueError("it has no rows of numbers under the header.")
    return pairs


def _value(cell: str, line: int, mark: str | None, delimiter: str) -> float:
    found = readings(cell)
    if len(set(found.values())) == 1:
        return found.popitem()[1]
    if mark or (delimiter == "," and "." in cell):
        return found[mark or "."]
    raise ValueError(
        f"line {line} has {cell}, which could mean {min(found.values(), key=abs):g} or "
        f'{max(found.values(), key=abs):g}. Add decimal = "." or decimal = "," to csv, '
        "to say which is the decimal mark."
    )
