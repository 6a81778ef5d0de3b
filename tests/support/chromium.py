"""Find Chrome or Chromium, or fetch one, and start it cut off from other hosts."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]


def _installed() -> str | None:
    if setting := os.environ.get("CHROME_BIN"):
        return shutil.which(setting) or sys.exit(f"CHROME_BIN is {setting}, which can't be run.")
    return next(filter(None, map(shutil.which, NAMES)), None)


def executable() -> str | None:
    """None means Playwright's own download."""
    if not _installed():
        if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
            subprocess.run(["apt-get", "update", "-qq"], check=True)
            subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
        else:
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return _installed()


@contextmanager
def launch() -> Iterator[Browser]:
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    path = executable()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=[only_loopback, "--disable-quic"]
        )
        yield browser
        browser.close()
