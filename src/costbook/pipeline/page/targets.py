"""What a page points to, for site/links.py to check once every page is there."""

import re

from bs4 import BeautifulSoup

from costbook.pipeline.quarto import UNRESOLVED_REFERENCE

AUTHORED = ':is(main, footer) :is(a:not([download][href$=".qmd"]), img), link[rel=stylesheet]'
ELSEWHERE = re.compile(r"[a-z][\w+.-]*:|//", re.I)


def find(soup: BeautifulSoup) -> list[str]:
    """Each link to the book's own files, and "@label" for each reference that Quarto gave up on."""
    labels = ["@" + tag.get_text().lstrip("?@") for tag in soup.select(UNRESOLVED_REFERENCE)]
    hrefs = (str(tag.get("href") or tag.get("src") or "") for tag in soup.select(AUTHORED))
    return [*labels, *(href for href in hrefs if href and not ELSEWHERE.match(href))]
