"""Describe a path in a few words, which change when what a cell could learn from it changes."""

from enum import StrEnum
from pathlib import Path

from costbook.pipeline.digests import of_file


class Use(StrEnum):
    FILE = "file"  # It was opened, or asked about.
    LISTING = "listing"
    IMPORTS = "imports"  # Python looked in this folder for a module.


def state(use: str, name: str) -> str:
    path = Path(name)
    try:
        if use == Use.LISTING:
            return "/".join(sorted(entry.name for entry in path.iterdir()))
        if use == Use.IMPORTS:
            modules = [*path.glob("*.py"), *(file.parent for file in path.glob("*/*.py"))]
            return "/".join(sorted({module.name for module in modules}))
        if not path.is_file():
            return "not a file" if path.exists() else "missing"
        return of_file(path)
    except (OSError, ValueError) as problem:
        return type(problem).__name__
