"""Numbers as spreadsheets write them. The browser's own-data/cells.js follows the same rules."""

import re
from collections.abc import Iterable

_MISSING = re.compile(r"|[-–—.?]+|#?n/?a|nan|null|none", re.IGNORECASE)
_UNIT = re.compile(r"^([+(-]?)(?:[A-Z]{0,2}\$|[£¥₠-₿]) ?| ?[$£¥₠-₿%](?=\)?$)")
_BRACKETED = re.compile(r"^\((.+)\)$")
# For each decimal mark, the numbers that can be written with it. India groups digits in twos.
_FORMS = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)(\d*|[1-9]\d{{0,2}}([{group}]\d\d)*([{group} '’]\d{{3}})+)"
        rf"([{mark}]\d*)?(e[+-]?\d+)?",
        re.IGNORECASE | re.ASCII,
    )
    for mark, group in (".,", ",.")
}


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(cell))


def is_word(cell: str) -> bool:
    return not is_missing(cell) and not readings(cell)


def readings(cell: str) -> dict[str, float]:
    """The cell's value under each decimal mark that it can be read with. (5) is −5."""
    text = _BRACKETED.sub(r"-\1", _UNIT.sub(r"\1", cell.replace("−", "-")))
    return {
        mark: float(re.sub(rf"[^\deE+\-{mark}]", "", text).replace(",", "."))
        for mark, form in _FORMS.items()
        if form.fullmatch(text)
    }


def mark_shown_by(cells: Iterable[str]) -> str | None:
    """The decimal mark, if some cells can be read only with it, and none only with the other."""
    marks = {mark for found in map(readings, cells) if len(found) == 1 for mark in found}
    return marks.pop() if len(marks) == 1 else None
