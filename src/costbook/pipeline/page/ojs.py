"""Run OJS cells compiled ahead of time, so that readers don't download a compiler."""

import base64
import json
import re
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import Script

from costbook.pipeline.page.ojs_slips import check_markup, refuse
from costbook.pipeline.paths import SITE
from costbook.pipeline.quarto import Markup, changed


def find(soup: BeautifulSoup, page: Path) -> dict[str, object]:
    """The request for node/compile-ojs.js: the cells, their places, and the data from Python."""
    check_markup(soup, page)
    sources = soup.select(Markup.OJS_SOURCES)
    runtime = soup.select(f"{Markup.OJS_RUNTIME}, {Markup.OJS_STARTER}")
    complete = sources and len(runtime) == 3  # A script, its styles, and the call to it.
    if not complete and (sources or soup.select(Markup.OJS_PLACE)):
        changed("OJS")
    cells = [
        {"source": cell["source"], "places": _places(soup, page, cell)}
        for script in sources
        for cell in _cells(script)
        if "cellName" in cell  # The rest are for Shiny.
    ]
    data = _data(soup, page) if sources else {}
    return {"cells": cells, "data": data, "site": str(SITE), "folder": str(page.parent)}


def replace(soup: BeautifulSoup, page: Path, reply: dict[str, Any]) -> None:
    if "problem" in reply:
        refuse(page, reply["source"], reply["problem"])
    for starter in soup.select(Markup.OJS_STARTER):
        starter.string = Script(reply["program"])  # Later steps would not read a plain string.
    for tag in soup.select(f"{Markup.OJS_SOURCES}, {Markup.OJS_DATA}, {Markup.OJS_RUNTIME}"):
        tag.decompose()


def _cells(script: Tag) -> Any:
    """For inline expressions, Quarto's JSON has raw line breaks and escaped apostrophes."""
    text = base64.b64decode(script.get_text()).decode()
    mended = re.sub(r"\\.", lambda escape: "'" if escape[0] == "\\'" else escape[0], text)
    return json.loads(mended, strict=False)["contents"]


def _places(soup: BeautifulSoup, page: Path, cell: dict[str, Any]) -> list[object]:
    """Where each statement shows its value, or None. Each place gets its class for ojs.css."""
    name = cell["cellName"]
    places: list[object] = []
    for place in soup.select(f'#{name}, [id^="{name}-"]'):
        if place.css.closest(Markup.OJS_HIDDEN):
            places.append(None)
            continue
        if place.css.closest(".question"):
            advice = "Review shows a question without its chapter's cells. Move this out of it."
            refuse(page, cell["source"], advice)
        place.clear()
        if cell.get("inline"):
            place["class"] = "ojs-value"
        elif not place.css.closest(".live"):
            expected = place.css.match(Markup.OJS_EXPRESSION)
            place["class"] = "ojs-output ojs-expected" if expected else "ojs-output"
        named = bool(place.css.closest(Markup.OJS_SHOWS_ALL))
        live = bool(place.css.closest(".live-layer"))
        places.append({"id": place["id"], "named": named, "live": live})
    return places


def _data(soup: BeautifulSoup, page: Path) -> dict[str, str]:
    """Each value from ojs_define, as JavaScript. Unlike JSON, that has NaN and Infinity."""
    try:
        calls = [json.loads(script.get_text()) for script in soup.select(Markup.OJS_DATA)]
    except json.JSONDecodeError:
        refuse(page, "ojs_define(", "Quarto can't pass on text with </script> in it. Use a file.")
    # With its slashes escaped, an address in the data isn't taken for one that the page loads.
    return {
        entry["name"]: json.dumps(entry["value"], separators=(",", ":")).replace("/", "\\/")
        for call in calls
        for entry in call["contents"]
    }
