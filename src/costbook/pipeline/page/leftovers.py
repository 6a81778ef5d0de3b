"""Clear away what earlier renders left: half-made pages, and pages that have left the book."""

import re
import shutil
from pathlib import Path
from urllib.parse import unquote

from costbook.pipeline.page.summary import forget
from costbook.pipeline.paths import ROOT, SITE, write
from costbook.pipeline.settings import Settings

OURS = b"<!--slot:head-->"
# The template has this, and finishing a page takes it out.
UNFINISHED = b"<!--unfinished-->"
# Quarto's preview stops if a page that it has just rendered is missing.
IN_PLACE_OF_DRAFT = (
    b'<!DOCTYPE html><html lang="en"><meta name="robots" content="noindex">'
    b"<title>Draft</title><p>This page is a draft, and is not published."
)


def unfinished_pages() -> list[Path]:
    return [path for path in sorted(SITE.rglob("*.html")) if UNFINISHED in path.read_bytes()]


def discard(page: Path) -> None:
    """Take a page out of the site, with its notebook and its cells' pictures."""
    page.unlink()
    forget(page.relative_to(SITE).as_posix())
    page.with_suffix(".ipynb").unlink(missing_ok=True)
    shutil.rmtree(page.with_name(f"{page.stem}_files"), ignore_errors=True)


def discard_unfinished(settings: Settings) -> None:
    for page in unfinished_pages():
        discard(page)
    # Quarto writes a page beside its source first, and would publish one that a link names.
    for folder in {(ROOT / source).parent for source in settings.front_matter}:
        for page in folder.glob("*.html"):
            if UNFINISHED in page.read_bytes():
                page.unlink()


def discard_unpublished(settings: Settings) -> None:
    for page in sorted(SITE.rglob("*.html")):
        source = settings.sources.get(page.relative_to(SITE).as_posix())
        content = page.read_bytes()
        if source and settings.draft_mode(source) == "gone":
            if content != IN_PLACE_OF_DRAFT:
                print(f"{source} is a draft, so it is left out. To read it: draft-mode: unlinked")
                discard(page)
                write(page, IN_PLACE_OF_DRAFT)
        elif not source and (OURS in content or content == IN_PLACE_OF_DRAFT):
            discard(page)
    if (sitemap := SITE / "sitemap.xml").exists() and "site-url" in settings.book:
        write(sitemap, _listed_only(sitemap.read_text(encoding="utf-8"), settings))


def _listed_only(sitemap: str, settings: Settings) -> str:
    def keep(entry: re.Match[str]) -> str:
        address = unquote(entry[1]).removeprefix(settings.book["site-url"]).lstrip("/")
        source = settings.sources.get(address)
        is_listed = settings.is_listed(source) if source else (SITE / address).exists()
        return entry[0] if is_listed else ""

    return re.sub(r"\s*<url>\s*<loc>(.*?)</loc>.*?</url>", keep, sitemap, flags=re.S)
