"""Gather every chapter's questions for the review page."""

import posixpath
import re
from html import escape

from pipeline.outline import Outline
from pipeline.summary import Summary


def question_bank(outline: Outline, root: str) -> str:
    return "".join(
        f"<section><h3>{escape(page.heading)}</h3>"
        + "".join(_relink(question, page, root) for question in page.questions.values())
        + "</section>"
        for page in outline.chapters
        if page.questions
    )


def summary_table(outline: Outline, root: str) -> str:
    rows = "".join(
        f'<tr data-questions="{" ".join(page.questions)}"><th scope="row">'
        f'<a href="{root}{page.address}">{escape(page.heading)}</a></th>'
        f"<td>0 of {len(page.questions)}</td><td>0</td></tr>"
        for page in outline.chapters
        if page.questions
    )
    head = "".join(f'<th scope="col">{name}</th>' for name in ("Chapter", "Done", "To review"))
    return (
        f'<table class="review-table"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
    )


def _relink(markup: str, page: Summary, root: str) -> str:
    """Keep links pointing where they did in the chapter, and keep ids apart between chapters."""

    def from_root(link: re.Match[str]) -> str:
        target = link[2]
        if target.startswith("#"):
            target = posixpath.basename(page.address) + target
        path = posixpath.normpath(posixpath.join(posixpath.dirname(page.address), target))
        return f"{link[1]}{root}{path}"

    markup = re.sub(r' id="cb\d+"', "", markup)
    return re.sub(r'(<(?:a|img) [^>]*?(?:href|src)=")(?![a-z]+:|/)([^"]+)', from_root, markup)
