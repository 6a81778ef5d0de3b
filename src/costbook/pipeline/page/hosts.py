"""Stop a page that would contact another host as it loads."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup

from costbook.pipeline.faults import PageFault

HOST = r"(?:(?:https?|wss?):)?//([\w-]+(?:\.[\w-]+)+|localhost)"
LOADED = {
    "[src]": "src",
    "[srcset]": "srcset",
    "[poster]": "poster",
    "object[data]": "data",
    "image[href], use[href]": "href",
    "link[href]:not([rel=canonical], [rel=license], [rel=alternate], [rel=author])": "href",
}
IN_ATTRIBUTE = re.compile(rf"^\s*{HOST}", re.I)
IN_STYLES = re.compile(rf"""(?:url\(|@import)\s*["']?{HOST}""", re.I)
# Any address that starts a string, unless it is a link for the reader to follow.
IN_SCRIPTS = re.compile(rf"""(?<!href=)(?<!href=\\)["'`]{HOST}""", re.I)
NAMESPACES = {"www.w3.org"}


def _named_hosts(soup: BeautifulSoup, page: Path) -> Iterator[str]:
    for selector, attribute in LOADED.items():
        for tag in soup.select(selector):
            value = str(tag[attribute])
            for address in value.split(",") if attribute == "srcset" else [value]:
                yield from IN_ATTRIBUTE.findall(address)
    for tag in soup.select("style, [style]"):
        yield from IN_STYLES.findall(str(tag.get("style") or tag.get_text()))
    for tag in soup.select("script:not([type]), script[type=module], script[type$=javascript]"):
        yield from IN_SCRIPTS.findall(tag.get_text())
    for sheet in _linked_styles(soup, page):
        yield from IN_STYLES.findall(sheet)


def _linked_styles(soup: BeautifulSoup, page: Path) -> Iterator[str]:
    for tag in soup.select("link[rel=stylesheet][href]"):
        if (sheet := page.parent / unquote(str(tag["href"]))).is_file():
            yield sheet.read_text(encoding="utf-8", errors="replace")


def refuse_other_hosts(soup: BeautifulSoup, page: Path) -> None:
    allowed = {str(tag["content"]).lower() for tag in soup.select("meta[name=allowed-host]")}
    if hosts := sorted({host.lower() for host in _named_hosts(soup, page)} - allowed - NAMESPACES):
        raise PageFault(
            f"the page would contact {', '.join(hosts)} as it loads. Keep a copy in the project, "
            f'or add "allowed-hosts: [{", ".join(hosts)}]" to _quarto.yml.'
        )
