"""Short names for values and files, which change when they do."""

import hashlib
import json
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from costbook.pipeline.paths import ROOT, files_in

LIBRARIES = [Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib")]


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def of_files(paths: Iterable[Path]) -> str:
    return digest({str(path): of_file(path) for path in paths})


def of_python() -> str:
    """Python and its packages, as they are pinned and as they are installed."""
    installed = sorted(path.name for folder in LIBRARIES for path in folder.glob("*.*-info"))
    pins = of_files([ROOT / "pyproject.toml", ROOT / "environment.yml"])
    return digest([sys.version, installed, pins])


@cache
def of_code() -> str:
    """All of src/, with the libraries that it calls."""
    return digest([of_python(), of_files([*files_in("src"), ROOT / "package-lock.json"])])
