"""Finish the pages that Quarto has just written, and record what the rest of the site needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from costbook.pipeline import figures, leftovers, links, maths, not_found, ojs, tools
from costbook.pipeline.leftovers import UNFINISHED
from costbook.pipeline.paths import SITE, write
from costbook.pipeline.settings import Settings
from costbook.pipeline.steps import STEPS
from costbook.pipeline.summary import summarise


@dataclass
class Finished:
    links: dict[str, list[str]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def finish(settings: Settings) -> Finished:
    """A page that is at fault is taken out of the site, and the rest are still finished."""
    result = Finished()

    @contextmanager
    def minding(path: Path) -> Iterator[None]:
        try:
            yield
        except SystemExit as stop:
            result.faults.append(f"{settings.sources[_address(path)]}: {stop}")
            leftovers.discard(path)

    soups, requests = {}, {}
    for path in leftovers.unfinished_pages():
        soups[path] = soup = BeautifulSoup(path.read_bytes(), "html.parser")
        with minding(path):
            requests[path] = {
                "formulas": maths.find(soup),
                "pictures": figures.find(soup, path),
                "ojs": ojs.find(soup, path),
            }
    # One call for all the pages: starting Node costs more than the work.
    pages = [(path.name, each) for path, each in requests.items()]
    for path, reply in zip(requests, tools.node("transform", {"pages": pages}), strict=True):
        with minding(path):
            _finish_page(soups[path], path, reply, settings)
            result.links[_address(path)] = links.find(soups[path])
    return result


def _finish_page(soup: BeautifulSoup, path: Path, reply: Any, settings: Settings) -> None:
    if "problem" in reply:
        raise SystemExit(reply["problem"])
    maths.replace(soup, reply["formulas"])
    figures.replace(soup, path, reply["pictures"])
    ojs.replace(soup, path, reply["ojs"])
    if _address(path) == not_found.ADDRESS and not not_found.known_root(settings.book):
        not_found.unpin_links(soup)
    for step in STEPS:
        step(soup, path)
    summarise(soup, path, reply["ojs"]["libraries"]).save()
    write(path, soup.encode().replace(UNFINISHED, UNFINISHED.replace(b"><", b"> <")))


def _address(path: Path) -> str:
    return path.relative_to(SITE).as_posix()
