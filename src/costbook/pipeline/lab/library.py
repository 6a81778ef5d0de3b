"""Split NumPy and the standard library into what a verdict needs, and the rest."""

import base64
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from costbook.pipeline import tools
from costbook.pipeline.lab.archives import Files, unzipped
from costbook.pipeline.paths import NODE_MODULES, SITE

STANDARD_LIBRARY = NODE_MODULES / "pyodide/python_stdlib.zip"
SCRIPTS = Path(__file__).with_name("pyodide")
# Paths start from the standard library's folder.
ADD_ONS = "site-packages/"
MODULE = (".py", ".so")
NUMPYS_TESTS = r"/tests/|/conftest\.py|_tests\."


def exercises() -> list[dict[str, str]]:
    """Those on the pages that have been rendered."""
    pages = {path: path.read_bytes() for path in sorted(SITE.rglob("*.html"))}
    return [
        {name: str(tag[f"data-{name}"]) for name in ("function", "checker", "starter")}
        | {"solution": "\n".join(code.get_text() for code in tag.select(".solution code.python"))}
        | {"id": str(tag["id"]), "page": path.relative_to(SITE).as_posix()}
        for path, page in pages.items()
        if b"data-checker=" in page
        for tag in BeautifulSoup(page, "html.parser").select(".exercise[data-checker]")
    ]


def rehearse(exercises: list[dict[str, str]], package: bytes) -> Files:
    """As JSON: the `modules` that verdicts import, and the `faults`, each with its page."""
    wheel = tools.download_browser_numpy().read_bytes()
    found = _run("rehearsal", exercises, [wheel, package])
    found["modules"] = [name for name in found["modules"] if name.split(".")[0] != "costfn"]
    return {name: json.dumps(value).encode() for name, value in found.items()}


def split(needed: list[str]) -> dict[str, Files]:
    files = _library()
    first = {
        path: content
        for path, content in files.items()
        if path.endswith(MODULE) and _module_name(path) in needed
    }
    rest = {path: content for path, content in files.items() if path not in first}
    first = _compiled(first)
    numpy = {path: content for path, content in first.items() if path.startswith(ADD_ONS)}
    standard = {path: content for path, content in first.items() if path not in numpy}
    deferred = "\n".join(_module_name(path) for path in rest if path.endswith(MODULE))
    return {
        "python_stdlib.tar": standard | {"deferred.txt": deferred.encode()},
        "numpy.tar": numpy,
        "rest.tar": rest,
    }


def numpy_licences() -> bytes:
    wheel = unzipped(tools.download_browser_numpy())
    texts = (f"{path}\n\n".encode() + text for path, text in wheel.items() if "/licenses/" in path)
    return (b"\n\n" + b"=" * 72 + b"\n\n").join(texts)


def _library() -> Files:
    """Without NumPy's tests, and without what only a compiler or a type checker reads."""
    return unzipped(STANDARD_LIBRARY) | {
        ADD_ONS + path: content
        for path, content in unzipped(tools.download_browser_numpy()).items()
        if path.endswith((*MODULE, "/METADATA")) and not re.search(NUMPYS_TESTS, path)
    }


def _module_name(path: str) -> str:
    return path.removeprefix(ADD_ONS).split(".")[0].removesuffix("/__init__").replace("/", ".")


def _compiled(files: Files) -> Files:
    sources = {path: text.decode() for path, text in files.items() if path.endswith(".py")}
    return {path: content for path, content in files.items() if path not in sources} | {
        f"{path}c": base64.b64decode(code) for path, code in _run("bytecode", sources).items()
    }


def _run(script: str, given: object, archives: Sequence[bytes] = ()) -> Any:
    encoded = [base64.b64encode(archive).decode() for archive in archives]
    request = {"script": str(SCRIPTS / f"{script}.py"), "archives": encoded, "given": given}
    return tools.node("pyodide", request)
