"""Publish what the lab downloads on demand: Pyodide, NumPy and this package."""

import hashlib
import io
import zipfile

from costbook.pipeline import tools
from costbook.pipeline.paths import NODE_MODULES, ROOT, SITE, files_in, write

PYODIDE_FILES = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]


def package_archive() -> bytes:
    """costfn as a zip that Python can import. The same on every build."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as bundle:
        for path in files_in("src/costfn"):
            entry = zipfile.ZipInfo(path.relative_to(ROOT / "src").as_posix())
            bundle.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def publish() -> dict[str, dict[str, object]]:
    """Each file's address and size.

    A name changes with its content, so an open page is never handed another build's file.
    """
    files = {name: (NODE_MODULES / "pyodide" / name).read_bytes() for name in PYODIDE_FILES}
    files["numpy.zip"] = tools.download_browser_numpy().read_bytes()
    files["costfn.zip"] = package_archive()
    paths = {name: SITE / "pyodide" / _versioned(name, content) for name, content in files.items()}
    for name, path in paths.items():
        write(path, files[name])
    for outdated in set((SITE / "pyodide").iterdir()) - set(paths.values()):
        outdated.unlink()
    return {
        name: {"address": path.relative_to(SITE).as_posix(), "size": len(files[name])}
        for name, path in paths.items()
    }


def _versioned(name: str, content: bytes) -> str:
    stem, suffix = name.rsplit(".", 1)
    return f"{stem}-{hashlib.sha256(content).hexdigest()[:8]}.{suffix}"
