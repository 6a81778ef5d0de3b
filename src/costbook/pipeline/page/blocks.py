"""Steps that make Quarto's own blocks work on a page without Bootstrap."""

import re
from pathlib import Path

from bs4 import BeautifulSoup

from costbook.pipeline.quarto import Markup, changed

# What assets/styles/content.css is for.
NEEDS_CONTENT_STYLES = ", ".join(
    [
        '.side-note:not([data-callout="note"]), .tabs, .sized',
        *(Markup.COLUMNS, Markup.LAYOUT, Markup.PLACED, Markup.THEOREM, Markup.ALIGNED_FIGURE),
        *(Markup.ANNOTATION, Markup.FILE_NAME, Markup.NUMBERED_CODE, Markup.NOTES),
    ]
)
USES_JUPYTER_LIBRARIES = re.compile(r"\b(require(js)?\s*[(.]|jQuery\b)|\$\(")


def shape_callouts(soup: BeautifulSoup, _page: Path) -> None:
    for box in soup.select(".side-note[data-callout]"):
        title = box.select_one(Markup.CALLOUT_TITLE) or changed("callouts")
        for wrapper in title.find_parents(limit=2):
            if wrapper.has_attr("id"):
                box["id"] = wrapper["id"]
            wrapper.unwrap()
        if (collapse := box.attrs.pop("data-collapse", None)) is not None:
            box.name, title.name = "details", "summary"
            if collapse == "false":
                box["open"] = ""


def shape_tabs(soup: BeautifulSoup, page: Path) -> None:
    """As radio buttons, which need no script, and print as a heading over each pane."""
    for tabset in soup.select(Markup.TABSET):
        links = tabset.select(Markup.TAB)
        tabs = soup.new_tag("div", attrs={"class": "tabs", "role": "group", "aria-label": "Tabs"})
        for link in links or changed("tabsets"):
            pane = tabset.select_one(str(link["href"])) or changed("tabsets")
            # Named for the page, since a question may carry its tabs to Review.
            name = f"{page.stem}-{pane.attrs.pop('id')}"
            group = name.rpartition("-")[0]
            radio = soup.new_tag("input", attrs={"type": "radio", "name": group, "id": name})
            if link.css.match(Markup.OPEN_TAB):
                radio["checked"] = ""
            link.name, link.attrs = "label", {"for": name}
            tabs.extend([radio, link, pane])
        tabset.clear()
        tabset.append(tabs)


def tell_theorems_from_tasks(soup: BeautifulSoup, _page: Path) -> None:
    """Quarto's exercise block has the same class as ours."""
    for block in soup.select(Markup.THEOREM):
        block["class"] = "theorem"


def shape_code(soup: BeautifulSoup, _page: Path) -> None:
    for anchor in soup.select(Markup.ANNOTATION):
        anchor.name, anchor.attrs = "span", {"class": "annotation"}
    for button in soup.select(Markup.COPY_BUTTON):
        if button.find_parent(class_="code-box"):
            button.decompose()  # It would copy the starter, not what the reader has written.
        else:
            button.attrs = {"type": "button", "class": "copy needs-js", "aria-live": "polite"}
            button.string = "Copy"
    for script in soup.select(Markup.COPY_SCRIPTS):
        script.decompose()


def drop_jupyter_libraries(soup: BeautifulSoup, _page: Path) -> None:
    """Quarto adds jQuery and RequireJS, from another host, for any HTML output."""
    if any(USES_JUPYTER_LIBRARIES.search(tag.get_text()) for tag in soup.select("main script")):
        return
    for script in soup.select(f"{Markup.JUPYTER_LIBRARY}, {Markup.JUPYTER_SHIM}"):
        script.decompose()


def name_corner_cells(soup: BeautifulSoup, _page: Path) -> None:
    """A DataFrame's corner is an empty heading, which a screen reader would announce."""
    for cell in soup.select("main th:empty"):
        cell.name = "td"


def ask_for_content_styles(soup: BeautifulSoup, _page: Path) -> None:
    if soup.main and soup.select_one(NEEDS_CONTENT_STYLES):
        soup.main["data-extras"] = f"{soup.main.get('data-extras', '')} content".strip()
