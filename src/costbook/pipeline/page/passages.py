"""What search can find on a page. A passage is a section, an aside or an entry of the glossary.

assets/js/site/search/ reads these, and sends the reader to one block of one passage.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NotRequired, TypedDict

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from costbook.pipeline.page.flat_maths import flatten
from costbook.pipeline.quarto import HIDDEN, Markup

# An invisible character on each side of a formula. search/words.js has it too.
FENCE = "\u2063"
ANSWERS = (
    f".question, .predict, .answer, .hint, .solution, details:not(.side-note, {Markup.FOLDED_CODE})"
)
ANSWER_TITLE = re.compile(r"\W*(show |an? |the |worked )*(solution|answer|hint)s?\b", re.I)
NOT_READ = (
    "svg, script, style, template, nav, dialog, button, label, [hidden], .live, .resume, "
    ".needs-js:not(.live-only), .code-box, .task-label, .eyebrow, "
    f"{HIDDEN}, {Markup.CHAPTER_NUMBER}"
)
HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
BLOCKS = {*HEADINGS, "p", "li", "dt", "dd", "tr", "pre", "div", "summary", "caption", "figcaption"}
ENTRY = ".glossary :is(dl > div, tbody > tr)"


class Block(TypedDict):
    id: str
    text: str
    code: NotRequired[bool]


class Passage(TypedDict):
    blocks: list[Block]  # The first is its title.
    section: NotRequired[bool]  # Whether the contents list it.
    bold: NotRequired[list[str]]  # The terms that it introduces.
    names: NotRequired[list[str]]  # What an entry of the glossary defines.
    synonyms: NotRequired[bool]  # Whether those names can stand for one another.


def number_inner_blocks(soup: BeautifulSoup, _page: Path) -> None:
    """So that a result can lead to one item of a list, or one paragraph of an aside."""
    for top in soup.select("main > *"):
        for index, (block, _) in enumerate(_blocks(top)):
            (_entry(block) or block).attrs.setdefault("id", f"{top.get('id', 'at-top')}-{index}")


def find(main: Tag) -> list[Passage]:
    found: dict[int, Passage] = {}
    section = main
    for block, text in _blocks(main):
        entry = _entry(block)
        home = entry or block.css.closest(".side-note")
        if not home and block.name in HEADINGS:
            section = block
        passage = found.setdefault(id(home or section), {"blocks": []})
        if block.name == "h2" and not home:
            passage["section"] = True
        place = str((entry or block).get("id", "main"))
        if entry and block.name == "tr":
            name, *meanings = map(_text, block.find_all("td"))
            passage["names"] = re.split(r", (?![^(]*\))", name)
            meaning = " · ".join(filter(None, meanings))
            passage["blocks"] += [{"id": place, "text": name}, {"id": place, "text": meaning}]
            continue
        passage["blocks"].append({"id": place, "text": text})
        if entry:
            passage["synonyms"] = True
            passage.setdefault("names", []).extend([text] if block.name == "dt" else _also(block))
        elif block.name == "pre":
            passage["blocks"][-1]["code"] = True
        elif len(passage["blocks"]) > 1 and (bold := _terms_in_bold(block)):
            passage.setdefault("bold", []).extend(bold)
    return list(found.values())


def _entry(block: Tag) -> Tag | None:
    return block.css.closest(ENTRY)


def _terms_in_bold(block: Tag) -> list[str]:
    """Bold that ends with a stop is a heading, run in."""
    return [text for text in map(_text, block.find_all("strong")) if text[-1:] not in ".:?!"]


def _also(definition: Tag) -> list[str]:
    """The words in italics from a sentence that starts with "Also", to that sentence's end."""
    marked = "".join(
        f"\0{_text(part)}\0" if isinstance(part, Tag) and part.name == "em" else part.get_text()
        for part in definition.children
    )
    sentences = re.findall(r"\bAlso\b(?:\0[^\0]*\0|[^.\0])*", marked)
    return [name for sentence in sentences for name in sentence.split("\0")[1::2]]


def _is_searched(tag: Tag) -> bool:
    title = tag.find("summary") if tag.name == "details" else None
    folded_answer = title and ANSWER_TITLE.match(title.get_text())
    return not (folded_answer or tag.css.match(f"{ANSWERS}, {NOT_READ}"))


def _blocks(tag: Tag) -> Iterator[tuple[Tag, str]]:
    """Each block that has words of its own, in reading order."""
    if "katex" in tag.get_attribute_list("class") or not _is_searched(tag):
        return
    if tag.name in BLOCKS and (text := _text(tag)):
        yield tag, text
    if tag.name != "pre":
        for child in tag.find_all(recursive=False):
            yield from _blocks(child)


def _text(block: Tag) -> str:
    return " ".join("".join(_pieces(block)).split()).strip(" ·")


def _pieces(tag: Tag) -> Iterator[str]:
    for child in tag.children:
        if type(child) is NavigableString:
            yield child
        elif not isinstance(child, Tag) or child.name in BLOCKS or not _is_searched(child):
            continue
        elif "katex" in child.get_attribute_list("class") and child.math:
            yield FENCE + flatten(child.math) + FENCE
        else:
            yield from _pieces(child)
            yield {"td": " · ", "th": " · ", "br": " "}.get(child.name, "")
