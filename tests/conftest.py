import pytest
from hypothesis import settings
from playwright.sync_api import expect

from support import chromium

expect.set_options(timeout=20_000)  # Another test may be rendering a book on the same cores.

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    """Before the workers start, since two installs at once would trip over each other."""
    chromium.executable()
