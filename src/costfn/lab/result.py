"""A checker's verdict."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple, TypedDict


class Worked(TypedDict):
    """One case worked step by step, for the learner to compare with their own prints."""

    caption: str
    columns: list[str]
    rows: list[list[str]]
    total: str


class Finding(NamedTuple):
    """One thing that has been established, with the line of the learner's code that it concerns."""

    name: str
    text: str
    line: int | None = None


@dataclass(frozen=True, repr=False)
class Result:
    """Whether the function passed, and why. `mistake` is a short id for the diagnosis."""

    passed: bool
    message: str
    mistake: str | None = None
    line: int | None = None
    worked: Worked | None = None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        table = f"\n\n{_as_text(self.worked)}" if self.worked else ""
        return f"{self._verdict} {self.message}{table}"

    def _repr_html_(self) -> str:
        colour = "seagreen" if self.passed else "chocolate"
        table = _as_html(self.worked) if self.worked else ""
        return (
            f'<div style="border-left:4px solid {colour};padding:.5em 1em;white-space:pre-wrap">'
            f"<strong>{self._verdict}</strong> {escape(self.message)}{table}</div>"
        )

    @property
    def _verdict(self) -> str:
        return "Passed." if self.passed else "Not yet."


def failure(*findings: Finding, worked: Worked | None = None) -> Result:
    """A paragraph for each finding. The first names the mistake."""
    message = "\n\n".join(finding.text for finding in findings)
    line = next((finding.line for finding in findings if finding.line), None)
    return Result(False, message, findings[0].name, line, worked)


def _as_text(worked: Worked) -> str:
    rows = [worked["columns"], *worked["rows"]]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    return "\n".join([worked["caption"], *lines, worked["total"]])


def _as_html(worked: Worked) -> str:
    def row(tag: str, cells: list[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    rows = row("th", worked["columns"]) + "".join(row("td", cells) for cells in worked["rows"])
    return f"\n\n{escape(worked['caption'])}<table>{rows}</table>{escape(worked['total'])}"
