"""Stop, before anything is rendered, at a setting that the book's own templates would ignore."""

import re
from collections.abc import Iterator
from typing import Any

from costbook.pipeline.paths import ROOT
from costbook.pipeline.settings import Settings, as_list
from costbook.pipeline.site.branding import pictures

USE_CSS = "Remove it, and style the site with `css` or src/costfn/data/palette.json."
USE_TEXT = "Remove it, and put what it says in the page's text."
USE_FOOTER = "Remove it. Links and notices can go in `page-footer`."
REMOVE = "Remove it."

# Under `book`, anything else is refused.
BOOK = """title subtitle author description output-file chapters appendices references render
    site-url site-path repo-url repo-actions repo-branch repo-subdir repo-link-target repo-link-rel
    issue-url favicon logo logo-alt logo-href sidebar page-footer page-navigation drafts draft-mode
    """
# Elsewhere a name may be the author's own, so Quarto's are listed, with what to do about each.
FORMAT = {
    USE_CSS: """brand mainfont monofont fontsize linestretch fontcolor linkcolor backgroundcolor
        monobackgroundcolor max-width margin margin-left margin-right margin-top margin-bottom grid
        page-layout body-classes title-block-style title-block-banner title-block-banner-color
        code-block-bg code-block-border-left highlight-style syntax-highlighting smooth-scroll""",
    USE_TEXT: """subtitle author date date-modified abstract doi categories keywords citation
        license copyright funding about listing""",
    USE_FOOTER: "navbar sidebar announcement other-links code-links format-links notebook-links",
    REMOVE: """comments lightbox code-tools code-link anchor-sections citations-hover axe dir logo
        footnotes-hover crossrefs-hover link-external-icon link-external-newwindow toc-expand image
        embed-resources self-contained pagetitle title-prefix output-file back-to-top-navigation
        google-analytics number-offset repo-url page-footer favicon""",
}
ADVICE = {name: advice for advice, names in FORMAT.items() for name in names.split()}
BOOK_ADVICE = {
    "search": "Set it to false: the book has a search of its own.",
    "downloads": "Remove it. The first page links to the PDF.",
    "cover-image": "Remove it, and put the image in index.qmd.",
} | dict.fromkeys(["sharing", "tools", "body-header", "body-footer", "margin-footer"], USE_FOOTER)
ONLY_VALUE = {
    "theme": "none",
    "minimal": True,
    "html-math-method": "katex",
    "toc-location": "body",
    "number-sections": True,
    "number-depth": 1,
    "page-navigation": True,
}
BRAND_FILES = ["_brand.yml", "_brand.yaml", "_brand/_brand.yml", "_brand/_brand.yaml"]

Refusal = tuple[str, str]  # A setting's name, and the rest of the sentence.


def faults(settings: Settings) -> list[str]:
    found = [
        f"{name}: this book's templates don't read a brand. {USE_CSS}"
        for name in BRAND_FILES
        if (ROOT / name).exists()
    ]
    for name, problem in [*_in_book(settings), *_in_format(settings.config)]:
        found.append(f"{_file_that_sets(name, settings)}: `{name}` {problem}")
    for source, options in (settings.folder_settings | settings.front_matter).items():
        found += [f"{source}: `{name}` {problem}" for name, problem in _in_format(options)]
        if options.get("search") is False:
            found.append(f"{source}: `search` {_ignored(REMOVE)}")
    return list(dict.fromkeys(found))


def _ignored(advice: str) -> str:
    return f"would be ignored by this book's templates. {advice}"


def _in_format(options: dict[str, Any]) -> Iterator[Refusal]:
    for name, value in options.items():
        if name in ADVICE and value:
            yield name, _ignored(ADVICE[name])
        elif name in ONLY_VALUE and value != ONLY_VALUE[name]:
            advice = " Style the site with `css`." if name == "theme" else ""
            yield name, f"can only be {str(ONLY_VALUE[name]).lower()} in this book.{advice}"
    if any(sheet.endswith(".scss") for sheet in as_list(options.get("css"))):
        yield "css", "names a Sass file, which nothing here compiles. Write plain CSS."
    formats = options.get("format", {})
    for name, inner in (formats if isinstance(formats, dict) else {formats: {}}).items():
        if name not in ("html", "typst"):
            yield name, "is a format that would lose the answers. Keep to html and typst (the PDF)."
        elif isinstance(inner, dict):
            yield from _in_format(inner)


def _in_book(settings: Settings) -> Iterator[Refusal]:
    book = settings.book
    for name, value in book.items():
        if value and name not in BOOK.split():
            yield name, _ignored(BOOK_ADVICE.get(name) or ADVICE.get(name, REMOVE))
    yield from _in_format({"page-navigation": book["page-navigation"]})
    if set(as_list(book.get("repo-actions"))) - {"none"} and not book.get("repo-url"):
        yield "repo-actions", "needs `repo-url`. Add it under `book`."
    for name, path in pictures(book):
        if not (ROOT / path).is_file():
            yield name, f"names {path}, which is not a file in the project."
    sidebar = dict(book["sidebar"])
    # Quarto adds these itself.
    sidebar["title"] = sidebar.get("title") != book.get("title")
    sidebar["style"] = sidebar["style"] != "floating"
    added = bool(book.get("repo-url"))
    is_reported = book.get("sharing") or book.get("downloads")
    sidebar["tools"] = len(sidebar.get("tools", [])) > added and not is_reported
    for name, value in sidebar.items():
        if value and name not in ("contents", "logo", "logo-alt", "logo-href"):
            yield name, f"under `sidebar` {_ignored(REMOVE)}"
    yield from _in_contents(sidebar["contents"])
    if isinstance(footer := book.get("page-footer"), dict):
        for name, value in footer.items():
            if name in ("left", "center", "right"):
                yield from _in_items(value)
            elif value is not True:
                yield name, f"under `page-footer` {_ignored(USE_CSS)}"


def _in_items(items: Any) -> Iterator[Refusal]:
    for item in filter(lambda item: isinstance(item, dict), as_list(items)):
        for name in sorted(item.keys() - {"text", "href", "section", "contents"}):
            yield name, _ignored("Give the entry just `text` and `href`.")


def _in_contents(entries: list[Any]) -> Iterator[Refusal]:
    yield from _in_items(entries)
    for entry in filter(lambda entry: isinstance(entry, dict), entries):
        for name, key in (("text", "text"), ("part", "section")):
            if re.search(r"[*`]|\$.+\$|\]\(|\{\{<", entry.get(key, "")):
                yield name, f"is shown as plain text. Take the Markdown out of “{entry[key]}”."
        yield from _in_contents(entry.get("contents", []))


def _file_that_sets(name: str, settings: Settings) -> str:
    """Quarto has merged its files by now. The last that mentions a setting is the one that won."""
    key = re.compile(rf"^[^#\n]*(?<![\w-]){re.escape(name)}\s*:", re.M)
    texts = {file: (ROOT / file).read_text(encoding="utf-8") for file in settings.config_files}
    return next((file for file in reversed(texts) if key.search(texts[file])), "_quarto.yml")
