"""A chapter's outputs, kept in .build/results with everything that they came from."""

import json
import os
import re
from pathlib import Path
from typing import Any

from costbook.pipeline.digests import digest, of_files, of_python
from costbook.pipeline.engine.reads import Read
from costbook.pipeline.paths import BUILD, ROOT, read_json, write

Notebook = dict[str, Any]
# It looks ahead, so it finds whatever Quarto might take for an expression.
INLINE_EXPRESSION = re.compile(r"(?=(.?`\{python\}[^`]*`))", re.S)


class Results:
    def __init__(self, notebook: Notebook, options: dict[str, Any]) -> None:
        # Formats with the same settings share a file, and so one execution.
        source = Path(options["target"]["source"])
        # Quarto sets `daemon` by the number of chapters, and this engine keeps no kernel alive.
        settings = [str(source), options["format"]["execute"] | {"daemon": None}, options["cwd"]]
        self.file = BUILD / "results" / f"{source.stem}-{digest(settings)[:12]}.json"
        code = [_code(cell) for cell in _cells_with_code(notebook)]
        kernel = notebook["metadata"]["kernelspec"]
        self.key = digest([code, kernel, options.get("params"), _tools(options["resourceDir"])])

    def restore(self, notebook: Notebook) -> bool:
        """Give the notebook the outputs that were kept, if they are still what it would get."""
        if not self.file.exists():
            return False
        kept = read_json(self.file)
        if kept["key"] != self.key or not all(Read(*each).still_holds() for each in kept["reads"]):
            return False
        notebook["metadata"] = kept["metadata"]
        for cell, executed in zip(_cells_with_code(notebook), kept["cells"], strict=True):
            if cell["cell_type"] == "code":
                cell.update(executed, id=cell["id"])
            else:
                cell["metadata"] = executed["metadata"]  # The values of its expressions.
        return True

    def keep(self, notebook: Notebook, reads: list[Read]) -> None:
        kept = {"key": self.key, "reads": reads, "metadata": notebook["metadata"]}
        write(self.file, json.dumps(kept | {"cells": _cells_with_code(notebook)}))


def _cells_with_code(notebook: Notebook) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if _code(cell)]


def _code(cell: dict[str, Any]) -> list[Any]:
    """Prose is no part of it, so rewording a chapter runs nothing."""
    text = "".join(cell["source"])
    if cell["cell_type"] == "code":
        return [text, cell["metadata"]]
    return INLINE_EXPRESSION.findall(text)


def _tools(quarto: str) -> list[Any]:
    """What runs the cells, and in what environment."""
    files = [*Path(__file__).parent.glob("*.py"), Path(quarto, "version"), *ROOT.glob("_environ*")]
    return [of_python(), of_files(files), os.environ.get("QUARTO_PROFILE")]
