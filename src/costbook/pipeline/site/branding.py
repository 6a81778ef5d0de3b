"""The book's name, logo and favicon, and the links to its repository."""

import re
from html import escape
from string import Template
from typing import Any
from urllib.parse import quote, urlsplit

from costbook.pipeline.paths import ROOT, SITE, write
from costbook.pipeline.settings import as_list
from costfn.palette import COLOURS

Book = dict[str, Any]


def _logos(book: Book) -> dict[str, dict[str, str]]:
    """By the theme that each is for, or under "" if one serves both."""
    logo = book["sidebar"].get("logo")
    themed = isinstance(logo, dict) and "path" not in logo
    logos = {
        theme: {"path": each} if isinstance(each, str) else each
        for theme, each in (logo if themed else {"": logo}).items()
        if each
    }
    return logos if len(logos) > 1 else dict(zip([""], logos.values(), strict=False))


def pictures(book: Book) -> list[tuple[str, str]]:
    """Each setting that names a picture, and that picture's path."""
    named = [
        ("favicon", book.get("favicon")),
        *(("logo", x["path"]) for x in _logos(book).values()),
    ]
    return [(name, path.lstrip("/")) for name, path in named if path]


def publish_pictures(book: Book) -> None:
    for _, path in pictures(book):
        write(SITE / path, (ROOT / path).read_bytes())


def favicon(book: Book, root: str) -> str:
    if path := book.get("favicon"):
        return root + quote(path.lstrip("/"))
    template = Template((ROOT / "assets/favicon.svg").read_text(encoding="utf-8").strip())
    drawing = template.safe_substitute(COLOURS, title=escape(book["title"]))
    return f"data:image/svg+xml,{quote(drawing, ' /=:')}"


def brand(book: Book, root: str) -> str:
    sidebar, title = book["sidebar"], escape(book["title"])
    href = sidebar.get("logo-href")
    # Inside the title's link a logo needs no words. As a link of its own, it does.
    alt = sidebar.get("logo-alt") or ("Logo" if href else "")
    logos = "".join(
        f'<img class="logo {theme}" src="{root}{quote(logo["path"].lstrip("/"))}" '
        f'alt="{escape(logo.get("alt") or alt)}" loading="lazy">'
        for theme, logo in _logos(book).items()
    )
    if not (href and logos):
        return f'<a href="{root}index.html" class="brand">{logos}{title}</a>'
    if not urlsplit(href).scheme:
        href = root + re.sub(r"\.qmd\b", ".html", href.lstrip("/"))
    return (
        f'<a href="{escape(href)}" class="logo-link">{logos}</a>'
        f'<a href="{root}index.html" class="brand">{title}</a>'
    )


def repository_links(book: Book, source: str) -> str:
    """The addresses that Quarto's own pages would link to."""
    repository = book.get("repo-url", "").rstrip("/")
    parts = [book.get("repo-branch", "main"), book.get("repo-subdir", "").strip("/"), source]
    file = quote("/".join(filter(None, parts)))
    actions = {
        "edit": ("Edit this page", f"{repository}/edit/{file}"),
        "source": ("View source", f"{repository}/blob/{file}"),
        "issue": ("Report an issue", book.get("issue-url") or f"{repository}/issues/new"),
    }
    wanted = as_list(book.get("repo-actions"))
    links = [("Source code", repository)] if repository and not wanted else []
    wanted = [*wanted, *["issue"] * ("issue-url" in book)]
    links += [actions[name] for name in dict.fromkeys(wanted) if name in actions]
    attributes = "".join(
        f' {name}="{escape(book["repo-link-" + name])}"'
        for name in ("target", "rel")
        if f"repo-link-{name}" in book
    )
    anchors = (f'<a href="{escape(href)}"{attributes}>{text}</a>' for text, href in links)
    return f'<p class="repository">{" ".join(anchors)}</p>' if links else ""
