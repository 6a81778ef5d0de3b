"""Full renders and the preview, in a copy of the project, beside an older commit's first render."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import yaml

from bench.tables import show
from costbook.pipeline.paths import ROOT
from support import preview, scratch

OLDER_COMMIT = "c772304"
CHAPTER = "chapters/one-parameter"
NEW_CELL = "\n```{python}\nimport costbook.text\nprint(costbook.text.__doc__)\n```\n"


class Seconds(NamedTuple):
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:.1f} s ({self.cpu:.1f} s of CPU)"

    def share_of(self, other: "Seconds") -> str:
        return f"{self.wall / other.wall:.2f} ({self.cpu / other.cpu:.2f} by CPU)"


def clocks() -> tuple[float, float]:
    times = os.times()
    return time.perf_counter(), times.children_user + times.children_system


def render(project: Path, *arguments: str, **settings: str) -> Seconds:
    start = clocks()
    process = scratch.quarto(project, "render", *arguments, **settings)
    log = process.communicate()[0]
    if process.returncode:
        sys.exit(log)
    return Seconds(*(now - then for now, then in zip(clocks(), start, strict=True)))


def site_in(folder: Path, **settings: str) -> Path:
    render(scratch.copy_project(folder), "--to", "html", **settings)
    return folder / "_site"


def contents(site: Path) -> dict[Path, bytes]:
    return {p: p.read_bytes() for p in site.rglob("*") if p.is_file() and p.suffix != ".pdf"}


def first_render_of(commit: str, folder: Path) -> Seconds | None:
    """None if the history lacks the commit. It gets npm packages of its own, untimed."""
    exported = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if exported.returncode:
        return None
    with tarfile.open(fileobj=io.BytesIO(exported.stdout)) as archive:
        archive.extractall(folder, filter="data")
    scratch.copy_downloads(folder)
    script = yaml.safe_load((folder / "_quarto.yml").read_bytes())["project"]["pre-render"]
    subprocess.run(
        [sys.executable, script], cwd=folder, env=scratch.environment(folder), check=True
    )
    shutil.rmtree(folder / ".build")
    # Quarto walks through a real node_modules, so this copy gets links too.
    packages = folder.with_name("packages") / "node_modules"
    shutil.move(folder / packages.name, packages)
    scratch.link_entries(packages, folder / packages.name)
    return render(folder)


def append(file: Path, text: str) -> None:
    file.write_bytes(file.read_bytes() + text.encode())


def preview_delays(project: Path) -> Iterator[list[str]]:
    """From saving a file to seeing the change in a browser."""
    mark = 'main::after { content: "styled" }'
    edits = {
        "prose": (
            f"{CHAPTER}.qmd",
            "\nReworded.\n",
            "document.body.innerText.includes('Reworded.')",
        ),
        "`src/`": (
            "src/costbook/text.py",
            "\n__doc__ = 'Recoded'\n",
            "document.body.innerText.includes('Recoded')",
        ),
        "`assets/`": (
            "assets/styles/site.css",
            mark,
            "getComputedStyle(document.querySelector('main'), '::after').content === '\"styled\"'",
        ),
    }
    with preview.opened(project, f"{CHAPTER}.html") as page:
        for kind, (file, text, is_shown) in edits.items():
            start = time.perf_counter()
            append(project / file, text)
            page.wait_for_function(is_shown)
            delay = time.perf_counter() - start
            yield [f"Preview after an edit to {kind}", f"{delay:.1f} s", "", ""]
            time.sleep(2)


def report(folder: Path, older: Seconds | None) -> None:
    project = scratch.copy_project(folder)
    shutil.rmtree(project / ".cache/lab", ignore_errors=True)  # Packing it is part of the work.
    first = render(project)
    site = contents(project / "_site")
    second = render(project)
    same = contents(project / "_site") == site
    append(project / f"{CHAPTER}.qmd", NEW_CELL)  # For the preview's edit to src/ to show in.
    rows = [
        ["First render (site, PDF and notebook)", str(first), "", ""],
        ["First render of the older build", str(older or ""), "", ""],
        ["First render, against that", first.share_of(older) if older else "", "1", "0.6"],
        ["Second render, running every cell", str(second), "", ""],
        ["Two builds are identical, the PDF aside", "yes" if same else "NO", "yes", ""],
    ]
    show(["Build", "Result", "Must reach", "Goal"], chain(rows, preview_delays(project)))
