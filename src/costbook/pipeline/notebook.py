"""Publish each chapter marked `notebook: true` as a Jupyter notebook that stands alone."""

import base64
from pathlib import Path

from costbook.pipeline.outline import Outline
from costbook.pipeline.paths import BUILD, SITE, read_json, write_json
from costbook.pipeline.python_runtime import package_archive

SET_UP = """# Run this cell first. It installs NumPy and Matplotlib, then loads the book's own
# package, costfn, which holds the checker. The long last line is that package, zipped.
%pip install --quiet "numpy>=2" matplotlib
import base64, pathlib, sys, tempfile

def load_package(encoded):
    archive = pathlib.Path(tempfile.mkdtemp(), "costfn.zip")
    archive.write_bytes(base64.b64decode(encoded))
    sys.path.insert(0, str(archive))

load_package("{}")"""


def publish(outline: Outline) -> None:
    for page in outline.chapters:
        source = BUILD / f"{Path(page.address).stem}.cells.json"
        if not source.exists():
            continue
        cells = [
            {"kind": "code", "source": SET_UP.format(base64.b64encode(package_archive()).decode())},
            {"kind": "markdown", "source": f"# {page.title}\n\n{page.description}"},
            *read_json(source),
        ]
        notebook = {
            "nbformat": 4,
            "nbformat_minor": 5,
            "metadata": {
                "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
            },
            "cells": [_cell(index, **cell) for index, cell in enumerate(cells)],
        }
        write_json((SITE / page.address).with_suffix(".ipynb"), notebook)


def _cell(index: int, kind: str, source: str) -> dict[str, object]:
    cell = {"id": f"cell-{index}", "cell_type": kind, "metadata": {}, "source": source.strip()}
    return {**cell, "outputs": [], "execution_count": None} if kind == "code" else {**cell}
