from pathlib import Path

import pytest

from support import chromium, measures, released, server
from support.built import PAGES, built_file

HERE = Path(__file__).parent
# With no site, test_built.py says so once for all of these.
collect_ignore = [] if PAGES else list({*HERE.glob("test_*.py")} - {HERE / "test_built.py"})


@pytest.fixture(scope="session")
def site():
    with server.serve(built_file("")) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with chromium.launch() as running:
        yield running


@pytest.fixture
def visit(browser, site):
    """Open a page. The test fails on any console error, failed request or call to another host."""
    contexts, faults = [], []

    def open_page(address, *, context=None, script=None, wait=True, strict=True, **options):
        if context is None:
            context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options)
            context.set_default_timeout(15_000)
            contexts.append(context)
        page = context.new_page()
        page.goto = released.requiring(page.goto)
        home = site.removesuffix("book/")
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "request", lambda r: home in r.url or r.url[:5] in "data:file:" or faults.append(r.url)
        )
        if strict:
            page.on("console", lambda m: m.type == "error" and faults.append(m.text))
            page.on("response", lambda r: r.ok or faults.append(f"{r.status} {r.url}"))
        if script:
            page.add_init_script(script)
        page.goto(address if "://" in address or address == "about:blank" else site + address)
        if wait:
            measures.wait_until_ready(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
