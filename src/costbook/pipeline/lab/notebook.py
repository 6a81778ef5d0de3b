"""Publish each chapter marked `notebook: true` as a Jupyter notebook that stands alone."""

import base64
import tomllib
import zlib

from costbook.pipeline.lab.runtime import package_archive
from costbook.pipeline.paths import BUILD, ROOT, SITE, read_json, write_json
from costbook.pipeline.site.outline import Outline

INTRODUCTION = """# {title}

{description}

**This notebook needs Python {python} or later.** Run the folded cell below first. It installs \
NumPy and Matplotlib, and loads the book’s own package, `costfn`, which holds the checker."""

# It must parse on an old Python, to be able to say that the Python is too old.
SET_UP = """# @title Set-up: run this cell first
import base64, pathlib, sys, tempfile, zlib

if sys.version_info < {version}:
    raise RuntimeError(
        "This notebook needs Python {python} or later, but this is Python %d.%d. "
        "Choose a newer kernel, or do the lab in the book’s own page." % sys.version_info[:2]
    )

%pip install --quiet "numpy>=2" matplotlib

def load_package(encoded):
    archive = pathlib.Path(tempfile.mkdtemp(), "costfn.zip")
    archive.write_bytes(zlib.decompress(base64.b64decode(encoded)))
    sys.path.insert(0, str(archive))
    from costfn.lab.tracebacks import advise_after_cell
    get_ipython().events.register("post_run_cell", advise_after_cell)

# The long line is the package, zipped.
load_package("{package}")"""
# Jupyter and VS Code read the first key, and Colab the second.
FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}


def publish(outline: Outline) -> None:
    for page in outline.chapters:
        source = BUILD / "notebooks" / f"{outline.source(page)}.json"
        if not source.exists():
            continue
        cells = [*_opening(page.title, page.description), *read_json(source)]
        notebook = {
            "nbformat": 4,
            "nbformat_minor": 5,
            "metadata": {
                "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
            },
            "cells": [_cell(index, **cell) for index, cell in enumerate(cells)],
        }
        write_json((SITE / page.address).with_suffix(".ipynb"), notebook)


def _opening(title: str, description: str) -> list[dict[str, object]]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    python = project["requires-python"].removeprefix(">=")
    introduction = INTRODUCTION.format(title=title, description=description, python=python)
    set_up = SET_UP.format(
        python=python,
        version=tuple(map(int, python.split("."))),
        package=base64.b64encode(zlib.compress(package_archive(), 9)).decode(),
    )
    return [
        {"kind": "markdown", "source": introduction},
        {"kind": "code", "source": set_up, "metadata": FOLDED},
    ]


def _cell(index: int, kind: str, source: str, metadata: object = None) -> dict[str, object]:
    cell = {"id": f"cell-{index}", "cell_type": kind, "metadata": metadata or {}}
    cell["source"] = source.strip()
    return {**cell, "outputs": [], "execution_count": None} if kind == "code" else cell
