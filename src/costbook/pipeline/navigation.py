"""Fill each page's slots with what depends on the whole book.

Every page is refilled on every render, so a change to one chapter never leaves another stale.
"""

import json
import os
import re
from html import escape
from urllib.parse import quote, urlsplit

from costbook.pipeline import review
from costbook.pipeline.bundle import Assets
from costbook.pipeline.outline import Outline
from costbook.pipeline.paths import ROOT, SITE, write
from costbook.pipeline.summary import Summary

SLOT = re.compile(r"<!--slot:(\w+)-->.*?<!--/slot:\1-->", re.S)


def fill_slots(outline: Outline, assets: Assets) -> None:
    for page in outline.pages:
        _fill_page(page, outline, assets)


def _fill_page(page: Summary, outline: Outline, assets: Assets) -> None:
    root = "../" * page.address.count("/") or "./"
    if page is outline.not_found and (address := outline.settings.get("site-url")):
        # A host shows this page at any depth, so relative links won't do.
        root = urlsplit(address).path.rstrip("/") + "/"
    text = (SITE / page.address).read_text(encoding="utf-8")
    has_maths = bool(page.glyphs) or "<!--slot:questions-->" in text
    fillers = {
        "head": lambda: _head(page, outline, assets, root, has_maths),
        "brand": lambda: _link(root + "index.html", outline.settings["title"], 'class="brand"'),
        "contents": lambda: _contents(page, outline, root),
        "eyebrow": lambda: f"Chapter {page.number} · {page.minutes} min" if page.number else "",
        "turn": lambda: _turn(page, outline, root),
        "questions": lambda: review.question_bank(outline, root),
        "progress": lambda: review.summary_table(outline, root),
    }
    filled = SLOT.sub(lambda m: f"<!--slot:{m[1]}-->{fillers[m[1]]()}<!--/slot:{m[1]}-->", text)
    path, source = SITE / page.address, (ROOT / page.address).with_suffix(".qmd")
    rendered = path.stat().st_mtime
    write(path, filled)
    if source.exists() and rendered < source.stat().st_mtime:
        os.utime(path, (rendered, rendered))  # The preview must still see that it is out of date.


def _link(address: str, text: str, attributes: str = "") -> str:
    return f'<a href="{escape(address)}" {attributes}>{escape(text)}</a>'


def _head(page: Summary, outline: Outline, assets: Assets, root: str, has_maths: bool) -> str:
    book = outline.settings["title"]
    title = escape(book if page.title == book else f"{page.title} · {book}")
    description = escape(page.description or outline.settings["subtitle"])
    icon = quote((ROOT / "assets/favicon.svg").read_text(encoding="utf-8").strip(), " /=:")
    sheets = ["site", *["maths"] * has_maths, *page.extras]
    modules = {name: root + assets.entries[name] for name in ["toolkit", *page.libraries]}
    needs = {
        "root": root,
        "main": assets.entries["page"],
        "modules": [*[assets.entries["toolkit"]] * page.live, *assets.preloads],
        "fonts": assets.fonts,
    }
    tags = [
        f"<title>{title}</title>",
        f'<meta name="description" content="{description}">',
        f'<meta property="og:title" content="{title}">',
        f'<meta property="og:description" content="{description}">',
        f'<link rel="icon" href="data:image/svg+xml,{icon}">',
        f'<script type="importmap">{json.dumps({"imports": modules})}</script>',
        f"<script data-needs='{json.dumps(needs)}'>{assets.early}</script>",
        *(f'<link rel="stylesheet" href="{root}{assets.entries[name]}">' for name in sheets),
    ]
    return "\n".join(tags)


def _contents(current: Summary, outline: Outline, root: str) -> str:
    def item(page: Summary) -> str:
        here = ' aria-current="page"' if page is current else ""
        detail = f"{page.minutes} min" if page.number else ""
        if tasks := page.tasks:
            detail += f' · <span data-tasks="{" ".join(tasks)}">{len(tasks)} to try</span>'
        title = "Start here" if page.address == "index.html" else escape(page.title)
        return (
            f'<li><a href="{root}{page.address}"{here}><span class="number">{page.number}</span> '
            f'<span class="name">{title}</span> {f"<small>{detail}</small>" if detail else ""}'
            "</a></li>"
        )

    return "".join(
        f"{f'<p>{escape(part)}</p>' if part else ''}<ul>{''.join(map(item, pages))}</ul>"
        for part, pages in outline.parts
    )


def _turn(page: Summary, outline: Outline, root: str) -> str:
    chapters = outline.chapters
    if page not in chapters:
        return _link(root + "index.html", "Go to the start of the book", 'rel="next"')
    position = chapters.index(page)
    return "".join(
        f'<a href="{root}{chapters[index].address}" rel="{relation}"><small>{word}</small> '
        f"{escape(chapters[index].title)}</a>"
        for index, relation, word in (
            (position - 1, "prev", "Previous"),
            (position + 1, "next", "Next"),
        )
        if 0 <= index < len(chapters)
    )
