"""Publish each chapter marked `notebook: true` as a Jupyter notebook that stands alone."""

import base64
import re
import tomllib
import zlib
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from costbook.pipeline.faults import PageFault
from costbook.pipeline.lab import trial_run
from costbook.pipeline.lab.archives import as_zip
from costbook.pipeline.lab.luggage import Luggage
from costbook.pipeline.lab.runtime import package_archive
from costbook.pipeline.page.summary import Summary
from costbook.pipeline.paths import BUILD, ROOT, SITE, read_json, write_json
from costbook.pipeline.site.outline import Outline

INTRODUCTION = """# {title}

{description}

**This notebook needs Python {python} or later.** Run the folded cell below first. It installs \
the libraries that it needs, and loads the book’s own package, `costfn`, which holds the checker."""

# It must parse on an old Python, to be able to say that the Python is too old.
SET_UP = """# @title Set-up: run this cell first
import base64, pathlib, sys, tempfile, zipfile, zlib

if sys.version_info < {version}:
    raise RuntimeError(
        "This notebook needs Python {python} or later, but this is Python %d.%d. "
        "Choose a newer kernel, or do the lab in the book’s own page." % sys.version_info[:2]
    )

%pip install --quiet "numpy>=2" {packages}

def unpacked(encoded):
    archive = pathlib.Path(tempfile.mkdtemp(), "archive.zip")
    archive.write_bytes(zlib.decompress(base64.b64decode(encoded)))
    return str(archive)

# The long lines are zip files: the package, this chapter’s checks, and any files that it reads.
sys.path.insert(0, unpacked("{package}"))
sys.path.insert(0, unpacked("{checks}"))
with zipfile.ZipFile(unpacked("{files}")) as files:
    files.extractall(members=[name for name in files.namelist() if not pathlib.Path(name).exists()])

import numpy as np
import costfn
from costfn import datasets
from costfn.lab.tracebacks import advise_after_cell

x_train, y_train = map(np.array, datasets.two_houses)
get_ipython().events.register("post_run_cell", advise_after_cell)"""
# In a module, so that the solutions are out of sight.
CHECKS = "from functools import partial\nfrom costfn.lab import check_with\n"
CHECK = "{name} = partial(check_with, {checker!r})\n"
# Jupyter and VS Code read the first key, and Colab the second.
FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}


def publish(outline: Outline) -> list[str]:
    """Returns the faults. A notebook that wouldn't run is not published."""
    faults = []
    for page in outline.chapters:
        chapter, target = outline.source(page), (SITE / page.address).with_suffix(".ipynb")
        if not (source := BUILD / "notebooks" / f"{chapter}.json").exists():
            continue
        try:
            write_json(target, _notebook(page, read_json(source), (ROOT / chapter).parent))
        except PageFault as fault:
            target.unlink(missing_ok=True)
            faults.append(f"{chapter}: {fault}.")
    return faults


def _notebook(page: Summary, written: list[dict[str, Any]], folder: Path) -> dict[str, object]:
    cells = [*opening(page.title, page.description, written, folder), *written]
    code = (cell for cell in cells if cell["kind"] == "code" and not cell.get("fails"))
    trial_run.require_success([cell["source"] for cell in code])
    soup = BeautifulSoup((SITE / page.address).read_bytes(), "html.parser")
    return {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
        },
        "cells": [_cell(index, cell, soup) for index, cell in enumerate(cells)],
    }


def opening(
    title: str, description: str, cells: list[dict[str, Any]], folder: Path
) -> list[dict[str, Any]]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    python = project["requires-python"].removeprefix(">=")
    introduction = INTRODUCTION.format(title=title, description=description, python=python)
    luggage = Luggage(folder)
    for cell in cells:
        if cell["kind"] == "code":
            luggage.pack_for(cell["source"])
    checks = CHECKS + "".join(CHECK.format(**cell["check"]) for cell in cells if "check" in cell)
    set_up = SET_UP.format(
        python=python,
        version=tuple(map(int, python.split("."))),
        packages=" ".join(["matplotlib", *sorted(luggage.packages)]),
        package=_encoded(package_archive()),
        checks=_encoded(as_zip({"chapter_checks.py": checks.encode()})),
        files=_encoded(as_zip(luggage.files)),
    )
    return [
        {"kind": "markdown", "source": introduction},
        {"kind": "code", "source": set_up, "metadata": FOLDED},
    ]


def _encoded(archive: bytes) -> str:
    return base64.b64encode(zlib.compress(archive, 9)).decode()


def _cell(index: int, cell: dict[str, Any], page: BeautifulSoup) -> dict[str, object]:
    source = cell["source"].strip()
    metadata = {"tags": ["raises-exception"]} if cell.get("fails") else cell.get("metadata", {})
    common = {"id": f"cell-{index}", "cell_type": cell["kind"], "metadata": metadata}
    if cell["kind"] == "code":
        return common | {"source": source, "outputs": [], "execution_count": None}
    return common | {"source": re.sub("⟦([^⟧]+)⟧", lambda gap: _words(gap, page), source)}


def _words(gap: re.Match[str], page: BeautifulSoup) -> str:
    """notebook.lua leaves a gap for each reference and label, since Quarto numbers them later."""
    if cited := page.find(None, {"data-cited": gap[1]}):
        return " ".join(cited.get_text().split())
    if not (labelled := page.find(id=gap[1])):
        return gap[0]
    if gap[1].startswith("eq-"):
        return "".join(f"({tag})" for tag in re.findall(r"\\tag\{(.+?)\}", labelled.get_text()))
    captions = labelled.find_all("figcaption")
    return f"**{captions[-1].get_text().partition(':')[0].strip()}:**" if captions else ""
