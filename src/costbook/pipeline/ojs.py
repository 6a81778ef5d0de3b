"""Run OJS cells compiled ahead of time, so that readers don't download a compiler."""

import base64
import json
import sys
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from costbook.pipeline.quarto import Markup, changed


def find(soup: BeautifulSoup, page: Path) -> list[dict[str, object]]:
    """Each cell's source, and the ids of the places that Quarto made for its statements."""
    contents = soup.select_one(Markup.OJS_SOURCES)
    if not contents and not soup.select(Markup.OJS_PLACE):
        return []
    if not contents or len(soup.select(Markup.OJS_RUNTIME)) != 2 or len(_starters(soup)) != 1:
        changed(page, "OJS")
    cells = json.loads(base64.b64decode(contents.get_text()))["contents"]
    if any(cell.get("inline") for cell in cells):
        sys.exit(f"{page.stem}.qmd has an inline OJS expression. Use an {{ojs}} cell instead.")
    return [
        {
            "source": cell["source"],
            "places": [
                place["id"]
                for place in soup.select(f'#{cell["cellName"]}, [id^="{cell["cellName"]}-"]')
            ],
        }
        for cell in cells
        if cell["methodName"] == "interpret"
    ]


def replace(soup: BeautifulSoup, program: str) -> None:
    if not soup.select_one(Markup.OJS_SOURCES):
        return
    (starter,) = _starters(soup)
    starter.string = program
    for tag in soup.select(f"{Markup.OJS_SOURCES}, {Markup.OJS_RUNTIME}"):
        tag.decompose()


def _starters(soup: BeautifulSoup) -> list[Tag]:
    return [tag for tag in soup.select("script") if "interpretFromScriptTags" in tag.get_text()]
