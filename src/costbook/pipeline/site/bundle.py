"""Bundle the scripts and styles into _site/bundle, under names that change with their content."""

from dataclasses import dataclass

from costbook.pipeline import tools
from costbook.pipeline.paths import SITE
from costbook.pipeline.site import fonts
from costbook.pipeline.site.outline import Outline


@dataclass
class Assets:
    """Addresses are relative to the site's root."""

    entries: dict[str, str]
    toolkits: dict[str, str]  # By the address of the page that uses it.
    early: str
    preloads: list[str]
    fonts: list[str]
    packages: list[str]


def build(outline: Outline, python_files: dict[str, dict[str, object]]) -> Assets:
    fonts.write_style_sheets(outline)
    request = {
        "site": str(SITE),
        "libraries": sorted({name for page in outline.pages for name in page.libraries}),
        "toolkits": {page.address: page.toolkit for page in outline.pages if page.toolkit},
        "pythonFiles": python_files,
    }
    return Assets(**tools.node("bundle", request))
