"""The cell options that Quarto's Jupyter engine ignores, and where a cell's warnings go."""

import re
import sys
from textwrap import indent
from typing import Any

import yaml

from costbook.pipeline.engine.results import Cell, Notebook

OPTION_LINES = re.compile(r"(#\s*\|.*\n?)*")
KERNELS_FILE = re.compile(r"\S*ipykernel_\d+\S*\.py:\d+: ")


def options_of(cell: Cell) -> dict[str, Any]:
    """Quarto leaves the options that it knows in the code, and moves the rest to the metadata."""
    lines = next(OPTION_LINES.finditer("".join(cell["source"])))[0]
    written = yaml.safe_load(re.sub(r"(?m)^#\s*\| ?", "", lines))
    return dict(cell["metadata"]) | (written or {})


def tidy(notebook: Notebook, chapter: str) -> None:
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    for number, cell in enumerate(code, 1):
        options = options_of(cell)
        _size_pictures(cell, options)
        if not options.get("warning"):
            _report_warnings(cell, f"{chapter}, cell {options.get('label', number)}")


def _size_pictures(cell: Cell, options: dict[str, Any]) -> None:
    for output in cell["outputs"]:
        for kind in output.get("data", {}):
            if kind.startswith("image/") and "out-width" in options:
                output["metadata"][kind] = {"width": options["out-width"]}
            elif kind == "image/svg+xml" and any(name.startswith("layout") for name in options):
                output["metadata"].pop(kind, None)  # It fills its place in the layout.


def _report_warnings(cell: Cell, place: str) -> None:
    for output in [each for each in cell["outputs"] if each.get("name") == "stderr"]:
        cell["outputs"].remove(output)
        words = KERNELS_FILE.sub("", "".join(output["text"]))
        print(f"WARNING in {place}:\n{indent(words, '  ')}", file=sys.stderr)
