import shutil
from contextlib import contextmanager
from functools import partial

import pytest

from costbook.pipeline.paths import ROOT
from support import chromium, scratch, server

HOME = "# Start {.unnumbered}\n\nSee @thm-min, @eq-cost, @fig-two-2 and @tip-xref.\n"


@pytest.fixture(scope="session")
def features(tmp_path_factory):
    """A project whose one chapter uses every feature, rendered in both formats."""
    folder = tmp_path_factory.mktemp("features") / "book"
    chapters = ["index.qmd", "chapters/features.qmd"]
    scratch.tiny_book(folder, {"index.qmd": HOME}, chapters=chapters)
    shutil.copytree(ROOT / "tests/fixtures/features", folder / "chapters", dirs_exist_ok=True)
    with (folder / "_quarto.yml").open("a", encoding="utf-8") as settings:
        settings.write("bibliography: chapters/refs.bib\n")
    # Keep the page as Quarto wrote it, before the build finishes it.
    finisher = folder / "src/costbook/pipeline/after_render.py"
    keep = 'import shutil; shutil.copy("_site/chapters/features.html", "unfinished.txt")\n'
    finisher.write_text(keep + finisher.read_text("utf-8"), "utf-8")
    status, log = scratch.render(folder)
    assert status == 0, log
    return folder


@pytest.fixture(scope="session")
def teachers_book(tmp_path_factory):
    """The chapters in fixtures/teacher, in both formats. What the render said is in log.txt."""
    own = ROOT / "tests/fixtures/teacher"
    chapters = ["index.qmd", *(f"chapters/{file.name}" for file in sorted(own.glob("[!_]*.qmd")))]
    folder = tmp_path_factory.mktemp("teacher") / "book"
    scratch.tiny_book(folder, {"index.qmd": "# Start {.unnumbered}"}, chapters=chapters)
    shutil.copytree(own, folder / "chapters", dirs_exist_ok=True)
    status, log = scratch.render(folder)
    assert status == 0, log
    (folder / "log.txt").write_text(log, "utf-8")
    return folder


@contextmanager
def opener(book):
    """The browser can reach no other host, so a call to one is among the page's `faults`."""
    with server.serve(book / "_site") as site, chromium.launch() as browser:

        def open_chapter(address, **options):
            page = browser.new_page(**options)
            page.faults = []
            page.on("pageerror", lambda error: page.faults.append(error.message))
            page.on("requestfailed", lambda request: page.faults.append(request.url))
            page.on("response", lambda reply: reply.ok or page.faults.append(reply.url))
            page.goto(site + address, wait_until="networkidle")
            return page

        yield open_chapter


@pytest.fixture(scope="module")
def open_features(features):
    with opener(features) as open_chapter:
        yield partial(open_chapter, "chapters/features.html")


@pytest.fixture(scope="module")
def open_teachers(teachers_book):
    with opener(teachers_book) as open_chapter:
        yield open_chapter
