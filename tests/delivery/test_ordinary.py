"""Ordinary Matplotlib and LaTeX in a teacher's chapter: fixtures/teacher/ordinary.qmd."""

import json
from urllib.parse import unquote

import pytest
from pypdf import PdfReader

from costbook.pipeline.site import branding

CHAPTER = "chapters/ordinary.html"
TITLE = "About R² and w_j"
TEXT_SIZE = "text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"
# The labels at the left are the first to be cut off.
OVERHANG = """svg => svg.getBoundingClientRect().left - Math.min(
  ...[...svg.querySelectorAll('text')].map(text => text.getBoundingClientRect().left))"""


@pytest.fixture(scope="module")
def laptop(open_teachers):
    return open_teachers(CHAPTER, viewport={"width": 1366, "height": 650})


@pytest.fixture(scope="module")
def printed(teachers_book):
    return "".join(
        page.extract_text() for page in PdfReader(teachers_book / "_site/tiny.pdf").pages
    )


def test_equation_environments_reach_the_site_and_the_pdf(laptop, printed):
    shown = "".join(laptop.locator(".math.display .katex-html").all_inner_texts())
    for number in map(str, range(111, 888, 111)):
        assert number in shown
        assert number in printed
    assert "\\begin" not in printed


def test_figures_take_the_size_that_their_cells_ask_for(laptop):
    def width(name):
        return laptop.locator(f"#fig-{name} svg").bounding_box()["width"]

    column = laptop.locator("main").bounding_box()["width"]
    assert laptop.locator("#fig-eight svg").get_attribute("viewBox") == f"0 0 {9 * 72} {3 * 72}"
    assert laptop.locator("#fig-half svg").get_attribute("viewBox") == "0 0 320 256"
    assert width("plain") == column == 2 * width("half")
    assert min(width("wide"), width("grid")) > column + 200


def test_text_is_whole_and_legible_on_a_phone(open_teachers):
    phone = open_teachers(CHAPTER, viewport={"width": 390, "height": 664})
    plots = phone.locator(".plot svg").all()
    assert len(plots) == 5
    for plot in plots:
        assert plot.locator("text").first.evaluate(TEXT_SIZE) > 10
        assert plot.evaluate(OVERHANG) < 1
    assert phone.evaluate("document.documentElement.scrollWidth") == 390


def test_eight_curves_have_eight_colours(laptop):
    curves = laptop.locator("#fig-eight path[stroke-width='2.2']")
    assert len(set(curves.evaluate_all("all => all.map(c => getComputedStyle(c).stroke)"))) == 8


def test_a_warning_goes_to_the_author_and_not_the_reader(teachers_book, laptop, printed):
    log = (teachers_book / "log.txt").read_text("utf-8")
    assert log.count("WARNING in ordinary.qmd") == 1
    assert "RuntimeWarning: divide by zero" in log
    for edition in (laptop.inner_text("main"), printed):
        assert "A log of" in edition
        assert "RuntimeWarning" not in edition


def test_maths_in_a_title_reads_as_text(teachers_book, laptop):
    assert laptop.title() == f"{TITLE} · Tiny"
    assert TITLE in laptop.inner_text("#contents")
    index = json.loads((teachers_book / "_site/search-index.json").read_bytes())
    (heading,) = (page["heading"] for page in index if page["address"] == CHAPTER)
    assert heading.endswith(TITLE)


def test_the_favicon_follows_the_palette_and_the_title(monkeypatch):
    monkeypatch.setitem(branding.COLOURS, "cost", "#123456")
    drawing = unquote(branding.favicon({"title": "Fits & starts"}, ""))
    assert "<title>Fits &amp; starts</title>" in drawing
    assert 'fill="#123456"' in drawing
