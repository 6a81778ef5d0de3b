"""A copy of the project to render in, for the tests and the benchmark."""

import os
import shutil
import subprocess
from pathlib import Path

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
    (folder / NODE_MODULES.name).symlink_to(NODE_MODULES, target_is_directory=True)
    shutil.copytree(CACHE, folder / CACHE.name, ignore=shutil.ignore_patterns("installer", "fonts"))
    return folder


def quarto(folder: Path, *arguments: str, **settings: str) -> "subprocess.Popen[str]":
    """Start Quarto in a copy, with that copy's costfn."""
    return subprocess.Popen(
        [shutil.which("quarto") or "quarto", *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(folder / "src"), **settings},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
