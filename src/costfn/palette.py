"""The book's colours by role, for Matplotlib, the style sheets and the PDF alike."""

import json
import re
from importlib.resources import files


def _as_matplotlib_writes(colour: str) -> str:
    """The build finds a figure's colours by their text."""
    digits = colour.strip().lower().removeprefix("#")
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise ValueError(f"palette.json has the colour {colour}. Write it like #1b5cc9.")
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


PALETTE: dict[str, dict[str, str]] = {
    role: {theme: _as_matplotlib_writes(colour) for theme, colour in themes.items()}
    for role, themes in json.loads((files("costfn") / "data/palette.json").read_bytes()).items()
}
COLOURS = {role: themes["light"] for role, themes in PALETTE.items()}
