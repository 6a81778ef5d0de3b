"""Undo what web pages, word processors and phone keyboards do to code."""

import re
import textwrap
import unicodedata

from costfn.lab.source import compile_quietly

LOOKALIKES = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "−": "-", "–": "-", "×": "*", "÷": "/"}
)


def clean(source: str) -> str:
    """Source that compiles is left alone, so its strings are too. Line numbers never change."""
    source = re.sub(r"\r\n?", "\n", source)
    spaced = textwrap.dedent("".join(map(_plain_space, source)).expandtabs(4))
    for candidate in (source, spaced):
        try:
            compile_quietly(candidate, "")
        except (SyntaxError, ValueError):
            continue
        return candidate
    return spaced.translate(LOOKALIKES)


def _plain_space(character: str) -> str:
    return {"Zs": " ", "Cf": ""}.get(unicodedata.category(character), character)
