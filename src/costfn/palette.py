"""The book's colours by role, for Matplotlib, the style sheets and the PDF alike."""

import json
from importlib.resources import files

PALETTE: dict[str, dict[str, str]] = json.loads(
    (files("costfn") / "data/palette.json").read_bytes()
)
COLOURS = {name: themes["light"] for name, themes in PALETTE.items()}
