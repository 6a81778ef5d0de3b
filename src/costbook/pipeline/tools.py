"""Programs that the build calls, and the downloads that it needs."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from costbook.pipeline.paths import CACHE, NODE_MODULES, ROOT, write

# The platform and Python version must match the pyodide release in package.json.
BROWSER_NUMPY = "2.6.0"
BROWSER_PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]


def call(program: str, *arguments: str | Path, stdin: bytes | None = None) -> bytes:
    found = shutil.which(program)
    if found is None:
        sys.exit(f'{program} is needed but is not on PATH. "python run.py site" installs it.')
    done = subprocess.run(
        [found, *arguments], cwd=ROOT, input=stdin, stdout=subprocess.PIPE, check=False
    )
    if done.returncode:
        sys.exit(f"Stopped: {Path(program).name} {' '.join(map(str, arguments))} failed.")
    return done.stdout


def node(script: str, request: Any) -> Any:
    """Run a script from node/, with JSON in and out."""
    program = Path(__file__).with_name("node") / f"{script}.js"
    return json.loads(call("node", program, stdin=json.dumps(request).encode()))


def install_npm_packages() -> None:
    pins = b"".join((ROOT / name).read_bytes() for name in ("package.json", "package-lock.json"))
    stamp = NODE_MODULES / ".installed"
    if not stamp.exists() or stamp.read_bytes() != pins:
        call("npm", "ci", "--ignore-scripts", "--loglevel=error")
        write(stamp, pins)


def download_browser_numpy() -> Path:
    folder = CACHE / f"numpy-{BROWSER_NUMPY}-{BROWSER_PLATFORM[1]}"
    if not any(folder.glob("*.whl")):
        options = ["--quiet", "--no-deps", "--only-binary", ":all:", *BROWSER_PLATFORM]
        call(
            sys.executable,
            "-m",
            "pip",
            "download",
            f"numpy=={BROWSER_NUMPY}",
            *options,
            "-d",
            folder,
        )
    return next(folder.glob("*.whl"))
