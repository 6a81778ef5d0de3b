"""Finish the pages that Quarto has just written, and record what the rest of the site needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from costbook.pipeline import figures, leftovers, links, maths, not_found, ojs, tools
from costbook.pipeline.kept_pages import KeptPage, key_of
from costbook.pipeline.leftovers import UNFINISHED
from costbook.pipeline.paths import SITE, write
from costbook.pipeline.settings import Settings
from costbook.pipeline.steps import STEPS
from costbook.pipeline.summary import Summary, summarise


@dataclass
class Finished:
    links: dict[str, list[str]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


class Draft:
    """A page as Quarto wrote it, with what it asks of node/transform.js."""

    def __init__(self, path: Path, settings: Settings) -> None:
        self.path = path
        self.soup = BeautifulSoup(path.read_bytes(), "html.parser")
        self.request: dict[str, object] = {
            "formulas": maths.find(self.soup),
            "pictures": figures.find(self.soup, path),
            "ojs": ojs.find(self.soup, path),
        }
        self.reply: dict[str, Any] = {}
        self.key = key_of(self.soup, path, self.request, settings)
        self.kept = KeptPage.load(path, self.key)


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

    drafts = []
    for path in leftovers.unfinished_pages():
        with minding(path):
            drafts.append(Draft(path, settings))
    _transform(drafts)
    outdated = [
        draft for draft in drafts if draft.kept and draft.kept.ojs != draft.reply.get("ojs")
    ]
    for draft in outdated:
        draft.kept = None
    _transform(outdated)
    for draft in drafts:
        with minding(draft.path):
            figures.remove_files(draft.soup, draft.path)
            page = draft.kept or _finish_page(draft, settings)
            Summary(**page.summary).save()
            write(draft.path, page.html)
            result.links[_address(draft.path)] = page.links
    return result


def _transform(drafts: list[Draft]) -> None:
    """One call for all the pages: starting Node costs more than the work."""
    if drafts:
        only_ojs: dict[str, object] = {"formulas": [], "pictures": []}
        pages = [
            (each.path.name, each.request | (only_ojs if each.kept else {})) for each in drafts
        ]
        for draft, reply in zip(drafts, tools.node("transform", {"pages": pages}), strict=True):
            draft.reply = reply


def _finish_page(draft: Draft, settings: Settings) -> KeptPage:
    soup, path, reply = draft.soup, draft.path, draft.reply
    if "problem" in reply:
        raise SystemExit(reply["problem"])
    maths.replace(soup, reply["formulas"])
    figures.replace(soup, reply["pictures"])
    ojs.replace(soup, path, reply["ojs"])
    if _address(path) == not_found.ADDRESS and not not_found.known_root(settings.book):
        not_found.unpin_links(soup)
    for step in STEPS:
        step(soup, path)
    summary = asdict(summarise(soup, path, reply["ojs"]["libraries"]))
    html = soup.encode().replace(UNFINISHED, UNFINISHED.replace(b"><", b"> <")).decode()
    page = KeptPage(draft.key, reply["ojs"], html, summary, links.find(soup))
    page.save(path)
    return page


def _address(path: Path) -> str:
    return path.relative_to(SITE).as_posix()
