"""Finish the pages that Quarto has just written, and record what the rest of the site needs."""

import re
import sys
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from pipeline import figures, maths, ojs, tools
from pipeline.paths import OPTIMISE
from pipeline.summary import summarise

FINISHED = "data-finished"


def finish(paths: list[Path]) -> None:
    pages = {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in paths}
    pages = {path: soup for path, soup in pages.items() if not soup.select(f"[{FINISHED}]")}
    requests = {
        path.name: {
            "formulas": maths.find(soup),
            "pictures": figures.find(soup, path),
            "cells": ojs.find(soup, path) if OPTIMISE else [],
        }
        for path, soup in pages.items()
    }
    # One call for all the pages: starting Node costs more than the work.
    replies = tools.node("transform", {"pages": list(requests.items()), "optimise": OPTIMISE})
    for (path, soup), reply in zip(pages.items(), replies, strict=True):
        _tidy(soup, path)
        maths.replace(soup, reply["formulas"])
        figures.replace(soup, path, reply["pictures"])
        ojs.replace(soup, reply["program"])
        summarise(soup, path, reply["libraries"]).save()
        _required(soup, "html", path)[FINISHED] = ""
        path.write_bytes(soup.encode())


def _required(soup: BeautifulSoup, selector: str, path: Path) -> Tag:
    return soup.select_one(selector) or sys.exit(f"{path.name} has no {selector}.")


def _tidy(soup: BeautifulSoup, path: Path) -> None:
    if broken := soup.select_one(".quarto-unresolved-ref"):
        sys.exit(f"{path.stem}.qmd refers to @{broken.get_text()}, which is not in the book.")
    for unused in soup.select("#title-block-header, head > title, main > h1, pre a[aria-hidden]"):
        unused.decompose()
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
