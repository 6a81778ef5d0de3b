"""A copy of the project to render in, for the tests and the benchmark."""

import os
import shutil
import subprocess
from pathlib import Path

import yaml

from costbook.pipeline.paths import CACHE, NODE_MODULES, ROOT

GENERATED = (
    ".*",
    "_site",
    "node_modules",
    "__pycache__",
    "tests",
    "docs",
    "*.local",
    "*.quarto_ipynb*",
)


def copy_project(folder: Path) -> Path:
    """Downloads are shared with the original, and nothing else is."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*GENERATED))
    link_entries(NODE_MODULES, folder / NODE_MODULES.name)
    copy_downloads(folder)
    return folder


def link_entries(original: Path, folder: Path) -> None:
    """`npm ci` empties node_modules. Through one link to it all, it would empty the original."""
    folder.mkdir()
    for entry in original.iterdir():
        (folder / entry.name).symlink_to(entry, target_is_directory=entry.is_dir())


def copy_downloads(folder: Path) -> None:
    shutil.copytree(CACHE, folder / CACHE.name, ignore=shutil.ignore_patterns("installer", "fonts"))


def tiny_book(folder: Path, files: dict[str, str], **book: object) -> Path:
    """A copy whose only chapters are in `files`, with `book` added to its settings."""
    copy_project(folder)
    for chapter in (folder / "chapters").glob("[!_]*.qmd"):
        chapter.unlink()
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    settings = yaml.safe_load((folder / "_quarto.yml").read_bytes())
    basics = {"title": "Tiny", "output-file": "tiny", "search": False}
    settings["book"] = basics | {name.replace("_", "-"): value for name, value in book.items()}
    (folder / "_quarto.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    return folder


def render(folder: Path, *arguments: str) -> tuple[int, str]:
    """The exit status and the log."""
    process = quarto(folder, "render", *arguments)
    log = process.communicate()[0]
    return process.returncode, log


def environment(folder: Path) -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(folder / "src")}


def quarto(folder: Path, *arguments: str, **settings: str) -> "subprocess.Popen[str]":
    """Start Quarto in a copy, with that copy's costfn."""
    return subprocess.Popen(
        [shutil.which("quarto") or "quarto", *arguments],
        cwd=folder,
        env=environment(folder) | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
