"""Publish what the lab downloads on demand: Pyodide, NumPy and this package."""

import hashlib
import json
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from costbook.pipeline import tools
from costbook.pipeline.lab import archives, library
from costbook.pipeline.lab.archives import Files, as_tar, as_zip, compressed, unzipped
from costbook.pipeline.lab.library import ADD_ONS
from costbook.pipeline.paths import ADDED_DATA, CACHE, NODE_MODULES, ROOT, SITE, files_in, write

ENGINE = ["pyodide.asm.mjs", "pyodide.asm.wasm"]
FOLDER = SITE / "pyodide"
# All that is remembered depends on these.
RECIPE = [
    Path(__file__),
    Path(archives.__file__),
    Path(library.__file__),
    Path(__file__).parents[1] / "node/pyodide.js",
    *sorted(library.SCRIPTS.glob("*.py")),
    NODE_MODULES / "pyodide/package.json",
]


def package_archive() -> bytes:
    """costfn as a zip that Python can import. It is left to be compressed as a whole."""
    return as_zip(_package())


def publish() -> dict[str, dict[str, object]]:
    """Each file's address, size and SHA-256. A book with no exercise gets none.

    A name changes with its content, so an open page is never handed another build's file.
    """
    exercises = library.exercises()
    files = _downloads(exercises) if exercises else {}
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    paths = {name: FOLDER / _versioned(name, digest) for name, digest in digests.items()}
    published = {path: files[name] for name, path in paths.items()}
    if files:
        published[FOLDER / "licences-of-numpy.txt"] = library.numpy_licences()
    for path, content in published.items():
        write(path, content)
    for outdated in set(FOLDER.glob("*")) - set(published):
        outdated.unlink()
    return {
        name: {
            "address": path.relative_to(SITE).as_posix(),
            "size": len(files[name]),
            "digest": digests[name],
        }
        for name, path in paths.items()
    }


def faults(sources: dict[str, str]) -> list[str]:
    """Exercises that can't be set as they are. `sources` names each page's chapter."""
    exercises = library.exercises()
    found = json.loads(_rehearsal(exercises)["faults"]) if exercises else []
    return [f"{sources.get(page, page)}: {fault}" for page, fault in found]


def _downloads(exercises: list[dict[str, str]]) -> Files:
    package = {ADD_ONS + path: content for path, content in _package().items()}
    with ThreadPoolExecutor() as pool:
        engine = pool.submit(_remembered, "engine", [], _engine)
        parts = _library(exercises)
    return engine.result() | parts | compressed({"costfn.tar": as_tar(package)})


def _engine() -> Files:
    return compressed({name: (NODE_MODULES / "pyodide" / name).read_bytes() for name in ENGINE})


def _library(exercises: list[dict[str, str]]) -> Files:
    """An edit to the checker repeats the rehearsal. Only a new import repeats the packing."""

    def pack() -> Files:
        parts = library.split(json.loads(needed))
        return compressed({name: as_tar(files) for name, files in parts.items()})

    needed = _rehearsal(exercises)["modules"]
    return _remembered("library", [needed], pack)


def _rehearsal(exercises: list[dict[str, str]]) -> Files:
    package = package_archive()
    inputs = [json.dumps(exercises).encode(), package]
    return _remembered("imports", inputs, lambda: library.rehearse(exercises, package))


def _remembered(name: str, inputs: list[bytes], make: Callable[[], Files]) -> Files:
    recipe = [tools.download_browser_numpy().name.encode(), *map(Path.read_bytes, RECIPE)]
    key = hashlib.sha256(b"\0".join([*recipe, *inputs])).hexdigest()[:16]
    path = CACHE / "lab" / f"{name}-{key}.zip"
    if not zipfile.is_zipfile(path):
        for outdated in path.parent.glob(f"{name}-*"):
            outdated.unlink()
        write(path, as_zip(make()))
    return unzipped(path)


def _package() -> Files:
    paths = files_in("src/costfn")
    files = {path.relative_to(ROOT / "src").as_posix(): path.read_bytes() for path in paths}
    return (
        files | {"costfn/data/added.json": ADDED_DATA.read_bytes()}
        if ADDED_DATA.exists()
        else files
    )


def _versioned(name: str, digest: str) -> str:
    stem, suffix = name.rsplit(".", 1)
    return f"{stem}-{digest[:8]}.{suffix}.xz"
