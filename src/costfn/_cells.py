"""Numbers as spreadsheets write them. The browser's own-data/cells.js follows the same rules."""

import re
from collections.abc import Iterable

_MISSING = re.compile(r"|[-–—.?]+|#?n/?a|nan|null|none", re.IGNORECASE)
_SUMMARY = re.compile(r"((grand )?totals?|sum|mean|average):?", re.IGNORECASE)
_UNIT = re.compile(r"^([+-]?)[$£€¥] ?| ?[$£€¥%]$")
# For each decimal mark, the numbers that can be written with it.
_FORMS = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)(\d*|[1-9]\d{{0,2}}([{group} '’]\d{{3}})+)"
        rf"([{mark}]\d*)?(e[+-]?\d+)?",
        re.IGNORECASE | re.ASCII,
    )
    for mark, group in (".,", ",.")
}


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(cell))


def is_summary(cell: str) -> bool:
    return bool(_SUMMARY.fullmatch(cell))


def readings(cell: str) -> dict[str, float]:
    """The cell's value under each decimal mark that it can be read with."""
    text = _UNIT.sub(r"\1", cell.replace("−", "-"))
    return {
        mark: float(re.sub(rf"[^\deE+\-{mark}]", "", text).replace(",", "."))
        for mark, form in _FORMS.items()
        if form.fullmatch(text)
    }


def mark_shown_by(cells: Iterable[str]) -> str | None:
    """The decimal mark, if some cells can be read only with it, and none only with the other."""
    marks = {mark for found in map(readings, cells) if len(found) == 1 for mark in found}
    return marks.pop() if len(marks) == 1 else None
