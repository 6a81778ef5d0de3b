"""What was released, and how much of it this copy of the book still has.

A teacher may remove a chapter. Everything that opens one calls `require`, so no test needs a mark.
"""

import tomllib
from functools import cache
from pathlib import PurePosixPath
from urllib.parse import urlsplit

import pytest

from costbook.pipeline.paths import ROOT
from costbook.pipeline.settings import SAVED, Settings

_RELEASE = tomllib.loads((ROOT / "tests/fixtures/released.toml").read_text(encoding="utf-8"))
DATA = _RELEASE["data"]
TASKS = _RELEASE["pages"]
HOME_OF = {task: page for page, tasks in TASKS.items() for task in tasks}


@cache
def absent():
    """By the settings of the last render, so a page that the build has lost is not excused."""
    if not SAVED.exists():
        return {page for page in TASKS if not (ROOT / page).exists()}
    settings = Settings.of_this_render()
    return TASKS.keys() - filter(settings.is_listed, settings.front_matter)


def page_at(address):
    """The released page that a source path, an address or a URL names, if any."""
    path = PurePosixPath(urlsplit(address).path)
    return next((page for page in TASKS if path.match(page.replace(".qmd", ".*"))), None)


def require(address):
    """Skip the test if this is a released page that has been removed. A typo goes on to fail."""
    if (page := page_at(address)) in absent():
        pytest.skip(f"{page} is not in this book", allow_module_level=True)
    return address


def require_all():
    """For a test of the book as a whole, such as the order of its search results."""
    for page in TASKS:
        require(page)


def requiring(go_to):
    """A browser's way to open an address, with `require` in front of it."""
    return lambda address, **options: go_to(require(address), **options)


def source(path):
    return (ROOT / require(path)).read_text(encoding="utf-8")
