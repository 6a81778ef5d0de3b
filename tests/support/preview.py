"""Quarto's preview of a scratch copy, read as an author's browser would read it."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page

from support import chromium, scratch

PATIENCE = 300_000


@contextmanager
def opened(project: Path, address: str) -> Iterator[Page]:
    """A page of the preview. Nothing but the preview itself reloads it."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    process = scratch.quarto(project, "preview", "--no-browser", "--port", str(port))
    try:
        assert process.stdout
        log = ""
        while "Browse at" not in log:
            line = process.stdout.readline()
            assert line, log
            log += line
        threading.Thread(target=process.stdout.read, daemon=True).start()  # A full pipe stalls it.
        with chromium.launch() as browser:
            page = browser.new_page()
            page.set_default_timeout(PATIENCE)
            with page.expect_websocket():
                page.goto(f"http://127.0.0.1:{port}/{address}")
            time.sleep(1)  # The preview tells edits apart by the second.
            yield page
    finally:
        with suppress(psutil.NoSuchProcess):
            for running in [*psutil.Process(process.pid).children(recursive=True), process]:
                running.kill()
