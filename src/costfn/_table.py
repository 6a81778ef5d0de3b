"""Read two named columns from a table, as a spreadsheet or a person saved it."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from costfn._cells import is_missing, mark_shown_by, readings
from costfn._summaries import Record, doubts_about, numbers_in

_DELIMITERS = "\t;|, "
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
    content: bytes,
    x: str,
    y: str,
    decimal: str | None = None,
    leave_out: Collection[int] = (),
    keep: Collection[int] = (),
) -> list[Column]:
    """The columns headed `x` and `y`. A ValueError says why they can't be read, or asks."""
    text = decoded(content)
    if re.search("[\0-\b]", text):
        raise ValueError("it is not a text file. If it is a workbook, save it as CSV.")
    delimiter, header, places = _find_header(text, [x, y])
    labels = [
        name if UNDECODED in header.cells[place] else header.cells[place]
        for name, place in zip((x, y), places, strict=True)
    ]
    rows, faults = [], {}
    for row in _rows(text, delimiter, strict=True):
        pair = [row.cells[place] if place < len(row.cells) else "" for place in places]
        if row == header or (row.line < header.line and not any(map(readings, pair))):
            continue
        misfit = _misfit(row, header, delimiter)
        if fault := misfit or _gap(pair, labels):
            faults[row.line] = fault
        if not misfit:
            rows.append((row, pair))

    unused = {*faults, *leave_out}
    used = {row.line: pair for row, pair in rows if row.line not in unused}
    shared = mark_shown_by(cell for pair in used.values() for cell in pair)
    marks = [decimal or mark_shown_by(p[axis] for p in used.values()) or shared for axis in (0, 1)]
    records = [Record(*row, list(map(_value, pair, marks))) for row, pair in rows]
    _ask_about_rows(faults, doubts_about(records, keep), leave_out, bool(used))
    if not used:
        raise ValueError("it has no rows of numbers under the header.")
    for line, pair in used.items():
        for cell, mark in zip(pair, marks, strict=True):
            if not mark:
                _ask_about_mark(cell, line)
    examples = [record for record in records if record.line in used]
    return [Column(label, numbers_in(examples, axis)) for axis, label in enumerate(labels)]


def _rows(text: str, delimiter: str, *, strict: bool = False) -> Iterator[Row]:
    """The rows that aren't blank, with the spaces in each cell tidied."""
    lines: Iterator[str] = io.StringIO(text, newline=None)
    if delimiter == " ":
        # NumPy starts its header with "# ".
        lines = (re.sub(r"^# (?=[^\W\d])", "", line.strip()) for line in lines)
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
            if not any(map(readings, row.cells)) and delimiter != " ":
                widest = max(widest, [cell for cell in row.cells if cell], key=len)
    seen = (
        f"The names found are {', '.join(widest):.200}."
        if len(widest) > 1
        else "It needs two columns, under a header: a line that gives each one its name."
    )
    raise ValueError(f"no line names both “{names[0]}” and “{names[1]}”. {seen}")


def _heads(cell: str, name: str) -> bool:
    """Case and spaces don't matter, nor do the accented letters of a file that isn't Unicode."""
    if UNDECODED in cell:
        cell, name = (re.sub(r"[^ -~]+", UNDECODED, text) for text in (cell, name))
    return "".join(cell.casefold().split()) == "".join(name.casefold().split())


def _misfit(row: Row, header: Row, delimiter: str) -> str:
    """Why the row's cells can't be matched to the header's names, if they can't."""
    if row.line < header.line:
        return "is above the header"
    if any(row.cells[len(header.cells) :]):
        return "has more cells than the header"
    # Between spaces an empty cell leaves no trace, and the rest slide into its place.
    if delimiter == " " and len(row.cells) < len(header.cells):
        return "has fewer cells than the header"
    return ""


def _gap(pair: list[str], labels: list[str]) -> str:
    for cell, label in zip(pair, labels, strict=True):
        if not readings(cell):
            return f"has no {label}" if is_missing(cell) else f"has “{cell:.40}” for {label}"
    return ""


def _value(cell: str, mark: str | None) -> float | None:
    found = readings(cell)
    return found.get(mark or ".", next(iter(found.values()), None))


def _ask_about_rows(
    faults: dict[int, str], doubts: dict[int, str], leave_out: Collection[int], any_used: bool
) -> None:
    reasons = sorted(item for item in (doubts | faults).items() if item[0] not in leave_out)
    if not reasons:
        return
    listed = "; ".join(f"line {line} {reason}" for line, reason in reasons[:_MOST_LISTED])
    more = f"; and {len(reasons) - _MOST_LISTED} more" if len(reasons) > _MOST_LISTED else ""
    remedy = "Save the file as “CSV UTF-8”" if UNDECODED in listed else "Correct the file"
    lines = sorted({*faults, *doubts, *leave_out})
    advice = f"{remedy}, or add leave_out = {lines} to csv." if any_used else f"{remedy}."
    if doubted := [line for line, _ in reasons if line not in faults]:
        advice += f" If a line is a real example, list it in keep instead: keep = [{doubted[0]}]."
    raise ValueError(f"{listed}{more}. {advice}")


def _ask_about_mark(cell: str, line: int) -> None:
    meanings = sorted(set(readings(cell).values()), key=abs)
    if len(meanings) > 1:
        raise ValueError(
            f"line {line} has {cell}, which could mean {meanings[0]:g} or {meanings[1]:g}. "
            'Add decimal = "." or decimal = "," to csv, to say which is the decimal mark.'
        )
