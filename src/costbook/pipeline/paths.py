"""Where the build reads and writes."""

import json
import os
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
SITE = ROOT / os.environ.get("QUARTO_PROJECT_OUTPUT_DIR", "_site")
BUILD = ROOT / ".build"
RENDERING = BUILD / "rendering"  # There during a render, for engine/follow-edits.js.
ADDED_DATA = BUILD / "added.json"  # The data sets beside the chapters, for costfn.datasets.
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"


def write(path: Path, content: str | bytes) -> None:
    """Leave an unchanged file alone, so that the preview doesn't see an edit and reload.

    A changed one is replaced in one move, so that Ctrl-C can't leave half of it.
    """
    data = content.encode() if isinstance(content, str) else content
    if not path.exists() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.part")
        draft.write_bytes(data)
        draft.replace(path)


def write_json(path: Path, value: Any) -> None:
    write(path, json.dumps(value, allow_nan=False, ensure_ascii=False, separators=(",", ":")))


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def files_in(folder: str) -> list[Path]:
    found = (ROOT / folder).rglob("*")
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)
