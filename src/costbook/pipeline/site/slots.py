"""Fill each page's slots with what depends on the whole book.

Every page is refilled on every render, so its contents and links follow a change to any chapter.
"""

import os
import re

from costbook.pipeline.page import not_found
from costbook.pipeline.page.summary import Summary
from costbook.pipeline.paths import ROOT, SITE, write
from costbook.pipeline.site import branding, contents, head, review
from costbook.pipeline.site.bundle import Assets
from costbook.pipeline.site.outline import Outline

SLOT = re.compile(r"<!--slot:(\w+)-->.*?<!--/slot:\1-->", re.S)


def fill(outline: Outline, assets: Assets) -> None:
    branding.publish_pictures(outline.settings.book)
    contents.publish_files(outline)
    for page in outline.pages:
        _fill_page(page, outline, assets)


def _fill_page(page: Summary, outline: Outline, assets: Assets) -> None:
    book, path, source = outline.settings.book, SITE / page.address, ROOT / outline.source(page)
    root = "../" * page.address.count("/") or "./"
    if page.address == not_found.ADDRESS:
        root = not_found.known_root(book) or root
    text = path.read_text(encoding="utf-8")
    is_review = "<!--slot:questions-->" in text
    fillers = {
        "head": lambda: head.tags(page, outline, assets, root, is_review),
        "brand": lambda: branding.brand(book, root),
        "contents": lambda: contents.listing(page, outline, root),
        "eyebrow": lambda: _eyebrow(page, outline),
        "turn": lambda: contents.turn(page, outline, root),
        "repository": lambda: _repository(page, outline),
        "questions": lambda: review.question_bank(outline, root),
        "progress": lambda: review.summary_table(outline, root),
        "chapters": lambda: review.chapter_choices(outline),
    }
    filled = SLOT.sub(lambda m: f"<!--slot:{m[1]}-->{fillers[m[1]]()}<!--/slot:{m[1]}-->", text)
    rendered = path.stat().st_mtime
    write(path, filled)
    if rendered < source.stat().st_mtime:
        os.utime(path, (rendered, rendered))  # The preview must still see that it is out of date.


def _eyebrow(page: Summary, outline: Outline) -> str:
    words = ["Draft"] if outline.settings.draft_mode(outline.source(page)) else []
    if page.number:
        kind = "Appendix" if page.number.isalpha() else "Chapter"
        words += [f"{kind} {page.number}", f"{page.minutes} min"]
    return " · ".join(words)


def _repository(page: Summary, outline: Outline) -> str:
    settings, source = outline.settings, outline.source(page)
    if settings.of_page(source, "repo-actions") is False:
        return ""
    return branding.repository_links(settings.book, source)
