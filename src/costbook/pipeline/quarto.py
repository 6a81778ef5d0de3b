"""Everything that the build assumes about Quarto's HTML, in one place.

tests/delivery/test_features.py renders a chapter in which every selector must match, so a change
in Quarto's markup fails there. A step that finds only half of what it expects calls `changed`.
"""

import re
import sys
from enum import StrEnum
from pathlib import Path
from typing import NoReturn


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
    FILE_NAME = ".code-with-filename"
    NUMBERED_CODE = "pre.number-lines"
    COPY_BUTTON = "button.code-copy-button"
    COPY_SCRIPTS = 'script[src*="site_libs/clipboard/"], script#quarto-html-after-body'
    JUPYTER_LIBRARY = 'script[src*="/npm/jquery@"], script[src*="/npm/requirejs@"]'

    # OJS
    OJS_SOURCES = 'script[type="ojs-module-contents"]'
    OJS_RUNTIME = 'script[src$="quarto-ojs-runtime.js"], link[href$="quarto-ojs.css"]'
    OJS_PLACE = '[id^="ojs-cell-"], [id^="ojs-element-id-"]'
    OJS_DATA = 'script[type="ojs-define"]'
    OJS_EXPRESSION = '[data-nodetype="expression"]'
    OJS_HIDDEN = ".cell-output.hidden"
    OJS_SHOWS_ALL = '.cell[data-output="all"]'


# Only a book with drafts or a favicon has these, and the slots show both in their own way.
REPLACED_BY_SLOTS = '#quarto-draft-alert, meta[name="quarto:status"], link[rel=icon][type]'
# It appears only when a chapter is at fault.
UNRESOLVED_REFERENCE = ".quarto-unresolved-ref"
OJS_SYNTAX_ERROR = ".quarto-ojs-syntax-error pre"

# The cell that Quarto makes of an inline expression.
OJS_INLINE_SOURCE = re.compile(r"htl\.html`<span>\$\{(.*)\}</span>`", re.S)


def changed(page: Path, feature: str) -> NoReturn:
    sys.exit(
        f"Quarto's markup for {feature} has changed, in {page.name}. Use the Quarto in "
        "environment.yml, or update src/costbook/pipeline/quarto.py."
    )
