"""A chapter's outputs, which last for one run of Quarto, or until the preview sees an edit."""

import hashlib
import json
import os
import re
import shutil
from pathlib import Path
from typing import Any

from costbook.pipeline.paths import BUILD, ROOT, read_json, write

Notebook = dict[str, Any]
Cell = dict[str, Any]
FOLDER = BUILD / "results"
STAMP = FOLDER / "state"
STATE = os.environ.get("COSTBOOK_STATE", "")
# It looks ahead, so it finds whatever Quarto might take for an expression.
INLINE_EXPRESSION = re.compile(r"(?=(.?`\{python\}[^`]*`))", re.S)


def are_current() -> bool:
    """follow-edits.js names each state of the project. With no name, nothing is trusted."""
    return bool(STATE) and STAMP.exists() and STAMP.read_text(encoding="utf-8") == STATE


def start_afresh() -> None:
    # Quarto's own engines keep their results in the second.
    for folder in (FOLDER, ROOT / ".quarto/_freeze"):
        shutil.rmtree(folder, ignore_errors=True)
    write(STAMP, STATE)


class Results:
    def __init__(self, notebook: Notebook, options: dict[str, Any]) -> None:
        code = [_code(cell) for cell in notebook["cells"] if _code(cell)]
        # Quarto sets `daemon` by the number of chapters, and this engine keeps no kernel alive.
        execute = options["format"]["execute"] | {"daemon": None}
        # Cells that ask Quarto for the format can't share one run between two.
        target = options["format"]["identifier"] if "QUARTO_EXECUTE_INFO" in str(code) else None
        settings = [notebook["metadata"]["kernelspec"], execute, target, options.get("params")]
        project = (ROOT / "_quarto.yml").read_text(encoding="utf-8")
        source = Path(options["target"]["source"])
        self.key = _digest([code, settings, project, options["cwd"]])
        self.file = FOLDER / f"{source.stem}-{_digest(str(source))}.json"

    def restore(self, notebook: Notebook) -> bool:
        """Give the notebook the outputs that were kept, if its code is still the same."""
        if not self.file.exists() or (kept := read_json(self.file))["key"] != self.key:
            return False
        executed, cells = iter(kept["cells"]), []
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cells += next(executed)
            elif _code(cell):  # The values of its expressions are in its metadata.
                cells.append(cell | {"metadata": next(executed)[0]["metadata"]})
            else:
                cells.append(cell)
        notebook.update(cells=cells, metadata=kept["metadata"])
        return True

    def keep(self, notebook: Notebook) -> None:
        """Each of the author's cells is kept with any that Quarto put after it."""
        groups: list[list[Cell]] = []
        for cell in filter(_code, notebook["cells"]):
            if "injected-parameters" in cell["metadata"].get("tags", []):
                groups[-1].append(cell)
            else:
                groups.append([cell])
        kept = {"key": self.key, "metadata": notebook["metadata"], "cells": groups}
        write(self.file, json.dumps(kept))


def _code(cell: Cell) -> list[Any]:
    """Prose is no part of it, so rewording a chapter runs nothing."""
    text = "".join(cell["source"])
    if cell["cell_type"] == "code":
        return [text, cell["metadata"]]
    return INLINE_EXPRESSION.findall(text)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
