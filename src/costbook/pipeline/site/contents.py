"""The list of contents, and the links to the previous and next pages."""

from html import escape
from itertools import groupby
from urllib.parse import quote

from costbook.pipeline.page.passages import FENCE
from costbook.pipeline.page.summary import Summary
from costbook.pipeline.paths import ROOT, SITE, write
from costbook.pipeline.site.outline import Entry, Outline


def publish_files(outline: Outline) -> None:
    """An `href` entry may name a handout or the like."""
    for entry in outline.entries:
        if entry.file:
            write(SITE / entry.file, (ROOT / entry.file).read_bytes())


def listing(current: Summary, outline: Outline, root: str) -> str:
    def anchor(entry: Entry, inside: str) -> str:
        address = entry.page.address if entry.page else quote(entry.file)
        here = ' aria-current="page"' if entry.page is current else ""
        return f'<a href="{root}{address}"{here}>{inside}</a>'

    def item(entry: Entry) -> str:
        page, details = entry.page, []
        if page:
            details += ["Draft"] * bool(outline.settings.draft_mode(outline.source(page)))
            details += [f"{page.minutes} min"] * bool(page.number)
            if tasks := page.tasks:
                details += [f'<span data-tasks="{" ".join(tasks)}">{len(tasks)} to try</span>']
        detail = f"<small>{' · '.join(details)}</small>" if details else ""
        number = f'<span class="number">{page.number if page else ""}</span>'
        inside = f'{number} <span class="name">{_name(entry)}</span> {detail}'
        return f"<li>{anchor(entry, inside)}{_sections(current) if page is current else ''}</li>"

    def group(entries: list[Entry]) -> str:
        html = ""
        for is_link, run in groupby(entries, lambda e: bool(e.page or e.file) and not e.is_part):
            lines = "".join(map(item if is_link else divider, run))
            html += f"<ul>{lines}</ul>" if is_link else lines
        return html

    def divider(entry: Entry) -> str:
        if not entry.is_part:
            return "<hr>"
        name = anchor(entry, _name(entry)) if entry.page else _name(entry)
        return (f"<p>{name}</p>" if name else "") + group(entry.children)

    return group(outline.contents)


def is_plain(outline: Outline) -> bool:
    """Whether it does without rules and part pages, which have styles of their own."""
    return not any(entry == Entry() or (entry.is_part and entry.page) for entry in outline.entries)


def turn(page: Summary, outline: Outline, root: str) -> str:
    chapters = outline.chapters
    if page not in chapters:
        return f'<a href="{root}index.html" rel="next">Go to the start of the book</a>'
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


def _sections(page: Summary) -> str:
    headings = [passage["blocks"][0] for passage in page.passages if passage.get("section")]
    names = {quote(each["id"]): escape(each["text"].replace(FENCE, "")) for each in headings}
    links = "".join(f'<li><a href="#{place}">{name}</a></li>' for place, name in names.items())
    return f'<ul class="sections">{links}</ul>' if links else ""


def _name(entry: Entry) -> str:
    if entry.text or not entry.page:
        return escape(entry.text)
    return "Start here" if entry.page.address == "index.html" else escape(entry.page.title)
