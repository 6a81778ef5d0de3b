"""Stop the build for a slip in OJS, at the file and line where it was written."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from bs4 import BeautifulSoup

from costbook.pipeline.faults import PageFault
from costbook.pipeline.paths import ROOT, SITE
from costbook.pipeline.quarto import OJS_INLINE_SOURCE, OJS_SYNTAX_ERROR, Markup

INCLUDE = re.compile(r"""\{\{<\s*include\s+["']?(.+?)["']?\s*>\}\}""")


def check_markup(soup: BeautifulSoup, page: Path) -> None:
    """Slips that Quarto would publish."""
    if broken := soup.select_one(OJS_SYNTAX_ERROR):
        code = re.sub(r"^```.*\n|\n```$", "", broken.get_text().strip())
        refuse(page, code, "This cell has a syntax error. Quarto shows where, above.")
    if not soup.select_one(Markup.OJS_SOURCES):
        for unrun in soup.select(":not(pre) > code"):
            if unrun.get_text().startswith("{ojs} "):
                advice = "An inline expression runs only in a chapter with an {ojs} cell. Add one."
                refuse(page, unrun.get_text(), advice)
        return
    for formula in soup.select(Markup.FORMULA):
        if formula.get_text().startswith("{") and str(formula.next_sibling).startswith("{"):
            advice = "Two inline expressions were read as a formula. Put a space before the second."
            refuse(page, f"${formula.get_text()}$", advice)


def refuse(page: Path, code: str, problem: str) -> NoReturn:
    chapter = (ROOT / page.relative_to(SITE)).with_suffix(".qmd")
    code = code.replace("\r\n", "\n").strip()
    spellings = [code]
    if inline := OJS_INLINE_SOURCE.fullmatch(code):
        code = f"${{{inline[1]}}}"
        start = re.split("[\"'“”‘’\n]", inline[1])[0]  # Markdown may have changed the rest.
        spellings = [code, f"{{ojs}} {inline[1]}", f"${{{start}", f"{{ojs}} {start}"]
        if re.search(r"\(\d+:\d+\)$", problem):  # Only a syntax error has a position.
            problem = (
                "This inline expression has a syntax error, or Markdown has changed its quotes "
                "or braces. Give the value a name in a cell, and use that name here."
            )
    sources = list(_with_includes(chapter, chapter.parent))
    # A short statement may be a word in the prose too, so whole lines are tried first.
    patterns = [f"^{re.escape(code)}$", *map(re.escape, spellings)]
    found = (
        f"{_name(source)}, line {len(text[: match.start() + 1].splitlines())}"
        for pattern in patterns
        for source, text in sources
        if (match := re.search(pattern, text, re.M))
    )
    raise PageFault(f"at {next(found, _name(chapter))}: {problem}\nThe OJS is: {code}")


def _name(source: Path) -> str:
    return source.relative_to(ROOT).as_posix()


def _with_includes(source: Path, folder: Path, *within: Path) -> Iterator[tuple[Path, str]]:
    """Quarto takes an include's path from the chapter's folder, however deep it is."""
    if source.is_file() and source.resolve() not in within:
        text = source.read_text(encoding="utf-8")
        yield source, text
        for name in INCLUDE.findall(text):
            start = ROOT if name.startswith("/") else folder
            yield from _with_includes(start / name.lstrip("/"), folder, source.resolve(), *within)
