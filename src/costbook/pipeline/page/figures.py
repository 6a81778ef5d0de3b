"""Put Matplotlib's SVG into the page, where its colours and text follow the theme."""

import re
from contextlib import suppress
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from costbook.pipeline.faults import PageFault
from costbook.pipeline.quarto import Markup
from costfn.palette import COLOURS

ROLES = {colour: name for name, colour in COLOURS.items()}
NARROW, FITS_A_PHONE = 300, 470  # Widths as drawn, in points.
OPAQUE = re.compile(r'<g id="patch_1">\s*<path[^>]*style="fill: #')


def _images(soup: BeautifulSoup) -> list[Tag]:
    return list(soup.select(Markup.CELL_PICTURE))


def find(soup: BeautifulSoup, page: Path) -> list[str]:
    return [
        _themed((page.parent / str(image["src"])).read_text(encoding="utf-8"))
        for image in _images(soup)
    ]


def replace(soup: BeautifulSoup, drawings: list[str]) -> None:
    for image, drawing in zip(_images(soup), drawings, strict=True):
        if not image.get("alt"):
            raise PageFault("a figure has no fig-alt. Give one for each panel.")
        svg = BeautifulSoup(drawing, "html.parser").find_all("svg")[0]
        box = str(svg["viewbox"])
        svg.attrs = {"viewBox": box, "role": "img", "aria-label": image["alt"]}
        plot = soup.new_tag("div", attrs={"class": "plot"})
        plot.append(svg)
        # Quarto wraps a bare image in a paragraph and a figure with no caption.
        outer = image
        while outer.parent and outer.parent.name in ("p", "figure") and not outer.parent.figcaption:
            outer = outer.parent
        outer.replace_with(plot)
        _size(soup, plot, float(box.split()[2]), _width_given(image))


def _width_given(image: Tag) -> str:
    """Pandoc writes pixels as an attribute, and other units as a style."""
    if style := re.search(r"\bwidth:([^;]+)", str(image.get("style"))):
        return style[1]
    return f"{image['width']}px" if image.get("width") else ""


def _size(soup: BeautifulSoup, plot: Tag, drawn: float, given: str) -> None:
    panel = plot.find_parent(class_="panel")
    if given or drawn > FITS_A_PHONE:
        holder = panel or plot.wrap(soup.new_tag("div"))
        holder["class"] = "panel sized"
        holder["style"] = f"--given:{given or '100%'}"
        if drawn > FITS_A_PHONE:
            plot["class"] = "plot scrolls"
            plot["style"] = f"--drawn:{drawn:.0f}px"
    elif panel and drawn < NARROW:
        panel["class"] = "panel narrow"


def remove_files(soup: BeautifulSoup, page: Path) -> None:
    for image in _images(soup):
        source = page.parent / str(image["src"])
        source.unlink()
        with suppress(OSError):  # The folders stay while they hold anything else.
            source.parent.rmdir()
            source.parent.parent.rmdir()


def _themed(svg: str) -> str:
    svg = re.sub(r"<style.*?</style>|<metadata.*?</metadata>", "", svg, flags=re.S)
    svg = re.sub(r"font-size: 12px;? ?|font-family: 'DejaVu Sans';? ?", "", svg)
    if not OPAQUE.search(svg):
        # On the page's own paper, plain black and white must follow the theme too.
        svg = svg.replace("#000000", COLOURS["ink"]).replace("#ffffff", COLOURS["paper"])
        svg = svg.replace('<g id="figure_1"', f'<g fill="{COLOURS["ink"]}" id="figure_1"')
    svg = re.sub(r'id="option-(\w)"', r'data-option="\1"', svg)
    return re.sub(
        r"#[0-9a-f]{6}\b", lambda c: f"var(--{ROLES[c[0]]})" if c[0] in ROLES else c[0], svg
    )
