"""A checker's verdict."""

from dataclasses import dataclass
from html import escape


@dataclass(frozen=True, repr=False)
class Result:
    """Whether the function passed, and why. `mistake` is a short id for the diagnosis."""

    passed: bool
    message: str
    mistake: str | None = None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{self._verdict} {self.message}"

    def _repr_html_(self) -> str:
        colour = "seagreen" if self.passed else "chocolate"
        return (
            f'<div style="border-left:4px solid {colour};padding:.5em 1em;white-space:pre-wrap">'
            f"<strong>{self._verdict}</strong> {escape(self.message)}</div>"
        )

    @property
    def _verdict(self) -> str:
        return "Passed." if self.passed else "Not yet."
