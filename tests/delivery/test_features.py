"""Quarto's own blocks: fixtures/features/features.qmd, in a browser and in the PDF."""

import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

from costbook.pipeline.quarto import SIGNS, Markup
from support import measures
from support.built import PHONE


def test_every_selector_still_finds_quartos_markup(features):
    soup = BeautifulSoup((features / "unfinished.txt").read_bytes(), "html.parser")
    tabset = soup.select_one(Markup.TABSET)
    lost = [part.name for part in Markup if not (soup.select(part) or tabset.select(part))]
    assert lost == []
    assert [sign for sign in SIGNS.values() if not soup.select(sign)] == []


def test_callouts_fold_and_say_what_they_are(open_features):
    page = open_features()
    expect(page.get_by_text("THE SECRET ANSWER")).to_be_hidden()
    page.locator("summary", has_text="Solution (collapsed)").press("Enter")
    for words in ("THE SECRET", "An open note", "Warning", "Important: Exam", "Caution: Units"):
        expect(page.get_by_text(words)).to_be_visible()
    expect(page.locator("#tip-xref")).to_contain_text(re.compile(r"Tip\s1\.1"))
    assert page.faults == []


def test_tabs_show_one_pane_follow_their_group_and_all_print(open_features):
    page = open_features()
    panes = page.locator(".tabs > div:visible")
    expect(panes).to_have_text(["Python text", "More Python"])
    page.get_by_role("radio", name="Python").first.press("ArrowRight")
    expect(panes).to_have_text(["R text", "More R"])
    page.emulate_media(media="print")
    expect(panes).to_have_count(4)


@pytest.mark.parametrize("parts", [".column", "#fig-two .quarto-layout-cell"])
def test_columns_sit_side_by_side_until_a_phone(open_features, parts):
    for options, rows in (({}, 1), (PHONE, 2)):
        boxes = [part.bounding_box() for part in open_features(**options).locator(parts).all()]
        assert len({box["y"] for box in boxes}) == rows


def test_a_margin_note_is_in_the_margin(open_features):
    page = open_features(viewport={"width": 1366, "height": 650})
    text = page.locator("main").bounding_box()
    for words in ("A margin note.", "An inline aside."):
        note = page.get_by_text(words).bounding_box()
        assert text["x"] + text["width"] < note["x"] < note["x"] + note["width"] < 1366


def test_copying_leaves_the_annotations_out(open_features):
    page = open_features(permissions=["clipboard-read", "clipboard-write"])
    button = page.locator(".code-copy-outer-scaffold", has=page.locator(".annotation")).locator(
        "button"
    )
    button.click()
    expect(button).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "e = w * x + b - y\nJ = (e ** 2).mean() / 2"


def test_the_books_own_blocks_work_beside_quartos(open_features):
    page = open_features()
    question = page.locator("#q-beside-quarto")
    expect(question).to_contain_text(re.compile(r"\(−?[\d.]+,−?\d+\)"))
    question.locator("input").fill("999")
    question.get_by_role("button", name="Check").click()
    expect(question.locator(".feedback")).to_contain_text("Not quite")
    expect(page.locator("#exr-one")).to_contain_text("Exercise 1.1")
    expect(page.locator("#ex-beside-quarto")).to_contain_text("Code exercise 1.1")
    expect(page.locator("#tbl-hours tbody tr")).to_have_count(3)
    expect(page.locator("#bold-output")).to_be_visible()
    expect(page.get_by_text("A caption with no label.")).to_be_visible()


@pytest.mark.parametrize("options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}])
def test_both_themes_are_legible(open_features, options):
    page = open_features(**options)
    ink = page.evaluate("getComputedStyle(document.body).color")
    expect(page.locator("#fig-plain [stroke='var(--ink)']").first).to_have_css("stroke", ink)
    assert measures.sideways_scroll(page) == 0
    # Observable's own inputs and plots have faults that aren't ours to mend.
    page.evaluate("for (const node of document.querySelectorAll('.ojs-output')) node.remove()")
    assert measures.axe_violations(page) == []


def test_the_pdf_has_every_block_and_the_sites_numbers(features):
    pages = PdfReader(features / "_site/tiny.pdf").pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    for words in (
        "See Theorem 1.1, Equation (1.1), Figure 1.2b and Tip 1.1",
        "Figure 1.3: A PNG",
        *("THE SECRET", "Important: Exam", "R text", "Right column", "A margin note"),
        *("Exercise 1.1", "Code exercise 1.1", "It is 3", "The errors.", "cost.py", "Stunden"),
    ):
        assert words in text
    assert not re.search(r"IPython|: Half width", text)
