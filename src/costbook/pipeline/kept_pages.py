"""Finished pages, kept in .build/finished, so that one that Quarto writes again is not redone."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup

from costbook.pipeline import hosts, steps
from costbook.pipeline.digests import digest, of_code
from costbook.pipeline.paths import BUILD, SITE, read_json, write_json
from costbook.pipeline.settings import Settings


@dataclass
class KeptPage:
    key: str
    ojs: Any  # It depends on files outside the page, so it is compiled afresh and compared.
    html: str
    summary: dict[str, Any]
    links: list[str]

    def save(self, page: Path) -> None:
        write_json(_record(page), asdict(self))

    @staticmethod
    def load(page: Path, key: str) -> "KeptPage | None":
        fields = read_json(_record(page)) if _record(page).exists() else {}
        return KeptPage(**fields) if fields.get("key") == key else None


def key_of(soup: BeautifulSoup, page: Path, request: object, settings: Settings) -> str:
    """Everything that finishing a page may read. A step that reads more must add it here."""
    steps.drop_random_cell_ids(soup, page)
    sheets = list(hosts.linked_styles(soup, page))
    return digest([str(soup), request, sheets, settings.config, of_code()])


def _record(page: Path) -> Path:
    return BUILD / "finished" / f"{page.relative_to(SITE)}.json"
