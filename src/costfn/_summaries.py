"""Find the rows of a table that may sum up the others. own-data/summaries.js has the same rules."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from costfn._cells import is_word

_NAMED = re.compile(
    r"\b((sub)?totals?|sum|mean|average|avg|median|count|std|sd|maximum|possible|out of)\b",
    re.IGNORECASE,
)
_LAST_FEW = 6


class Record(NamedTuple):
    """A row, with its x and y where it has them."""

    line: int
    cells: list[str]
    values: list[float | None]


@dataclass
class _Tally:
    """What a summary could say about some rows. Each list has a number for x, and one for y."""

    sums: list[float] = field(default_factory=lambda: [0, 0])
    counts: list[int] = field(default_factory=lambda: [0, 0])
    lows: list[float] = field(default_factory=lambda: [math.inf, math.inf])
    highs: list[float] = field(default_factory=lambda: [-math.inf, -math.inf])

    def add(self, *records: Record) -> "_Tally":
        for axis in 0, 1:
            numbers = numbers_in(records, axis)
            self.sums[axis] += sum(numbers)
            self.counts[axis] += len(numbers)
            self.lows[axis] = min([self.lows[axis], *numbers])
            self.highs[axis] = max([self.highs[axis], *numbers])
        return self


def numbers_in(records: Collection[Record], axis: int) -> list[float]:
    return [value for record in records if (value := record.values[axis]) is not None]


def doubts_about(records: list[Record], keep: Collection[int]) -> dict[int, str]:
    """By line, why a row may not be an example: it is a summary, or it comes after one."""
    doubts: dict[int, str] = {}
    examples, group = _Tally(), _Tally()
    # The rows since the last summary. They are in doubt, unless a subtotal vouches for them.
    trailing: list[Record] = []
    summary = None
    for index, record in enumerate(records):
        after = len(records) - 1 - index
        subtotal = _sums_up(record, group, after)
        reason = ""
        if subtotal or _sums_up(record, examples, after):
            reason = "looks like a summary of the rows above"
        elif _NAMED.search(next(filter(None, record.cells))):
            reason = "is labelled like a summary"
        elif index == 0 and _sums_up(record, _Tally().add(*records[1:]), after):
            reason = "looks like a summary of the rows below"

        if reason and record.line not in keep:
            doubts[record.line] = reason
            if subtotal:
                examples.add(*trailing)
                for row in trailing:
                    doubts.pop(row.line, None)
            summary = record if any(examples.counts) else None
            trailing, group = [], _Tally()
        elif summary:
            trailing.append(record)
            group.add(record)
            if record.line not in keep:
                doubts[record.line] = f"follows the summary on line {summary.line}"
        else:
            examples.add(record)
    return doubts


def _sums_up(record: Record, others: _Tally, after: int) -> bool:
    """Examples can match by chance, so a row with no label, or far from the end, needs more."""
    labelled = any(map(is_word, record.cells))
    closing = after < _LAST_FEW
    if (
        labelled
        and closing
        and min(others.counts) > 2
        and record.values in (others.lows, others.highs)
    ):
        return True
    matches = 0
    for value, total, count in zip(record.values, others.sums, others.counts, strict=True):
        if value is None or count < (2 if labelled else 3):
            continue
        # The rows may have been rounded after they were added up.
        is_sum = abs(value - total) < abs(total) / 100
        if is_sum and labelled and count > 3 and abs(value - total) < _rounding(value):
            return True
        slack = _rounding(value) if value % 1 or closing else 0
        is_mean = abs(value - total / count) <= slack + abs(value) * 1e-12
        matches += is_sum or (is_mean and (labelled or not after))
    return matches == 2


def _rounding(value: float) -> float:
    """Half a unit in the value's last decimal place."""
    return next((0.5 / 10**places for places in range(12) if round(value, places) == value), 0)
