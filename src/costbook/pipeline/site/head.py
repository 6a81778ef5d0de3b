"""The part of a page's head that depends on the whole book."""

import json
from html import escape

from costbook.pipeline.page import not_found
from costbook.pipeline.page.summary import Summary
from costbook.pipeline.settings import as_list
from costbook.pipeline.site import branding, contents
from costbook.pipeline.site.bundle import Assets
from costbook.pipeline.site.outline import Outline


def tags(page: Summary, outline: Outline, assets: Assets, root: str, is_review: bool) -> str:
    book = outline.settings.book
    has_maths = bool(page.glyphs) or is_review
    sheets = ["site", *["maths"] * has_maths, *["review_css"] * is_review, *page.extras]
    sheets += ["lab"] * bool(page.exercises) + ["five-steps"] * ("fiveSteps" in page.toolkit)
    if book["sidebar"].get("logo") or not contents.is_plain(outline):
        sheets.append("options")
    modules = {name: assets.entries[name] for name in page.libraries}
    if page.toolkit:
        modules["toolkit"] = assets.toolkits[page.address]
    imports = {name: root + address for name, address in modules.items()}
    needs = {
        "root": root,
        "main": assets.entries["page"],
        "modules": [*([modules["toolkit"]] if page.live else []), *assets.preloads],
        "fonts": assets.fonts,
    }
    is_adrift = page.address == not_found.ADDRESS and not not_found.known_root(book)
    return "\n".join(
        [
            *([not_found.root_finder(assets.entries["site"])] if is_adrift else []),
            *_about(page, outline),
            f'<link rel="icon" href="{branding.favicon(book, root)}">',
            f'<script type="importmap">{json.dumps({"imports": imports})}</script>',
            f"<script data-needs='{json.dumps(needs)}'>{assets.early}</script>",
            *(
                f'<link rel="stylesheet" href="{root}{assets.entries[name]}">'
                for name in dict.fromkeys(sheets)
            ),
        ]
    )


def _about(page: Summary, outline: Outline) -> list[str]:
    book = outline.settings.book
    title = escape(page.title if page.title == book["title"] else f"{page.title} · {book['title']}")
    description = escape(page.description or book.get("description") or book.get("subtitle", ""))
    authors = [each for each in as_list(book.get("author")) if isinstance(each, str)]
    is_listed = outline.settings.is_listed(outline.source(page))
    return [
        f"<title>{title}</title>",
        f'<meta name="description" content="{description}">',
        f'<meta property="og:title" content="{title}">',
        f'<meta property="og:description" content="{description}">',
        *(f'<meta name="author" content="{escape(name)}">' for name in authors),
        *([] if is_listed else ['<meta name="robots" content="noindex">']),
    ]
