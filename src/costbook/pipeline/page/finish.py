"""Finish the pages that Quarto has just written, and record what the rest of the site needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from costbook.pipeline import quarto, tools
from costbook.pipeline.faults import SLIPS, PageFault
from costbook.pipeline.page import figures, leftovers, maths, not_found, ojs, targets
from costbook.pipeline.page.leftovers import UNFINISHED
from costbook.pipeline.page.steps import STEPS
from costbook.pipeline.page.summary import summarise
from costbook.pipeline.paths import SITE, read_json, write
from costbook.pipeline.settings import Settings


@dataclass
class Finished:
    links: dict[str, list[str]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


class Draft:
    """A page as Quarto wrote it, with what it asks of node/transform.js."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.soup = BeautifulSoup(path.read_bytes(), "html.parser")
        quarto.check_markup(self.soup)
        self.request: dict[str, object] = {
            "formulas": maths.find(self.soup),
            "pictures": figures.find(self.soup, path),
            "ojs": ojs.find(self.soup, path),
        }


def new_pages(settings: Settings) -> Finished:
    """A page that is at fault is taken out of the site, and the rest are still finished."""
    result = Finished()

    @contextmanager
    def minding(path: Path) -> Iterator[None]:
        try:
            yield
        except PageFault as fault:
            result.faults.append(f"{settings.sources[_address(path)]}: {fault}")
            leftovers.discard(path)

    slips = read_json(SLIPS) if SLIPS.exists() else {}
    drafts = []
    for path in leftovers.unfinished_pages():
        with minding(path):
            if slip := slips.get(settings.sources[_address(path)]):
                raise PageFault(slip)
            drafts.append(Draft(path))
    # One call for all the pages: starting Node costs more than the work.
    pages = [(draft.path.name, draft.request) for draft in drafts]
    for draft, reply in zip(drafts, tools.node("transform", {"pages": pages}), strict=True):
        with minding(draft.path):
            _finish_page(draft.soup, draft.path, reply, settings)
            result.links[_address(draft.path)] = targets.find(draft.soup)
    return result


def _finish_page(
    soup: BeautifulSoup, path: Path, reply: dict[str, Any], settings: Settings
) -> None:
    if "problem" in reply:
        raise PageFault(reply["problem"])
    figures.remove_files(soup, path)
    maths.replace(soup, reply["formulas"])
    figures.replace(soup, reply["pictures"])
    ojs.replace(soup, path, reply["ojs"])
    if _address(path) == not_found.ADDRESS and not not_found.known_root(settings.book):
        not_found.unpin_links(soup)
    for step in STEPS:
        step(soup, path)
    summarise(soup, path, reply["ojs"]["libraries"], reply["ojs"]["calls"]).save()
    write(path, soup.encode().replace(UNFINISHED, b""))


def _address(path: Path) -> str:
    return path.relative_to(SITE).as_posix()
