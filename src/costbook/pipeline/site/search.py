"""Publish the search index: the passages of every chapter that the contents list."""

from costbook.pipeline.paths import SITE, write_json
from costbook.pipeline.site.outline import Outline


def publish(outline: Outline) -> None:
    pages = [
        {"address": page.address, "heading": page.heading, "passages": page.passages}
        for page in outline.chapters
    ]
    write_json(SITE / "search-index.json", pages)
    # Quarto's own index holds the answers, and nothing reads it.
    (SITE / "search.json").unlink(missing_ok=True)
