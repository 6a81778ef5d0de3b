"""Gather every chapter's questions for the review page."""

import json
import posixpath
import re
from html import escape

from bs4 import BeautifulSoup

from costbook.pipeline.page.summary import Summary
from costbook.pipeline.paths import SITE
from costbook.pipeline.quarto import CODE_BLOCK_ID
from costbook.pipeline.site.outline import Outline


def question_bank(outline: Outline, root: str) -> str:
    return "".join(
        f'<section><h3><a href="{root}{page.address}">{escape(page.heading)}</a></h3>'
        + "".join(_relink(question, page, root) for question in page.questions.values())
        + "</section>"
        for page in outline.chapters
        if page.questions
    )


def summary_table(outline: Outline, root: str) -> str:
    """It counts what the contents count: each page's `tasks`."""

    def row(name: str, tasks: list[str]) -> str:
        return (
            f'<tr data-tasks="{" ".join(tasks)}"><th scope="row">{name}</th>'
            f"<td>0 of {len(tasks)}</td><td>0</td></tr>"
        )

    pages = [page for page in outline.chapters if page.tasks]
    rows = "".join(
        row(f'<a href="{root}{page.address}">{escape(page.heading)}</a>', page.tasks)
        for page in pages
    )
    total = row("Whole book", [task for page in pages for task in page.tasks]) if pages else ""
    head = "".join(f'<th scope="col">{name}</th>' for name in ("Chapter", "Done", "To review"))
    return (
        f'<div id="summary"><header><h2>{escape(outline.settings.book["title"])}: progress</h2>'
        '<p id="summary-name"></p><p id="summary-date"></p></header>'
        f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody><tfoot>{total}</tfoot></table>"
        "<p>“Done” counts questions and lab exercises. This record is self-reported: the reader "
        "marks some of the answers, and nobody else has checked any of them.</p></div>"
    )


def chapter_choices(outline: Outline) -> str:
    """A box for each chapter, with what the script needs to list the reader's work in it."""
    return "".join(
        f'<label><input type="checkbox" data-questions="{" ".join(page.questions)}" '
        f'data-exercises="{escape(json.dumps(_exercises(page)))}">{escape(page.heading)}</label>'
        for page in outline.chapters
        if page.tasks
    )


def _exercises(page: Summary) -> list[dict[str, object]]:
    if not page.exercises:
        return []
    soup = BeautifulSoup((SITE / page.address).read_text(encoding="utf-8"), "html.parser")
    return [
        {"id": tag["id"], "label": tag["aria-label"], "starter": tag["data-starter"]}
        for tag in soup.select(".exercise")
    ]


def _relink(markup: str, page: Summary, root: str) -> str:
    """Keep links pointing where they did in the chapter, and keep ids apart between chapters."""

    def from_root(link: re.Match[str]) -> str:
        target = link[2]
        if target.startswith("#"):
            target = posixpath.basename(page.address) + target
        path = posixpath.normpath(posixpath.join(posixpath.dirname(page.address), target))
        return f"{link[1]}{root}{path}"

    markup = CODE_BLOCK_ID.sub("", markup)
    return re.sub(r'(<(?:a|img) [^>]*?(?:href|src)=")(?![a-z]+:|/)([^"]+)', from_root, markup)
