"""The 404 page, which a host shows at any depth, so that relative links alone won't do."""

from typing import Any
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from costbook.pipeline.paths import ROOT

ADDRESS = "404.html"


def known_root(book: dict[str, Any]) -> str | None:
    if "site-path" not in book and "site-url" not in book:
        return None
    path = book.get("site-path") or urlsplit(book.get("site-url", "")).path
    return f"/{path.strip('/')}/".replace("//", "/")


def root_finder(landmark: str) -> str:
    """A script that makes the page's relative links start from the folder that holds `landmark`."""
    lines = (ROOT / "assets/js/site/find-root.js").read_text(encoding="utf-8").splitlines()
    script = "".join(line.strip() for line in lines if not line.strip().startswith("//"))
    return f'<script data-landmark="{landmark}">{script}</script>'


def unpin_links(soup: BeautifulSoup) -> None:
    """With no address to go by, Quarto has assumed that the book is at the domain's root."""
    for name in ("href", "src"):
        for tag in soup.select(f'[{name}^="/"]:not([{name}^="//"])'):
            tag[name] = f".{tag[name]}"
