"""The book as a whole: its pages in reading order, and the contents that list them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from costbook.pipeline.page.summary import Summary
from costbook.pipeline.settings import Settings, address_of


@dataclass
class Entry:
    """A line of the contents: a page, a link to a file, a part's name, or (if empty) a rule."""

    text: str = ""
    page: Summary | None = None
    file: str = ""
    is_part: bool = False
    children: list["Entry"] = field(default_factory=list)


@dataclass
class Outline:
    settings: Settings
    pages: list[Summary]  # All that are published, whether the contents list them or not.
    contents: list[Entry]

    @property
    def entries(self) -> list[Entry]:
        return [each for entry in self.contents for each in (entry, *entry.children)]

    @property
    def chapters(self) -> list[Summary]:
        return [entry.page for entry in self.entries if entry.page]

    def source(self, page: Summary) -> str:
        return self.settings.sources[page.address]


def read_outline(settings: Settings) -> Outline:
    """A chapter that has not been rendered yet is left out until it has."""
    loaded = {source: Summary.load(address_of(source)) for source in settings.front_matter}
    listed = {
        source: page if settings.is_listed(source) else None for source, page in loaded.items()
    }
    contents = list(_entries(settings.book["sidebar"]["contents"], listed))
    return Outline(settings, list(filter(None, loaded.values())), contents)


def _entries(items: list[Any], pages: dict[str, Summary | None]) -> Iterator[Entry]:
    for item in items:
        item = {"href": item} if isinstance(item, str) else item
        text = item.get("section") or item.get("text", "")
        target = item.get("href") or item.get("file") or text
        source = target.removeprefix("./")
        label = "" if text == target and source in pages else text
        if "section" in item:
            children = list(_entries(item.get("contents", []), pages))
            if children or pages.get(source):
                yield Entry(label, pages.get(source), is_part=True, children=children)
        elif source in pages:
            if pages[source]:
                yield Entry(label, pages[source])
        elif target.strip("- "):
            yield Entry(text or target, file=source)
        else:
            yield Entry()
