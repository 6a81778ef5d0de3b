"""Everything that the build assumes about Quarto's HTML, in one place.

tests/delivery/test_features.py renders a chapter in which every selector must match, so a change
in Quarto's markup fails there. In a render, finding only half of what is expected calls `changed`.
"""

import re
from enum import StrEnum
from typing import NoReturn

from bs4 import BeautifulSoup

from costbook.pipeline.faults import PageFault


class Markup(StrEnum):
    # The head and the title
    EMPTY_TITLE_BLOCK = "#title-block-header"
    CHAPTER_NUMBER = "h1 .chapter-number"
    CHAPTER_TITLE = "h1 .chapter-title"

    # Cells, code and figures
    CELL = ".cell[id]"
    CELL_PICTURE = 'main img[src*="_files/figure-html/"][src$=".svg"]'
    CODE_LINE = "pre span[id]"
    CODE_LINE_LINK = "pre span[id] > a:empty"
    FORMULA = "span.math"

    # Blocks
    CALLOUT_TITLE = "div > blockquote > p:first-child"
    TABSET = ".panel-tabset"
    TAB = ":scope > ul > li > a"
    OPEN_TAB = "[data-tabby-default]"
    COLUMNS = ".columns"
    LAYOUT = ".quarto-layout-row"
    PLACED = 'main :is([class*="column-"], .aside)'
    ALIGNED_FIGURE = ".quarto-figure img"
    THEOREM = ".theorem"
    NOTES = ".footnotes, .references"
    ANNOTATION = "a.code-annotation-anchor"
    FOLDED_CODE = "details.code-fold"
    FILE_NAME = ".code-with-filename"
    NUMBERED_CODE = "pre.number-lines"
    COPY_BUTTON = "button.code-copy-button"
    COPY_SCRIPTS = 'script[src*="site_libs/clipboard/"], script#quarto-html-after-body'
    JUPYTER_LIBRARY = 'script[src*="/npm/jquery@"], script[src*="/npm/requirejs@"]'
    JUPYTER_SHIM = """head script:-soup-contains("define('jquery'")"""

    # OJS
    OJS_SOURCES = 'script[type="ojs-module-contents"]'
    OJS_RUNTIME = 'script[src$="quarto-ojs-runtime.js"], link[href$="quarto-ojs.css"]'
    OJS_PLACE = '[id^="ojs-cell-"], [id^="ojs-element-id-"]'
    OJS_STARTER = 'script:-soup-contains("interpretFromScriptTags")'
    OJS_DATA = 'script[type="ojs-define"]'
    OJS_EXPRESSION = '[data-nodetype="expression"]'
    OJS_HIDDEN = ".cell-output.hidden"
    OJS_SHOWS_ALL = '.cell[data-output="all"]'


# Only a book with drafts or a favicon has these, and the slots show both in their own way.
REPLACED_BY_SLOTS = '#quarto-draft-alert, meta[name="quarto:status"], link[rel=icon][type]'
# What `output: false` and its like leave in the page.
HIDDEN = ".hidden"
# It appears only when a chapter is at fault.
UNRESOLVED_REFERENCE = ".quarto-unresolved-ref"
OJS_SYNTAX_ERROR = ".quarto-ojs-syntax-error pre"

# Pandoc numbers each page's code blocks from 1.
CODE_BLOCK_ID = re.compile(r' id="cb\d+"')
# The cell that Quarto makes of an inline expression.
OJS_INLINE_SOURCE = re.compile(r"htl\.html`<span>\$\{(.*)\}</span>`", re.S)


# Where a page has the second, it must have the first. Each would otherwise just go unhandled.
SIGNS = {
    Markup.CHAPTER_NUMBER: Markup.CHAPTER_TITLE,
    Markup.CHAPTER_TITLE: Markup.CHAPTER_NUMBER,
    Markup.FORMULA: "html[data-maths]",
    Markup.CELL_PICTURE: 'main img[src*="_files/figure-"][src$=".svg"]',
    Markup.TABSET: 'a[href^="#tabset-"]',
    Markup.LAYOUT: ".quarto-layout-panel",
    Markup.THEOREM: ".theorem-title",
    Markup.NOTES: "[role=doc-endnotes]",
    Markup.ANNOTATION: "[data-target-annotation]",
    Markup.FILE_NAME: ".code-with-filename-file",
}


def has_changed(what: str, place: str = "quarto.py") -> str:
    return (
        f"Quarto's {what} has changed. Use the Quarto in environment.yml, "
        f"or update src/costbook/pipeline/{place}."
    )


def changed(feature: str) -> NoReturn:
    raise PageFault(has_changed(f"markup for {feature}"))


def check_markup(soup: BeautifulSoup) -> None:
    for part, sign in SIGNS.items():
        if soup.select_one(sign) and not soup.select_one(part):
            changed(part.name)
