"""The project's settings as Quarto resolves them, with profiles and _quarto.yml.local merged in."""

import json
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from costbook.pipeline import tools
from costbook.pipeline.paths import BUILD, ROOT, read_json, write_json

SAVED = BUILD / "settings.json"


@dataclass
class Settings:
    """Paths are relative to the project."""

    config: dict[str, Any]
    config_files: list[str]
    front_matter: dict[str, dict[str, Any]]

    @staticmethod
    def resolve() -> "Settings":
        """Asking takes a second, so it is done once, before the render, and saved."""
        quarto = Path(os.environ.get("QUARTO_BIN_PATH", ""), "quarto")
        facts = json.loads(tools.call(str(quarto), "inspect"))
        files = {_relative(name): each for name, each in facts["fileInformation"].items()}
        sources = map(_relative, facts["files"]["input"])
        settings = Settings(
            facts["config"],
            [_relative(name) for name in facts["files"]["config"]],
            {source: files[source].get("metadata") or {} for source in sources},
        )
        write_json(SAVED, [settings.config, settings.config_files, settings.front_matter])
        write_json(BUILD / "chapters.json", settings.for_filters())
        return settings

    @staticmethod
    def of_this_render() -> "Settings":
        return Settings(*read_json(SAVED)) if SAVED.exists() else Settings.resolve()

    @property
    def book(self) -> dict[str, Any]:
        """Quarto copies some of `book` to `website`, and reads others only from there."""
        return {**self.config["book"], **self.config["website"]}

    @cached_property
    def sources(self) -> dict[str, str]:
        """Each page's source, by its address."""
        return {address_of(source): source for source in self.front_matter}

    @cached_property
    def folder_settings(self) -> dict[str, dict[str, Any]]:
        """Each _metadata.yml, outermost first. `quarto inspect` leaves these out."""
        folders = {folder for source in self.front_matter for folder in Path(source).parents}
        paths = (ROOT / folder / "_metadata.yml" for folder in sorted(folders))
        return {_relative(p): yaml.safe_load(p.read_bytes()) or {} for p in paths if p.exists()}

    def of_page(self, source: str, name: str) -> Any:
        value = None
        for path, settings in self.folder_settings.items():
            if Path(source).is_relative_to(Path(path).parent):
                value = settings.get(name, value)
        return self.front_matter[source].get(name, value)

    def draft_mode(self, source: str) -> str:
        """One of Quarto's "gone", "unlinked" and "visible", or "" if the page is no draft."""
        if self.of_page(source, "draft") or source in as_list(self.book.get("drafts")):
            return str(self.book.get("draft-mode") or self.config.get("draft-mode") or "gone")
        return ""

    def is_listed(self, source: str) -> bool:
        return self.draft_mode(source) in ("", "visible")

    def for_filters(self) -> dict[str, dict[str, object]]:
        """What assets/filters/chapters.lua needs to know about each of the book's files."""
        chapters, in_appendices = {}, False
        for item in self.book["render"]:
            in_appendices |= item["type"] == "appendix"
            if source := item.get("file"):
                number = item.get("number", 0)
                label = chr(ord("A") + number - 1) if in_appendices else str(number)
                chapters[source] = {
                    "number": number,
                    "label": label if number else "",
                    "draft": bool(self.draft_mode(source)),
                    "listed": self.is_listed(source),
                }
        return chapters


def address_of(source: str) -> str:
    return str(PurePosixPath(source).with_suffix(".html"))


def as_list(value: Any) -> list[Any]:
    """Most of Quarto's lists may be written as one value."""
    return value if isinstance(value, list) else [value] if value else []


def _relative(name: str | Path) -> str:
    return Path(os.path.relpath(ROOT / name, ROOT)).as_posix()
