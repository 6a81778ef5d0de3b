"""A checker's verdict."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple, TypedDict

RUN_TITLE = "What your code did on this case"


class Worked(TypedDict):
    """One case worked step by step, for the learner to compare with their own run."""

    caption: str
    columns: list[str]
    rows: list[list[str]]
    total: str


class Run(TypedDict):
    """What the learner's code did on that case: its values at each step, and how it ended."""

    steps: list[tuple[str, list[str]]]
    ending: str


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
    run: Run | None = None
    cause_found: bool = False

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        parts = [self.run and _run_as_text(self.run), self.worked and _as_text(self.worked)]
        return "\n\n".join([f"{self._verdict} {self.message}", *filter(None, parts)])

    def _repr_html_(self) -> str:
        colour = "seagreen" if self.passed else "chocolate"
        tables = ""
        if self.run:
            worked = _as_html(self.worked) if self.worked else ""
            tables = (
                f"<details{' open' * (not self.cause_found)}><summary>{RUN_TITLE}</summary>"
                f'<div style="display:flex;flex-wrap:wrap;gap:0 2em">{_run_as_html(self.run)}'
                f"{worked}</div></details>"
            )
        return (
            f'<div style="border-left:4px solid {colour};padding:.5em 1em;white-space:pre-wrap">'
            f"<strong>{self._verdict}</strong> {escape(self.message)}{tables}</div>"
        )

    @property
    def _verdict(self) -> str:
        return "Passed." if self.passed else "Not yet."


def failure(*findings: Finding) -> Result:
    """A paragraph for each finding. The first names the mistake."""
    message = "\n\n".join(finding.text for finding in findings)
    line = next((finding.line for finding in findings if finding.line), None)
    return Result(False, message, findings[0].name, line)


def _as_text(worked: Worked) -> str:
    rows = [worked["columns"], *worked["rows"]]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    return "\n".join([worked["caption"], *lines, worked["total"]])


def _as_html(worked: Worked) -> str:
    def row(tag: str, cells: list[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    rows = row("th", worked["columns"]) + "".join(row("td", cells) for cells in worked["rows"])
    return f"<div>{escape(worked['caption'])}<table>{rows}</table>{escape(worked['total'])}</div>"


def _run_as_text(run: Run) -> str:
    lines = [f"{when}: {'; '.join(values)}" for when, values in run["steps"]]
    return "\n".join([RUN_TITLE, *lines, run["ending"]])


def _run_as_html(run: Run) -> str:
    rows = "".join(
        f'<tr><th scope="row">{when}</th>'
        f'<td style="text-align:left">{escape("; ".join(values))}</td></tr>'
        for when, values in run["steps"]
    )
    return f"<div><table>{rows}</table>{escape(run['ending'])}</div>"
