"""Find what leads nowhere in the pages just rendered, and name the source of each."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from costbook.pipeline.faults import MISSING_FROM_PDF
from costbook.pipeline.page import not_found
from costbook.pipeline.page.summary import Summary
from costbook.pipeline.paths import SITE, read_json
from costbook.pipeline.settings import Settings
from costbook.pipeline.site.outline import Outline

MEND = "Change or remove it."


def faults(outline: Outline, rendered: dict[str, list[str]]) -> list[str]:
    """`rendered` holds what page/targets.py found for each new page, by its address."""
    settings = outline.settings
    built = {page.address for page in outline.pages}
    awaited = {
        address
        for address, source in settings.sources.items()
        if address not in built and settings.draft_mode(source) != "gone"
    }
    found: dict[tuple[str, str], str] = {}
    for address, links in rendered.items():
        source = settings.sources[address]
        for link in links:
            label = link[1:] if link[0] == "@" else urlsplit(link).fragment or link
            if link[0] == "@" and awaited:
                print(f"{source}: {link} is in no chapter built so far. Render the whole book.")
            elif link[0] == "@":
                found[source, label] = f"{link} names nothing numbered in the book"
            elif problem := _problem(address, link, settings, awaited):
                found[source, label] = f"the link to {link} {problem}"
    for source, label, is_there in read_json(MISSING_FROM_PDF) if MISSING_FROM_PDF.exists() else []:
        absent = f"the PDF refers to #{label}, but doesn't contain it"
        unnumbered = f"@{label} has no number in the PDF, so only a link in words can lead to it"
        found.setdefault((source, label), unnumbered if is_there else absent)
    lines = [f"{source}: {problem}. {MEND}" for (source, _), problem in found.items()]
    return [*lines, *_repeated_ids(outline, set(rendered))]


def _problem(address: str, href: str, settings: Settings, awaited: set[str]) -> str | None:
    parts = urlsplit(href)
    path, anchor = unquote(parts.path), unquote(parts.fragment)
    path = re.sub(f"^{re.escape(not_found.known_root(settings.book) or '/')}", "/", path)
    target = posixpath.join("/", posixpath.dirname(address), path) if path else address
    target = posixpath.normpath(target).lstrip("/") or "index.html"
    file = PurePosixPath(target)
    page = str(file.with_suffix(".html"))
    if file.suffix == ".qmd":
        return "names a chapter that is not in the book"
    if page in awaited or target == f"{settings.book.get('output-file')}.pdf":
        return None  # A render of one chapter, or of the site alone, doesn't make these.
    if page in settings.sources and settings.draft_mode(settings.sources[page]) == "gone":
        return "leads to a draft"
    if not (SITE / target).exists():
        return "leads to nothing in the book"
    if target in settings.sources and re.fullmatch(r"[\w.:-]+", anchor):
        return None if anchor in _ids(target) else "names no place on that page"
    return None


@cache
def _ids(address: str) -> set[str]:
    text = (SITE / address).read_text(encoding="utf-8")
    return {"top", *re.findall(r'\s(?:id|name)="([^"]+)"', text)}


def _repeated_ids(outline: Outline, rendered: set[str]) -> Iterator[str]:
    owners: dict[str, Summary] = {}
    for page in outline.pages:
        for task in page.tasks:
            first = owners.setdefault(task, page)
            if first is not page and rendered & {first.address, page.address}:
                yield (
                    f"{outline.source(page)}: #{task} is also in {outline.source(first)}; every id "
                    "must be unique. If you moved it, render both chapters."
                )
