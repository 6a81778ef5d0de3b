"""Finish the pages that Quarto has just written, and record what the rest of the site needs."""

import re
import sys
from pathlib import Path

from bs4 import BeautifulSoup

from costbook.pipeline import figures, maths, ojs, tools
from costbook.pipeline.paths import SITE
from costbook.pipeline.summary import summarise

# Quarto writes the template's slot empty, and navigation.py fills it.
UNFINISHED = b"<!--slot:head--><!--/slot:head-->"


def finish() -> None:
    """Every unfinished page, so one that a failed build left behind is picked up too."""
    sources = {path: path.read_bytes() for path in sorted(SITE.rglob("*.html"))}
    pages = {
        path: BeautifulSoup(source, "html.parser")
        for path, source in sources.items()
        if UNFINISHED in source
    }
    requests = {
        path: {
            "formulas": maths.find(soup),
            "pictures": figures.find(soup, path),
            "cells": ojs.find(soup, path),
        }
        for path, soup in pages.items()
    }
    # One call for all the pages: starting Node costs more than the work.
    replies = tools.node(
        "transform",
        {"pages": [(path.name, each) for path, each in requests.items()]},
    )
    for (path, soup), reply in zip(pages.items(), replies, strict=True):
        _tidy(soup, path)
        maths.replace(soup, reply["formulas"])
        figures.replace(soup, path, reply["pictures"])
        ojs.replace(soup, reply["program"])
        _number_blocks(soup)
        summarise(soup, path, reply["libraries"]).save()
        path.write_bytes(soup.encode().replace(UNFINISHED, UNFINISHED.replace(b"><", b"> <")))


def _number_blocks(soup: BeautifulSoup) -> None:
    """So that a link can return the reader to any paragraph."""
    for index, block in enumerate(soup.select("main > :not(header, script)")):
        block.attrs.setdefault("id", f"at-{index}")


def _tidy(soup: BeautifulSoup, path: Path) -> None:
    if broken := soup.select_one(".quarto-unresolved-ref"):
        sys.exit(f"{path.stem}.qmd refers to @{broken.get_text()}, which is not in the book.")
    for unused in soup.select("#title-block-header, head > title, pre a[aria-hidden]"):
        unused.decompose()
    if path == SITE / "index.html" and (heading := soup.select_one("main > h1")):
        heading.decompose()  # The book's title heads this page; its own heading is for the PDF.
    for cell in soup.select(".cell[id]"):
        # Jupyter gives cells random ids, which would make every build differ.
        if re.fullmatch(r"[0-9a-f]{8}", str(cell["id"])):
            del cell["id"]
    for line in soup.select("pre [id]"):
        del line["id"]
    if (number := soup.select_one("h1 .chapter-number")) and number.next_sibling:
        number.next_sibling.extract()  # The space after a number that is shown elsewhere.
    for box in soup.select("main table"):
        box.wrap(soup.new_tag("div", attrs={"class": "scrolls"}))
    for box in soup.select("main pre:not(.printed), .math.display"):
        box["class"] = " ".join([*box.get_attribute_list("class"), "scrolls"])
