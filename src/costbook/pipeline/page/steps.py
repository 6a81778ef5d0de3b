"""Small changes to a page that Quarto has written, in the order in which they run."""

import re
from collections.abc import Callable
from pathlib import Path

from bs4 import BeautifulSoup

from costbook.pipeline.page import blocks, hosts, passages
from costbook.pipeline.paths import SITE
from costbook.pipeline.quarto import REPLACED_BY_SLOTS, Markup


def make_way_for_slots(soup: BeautifulSoup, _page: Path) -> None:
    for tag in soup.select(REPLACED_BY_SLOTS):
        tag.decompose()


def ask_for_option_styles(soup: BeautifulSoup, _page: Path) -> None:
    if soup.main and soup.select_one(".on-this-page, .page-footer"):
        soup.main["data-extras"] = f"{soup.main.get('data-extras', '')} options".strip()


def keep_one_title(soup: BeautifulSoup, page: Path) -> None:
    for unused in soup.select(f"{Markup.EMPTY_TITLE_BLOCK}, head > title"):
        unused.decompose()
    if page == SITE / "index.html" and (heading := soup.select_one("main > h1")):
        heading.decompose()  # The book's title heads this page; its own heading is for the PDF.
        if nav := soup.select_one(".on-this-page"):
            if sections := nav.select_one("li > ul"):
                nav.select("ul")[0].replace_with(sections)
            else:
                nav.decompose()
    if (number := soup.select_one(Markup.CHAPTER_NUMBER)) and number.next_sibling:
        number.next_sibling.extract()  # The space after a number that is shown elsewhere.


def drop_random_cell_ids(soup: BeautifulSoup, _page: Path) -> None:
    """Jupyter's ids would make every build differ."""
    for cell in soup.select(Markup.CELL):
        if re.fullmatch(r"[0-9a-f]{8}", str(cell["id"])):
            del cell["id"]


def drop_line_anchors(soup: BeautifulSoup, _page: Path) -> None:
    for link in soup.select(Markup.CODE_LINE_LINK):
        link.decompose()
    for line in soup.select(Markup.CODE_LINE):
        del line["id"]


def let_wide_blocks_scroll(soup: BeautifulSoup, _page: Path) -> None:
    for box in soup.select("main table"):
        box.wrap(soup.new_tag("div", attrs={"class": "scrolls"}))
    for box in soup.select(f"main pre:not(.printed), {Markup.FORMULA}.display"):
        box["class"] = " ".join([*box.get_attribute_list("class"), "scrolls"])


def number_blocks(soup: BeautifulSoup, _page: Path) -> None:
    """So that a link can return the reader to any paragraph."""
    for index, block in enumerate(soup.select("main > :not(header, script)")):
        block.attrs.setdefault("id", f"at-{index}")


STEPS: list[Callable[[BeautifulSoup, Path], None]] = [
    make_way_for_slots,
    keep_one_title,
    ask_for_option_styles,
    drop_random_cell_ids,
    drop_line_anchors,
    blocks.shape_callouts,
    blocks.shape_tabs,
    blocks.tell_theorems_from_tasks,
    blocks.shape_code,
    blocks.drop_jupyter_libraries,
    blocks.name_corner_cells,
    blocks.ask_for_content_styles,
    hosts.refuse_other_hosts,
    let_wide_blocks_scroll,
    number_blocks,
    passages.number_inner_blocks,
]
