"""Swap Pandoc's TeX for KaTeX's markup, and note which glyphs each maths font must keep."""

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from costbook.pipeline.quarto import Markup

# Characters of TeX that surely fit across a phone.
SHORT = 32

# The class KaTeX puts on a glyph, and its font. Text with none of these is set in Main-Regular.
FONT_CLASSES = {
    "mathnormal": "Math-Italic",
    "small-op": "Size1-Regular",
    "large-op": "Size2-Regular",
}


def find(soup: BeautifulSoup) -> list[tuple[str, bool]]:
    return [(span.get_text(), "display" in span["class"]) for span in soup.select(Markup.FORMULA)]


def replace(soup: BeautifulSoup, typeset: list[str]) -> None:
    for span, markup in zip(soup.select(Markup.FORMULA), typeset, strict=True):
        if "inline" in span["class"] and len(span.get_text()) <= SHORT:
            _keep_on_one_line(soup, span)
        span.clear()
        span.append(BeautifulSoup(markup, "html.parser"))


def _keep_on_one_line(soup: BeautifulSoup, formula: Tag) -> None:
    """Otherwise a line may break inside it, or between it and its full stop."""
    after = formula.next_sibling
    wrapper = formula.wrap(soup.new_tag("span", attrs={"class": "unbroken"}))
    if isinstance(after, NavigableString) and after[:1] in tuple(".,:;?)"):
        wrapper.append(after[0])
        after.replace_with(after[1:])


def glyphs(soup: BeautifulSoup) -> dict[str, str]:
    used: dict[str, set[str]] = {}
    for formula in soup.find_all(class_="katex-html"):
        for text in formula.find_all(string=True):
            if text.parent:
                used.setdefault(_font(text.parent), set()).update(text)
    return {font: "".join(sorted(characters)) for font, characters in used.items()}


def _font(glyph: Tag) -> str:
    classes = glyph.get_attribute_list("class")
    if "delimsizing" in classes:
        return f"{classes[-1].capitalize()}-Regular"
    return next((FONT_CLASSES[name] for name in classes if name in FONT_CLASSES), "Main-Regular")
