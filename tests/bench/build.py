"""Full renders and the preview, in a copy of the project."""

import socket
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

import psutil

from bench.tables import show
from support import scratch

CHAPTER = "chapters/one-parameter"


def render(project: Path, *arguments: str, **settings: str) -> float:
    start = time.perf_counter()
    process = scratch.quarto(project, "render", *arguments, **settings)
    log = process.communicate()[0]
    if process.returncode:
        sys.exit(log)
    return time.perf_counter() - start


def site_in(folder: Path, **settings: str) -> Path:
    render(scratch.copy_project(folder), "--to", "html", **settings)
    return folder / "_site"


def contents(site: Path) -> dict[Path, bytes]:
    return {p: p.read_bytes() for p in site.rglob("*") if p.is_file() and p.suffix != ".pdf"}


def wait_for(address: str, words: str) -> None:
    """Wait until the finished page is there, with these words in it."""
    deadline = time.monotonic() + 300
    while time.monotonic() < deadline:
        with suppress(OSError), urlopen(address) as response:
            page = response.read().decode()
            if words in page and "<title>" in page:
                return
        time.sleep(0.1)
    sys.exit(f"The preview never showed “{words}”.")


def preview_delay(project: Path) -> float:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    process = scratch.quarto(project, "preview", "--no-browser", "--port", str(port))
    source = project / f"{CHAPTER}.qmd"
    try:
        assert process.stdout
        next(line for line in process.stdout if "Browse at" in line)
        address = f"http://127.0.0.1:{port}/{CHAPTER}.html"
        wait_for(address, "Hold b still")
        time.sleep(2)
        start = time.perf_counter()
        source.write_bytes(source.read_bytes().replace(b"Hold b still", b"Hold b quite still"))
        # Asking the server any earlier would make it render the page a second time.
        output = project / "_site" / f"{CHAPTER}.html"
        wait_for(output.as_uri(), "Hold b quite still")
        wait_for(address, "Hold b quite still")
        return time.perf_counter() - start
    finally:
        for running in [*psutil.Process(process.pid).children(recursive=True), process]:
            running.kill()


def report(folder: Path) -> None:
    project = scratch.copy_project(folder)
    cold = render(project)
    first = contents(project / "_site")
    warm = render(project)
    same = contents(project / "_site") == first
    preview = preview_delay(project)
    rows = [
        ["Cold full render (site, PDF and notebook)", f"{cold:.1f} s"],
        ["Warm full render", f"{warm:.1f} s"],
        [
            "Preview after a prose edit",
            f"{preview:.1f} s, {warm / preview:.1f}× sooner (must reach 5×)",
        ],
        ["Two builds are identical, the PDF aside", "yes" if same else "NO"],
    ]
    show(["Build", "Result"], rows)
