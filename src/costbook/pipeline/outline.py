"""The book as a whole: its settings, and its pages in reading order."""

import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

import yaml

from costbook.pipeline.paths import ROOT
from costbook.pipeline.summary import Summary


@dataclass
class Outline:
    settings: dict[str, Any]
    parts: list[tuple[str, list[Summary]]]
    not_found: Summary | None

    @property
    def chapters(self) -> list[Summary]:
        return [page for _, pages in self.parts for page in pages]

    @property
    def pages(self) -> list[Summary]:
        return [*self.chapters, *filter(None, [self.not_found])]

    def search_entries(self) -> list[dict[str, str]]:
        return [
            {
                "id": page.address + section["anchor"],
                "page": page.heading,
                "heading": section["heading"] or page.title,
                "text": section["text"].strip(),
            }
            for page in self.chapters
            for section in page.sections
        ]


def read_outline() -> Outline:
    settings: dict[str, Any] = {}
    for path in (ROOT / "_quarto.yml", ROOT / "_quarto.yml.local"):
        if path.exists():
            settings |= yaml.safe_load(path.read_bytes()).get("book", {})
    entries = [*settings["chapters"], *settings.get("appendices", [])]
    parts = [
        ("", _load([entry]))
        if isinstance(entry, str)
        else (entry["part"], _load(entry["chapters"]))
        for entry in entries
    ]
    outline = Outline(settings, parts, Summary.load("404.html"))
    ids = Counter(task for page in outline.chapters for task in page.tasks)
    if repeated := [task for task, count in ids.items() if count > 1]:
        sys.exit(f"#{repeated[0]} is used in two chapters; every id must be unique.")
    return outline


def _load(sources: list[str]) -> list[Summary]:
    """A chapter that has not been rendered yet is left out until it has."""
    addresses = (str(PurePosixPath(source).with_suffix(".html")) for source in sources)
    return list(filter(None, map(Summary.load, addresses)))
