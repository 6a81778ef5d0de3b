"""OJS as Quarto's manual describes it: fixtures/features/_ojs.qmd, in a browser and in the PDF."""

import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from costbook.pipeline.paths import ROOT
from support import measures


def says(page, words):
    expect(page.locator("main")).to_contain_text(words, use_inner_text=True)


def test_inputs_drive_cells_and_sentences(open_features):
    page = open_features()
    says(page, "The gain is 2, twice that is 4, and the groups are A. The box is clear.")
    page.locator("form", has_text="Gain").get_by_role("slider").press("ArrowRight")
    page.get_by_label("B", exact=True).check()
    says(page, "The gain is 3, twice that is 6, and the groups are A+B.")
    says(page, "The gain squared is 9.")
    expect(page.locator("#ojs-words strong")).to_have_text("3")
    expect(page.locator("#ojs-words annotation")).to_have_text(r"\hat{y} = 3x")
    for count in (1, 2):
        page.get_by_role("button", name="Add one").click()
        says(page, f"Presses so far: {count}.")
    assert page.faults == []


def test_data_arrives_from_files_and_from_python(open_features):
    page = open_features()
    says(page, f"The file holds {52 + 58 + 71} marks. These marks are made up.")
    says(page, "Python sent NaN.")
    expect(page.locator("#ojs-table tbody tr")).to_have_text(["152", "258", "471"])
    rows = page.locator("#ojs-rows")
    rows.get_by_text("Array(3)").click()
    expect(rows).to_contain_text("0: Object {hours: 1, mark: 50}")
    expect(rows).to_contain_text("1: Object {hours: 2, mark: undefined}")


def test_cell_options_decide_what_is_shown(open_features):
    page = open_features()
    expect(page.locator("#ojs-echoed")).to_have_text("42")
    expect(page.locator("#ojs-named")).to_have_text("tripled = 6")
    text = page.locator("main").inner_text()
    assert "gain + 40" in text
    assert "neverDefined + 1" in text
    for unwanted in ("This value is hidden", "Inputs.range", "presses = "):
        assert unwanted not in text


def test_an_error_shows_in_its_cell_until_it_stops_being_true(open_features):
    page = open_features()
    cell, box = page.locator("#ojs-fragile"), page.get_by_label("Break a cell")
    box.check()
    says(page, "The box is ticked.")
    expect(cell).to_contain_text(re.compile("TypeError.*such"))
    assert len(page.faults) == 1
    box.uncheck()
    expect(cell).to_have_text("Nothing is broken.")
    expect(cell.locator(".observablehq--error")).to_have_count(0)


def test_a_figure_is_numbered_and_follows_the_width_of_the_text(open_features):
    page = open_features()
    expect(page.locator("#fig-ojs figcaption")).to_contain_text(re.compile(r"Figure\s1\.\d+"))
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 700})
        column = page.locator("main").bounding_box()["width"]
        expect(page.locator("#fig-ojs svg")).to_have_attribute("width", f"{column:g}")
        assert measures.sideways_scroll(page) == 0


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_tables_inputs_and_tips_take_the_theme(open_features, theme):
    page = open_features(color_scheme=theme)
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    expect(page.locator("#ojs-table th").first).to_have_css("background-color", paper)
    expect(page.locator("#ojs-table form")).to_have_css("overflow-y", "auto")
    expect(page.get_by_label("Gain").first).to_have_css("background-color", paper)
    expect(page.locator("#fig-ojs [aria-label=tip]")).to_have_css("fill", paper)
    assert not [fault for fault in measures.axe_violations(page) if "contrast" in fault]


def test_without_scripts_a_figure_says_why_it_is_empty(open_features):
    page = open_features()
    page.route("**/bundle/*.js", lambda route: route.abort())
    page.reload()
    expect(page.locator("html")).not_to_have_class(re.compile(r"\bjs\b"))
    place = page.locator("#fig-ojs .ojs-output")
    assert "scripts" in place.evaluate("node => getComputedStyle(node, '::before').content")


def test_every_choice_that_the_build_accepts_works(open_features):
    page = open_features()
    page.route("**/choices.js", lambda r: r.fulfill(path=ROOT / "assets/js/figures/choices.js"))
    made = page.evaluate(
        """async () => {
          const [book, {CHOICES}] = [await import("toolkit"), await import("./choices.js")];
          return Object.entries(CHOICES).flatMap(([name, keys]) =>
            Object.entries(keys).flatMap(([key, words]) => words.map((word) => {
              const value = ["views", "tools"].includes(key) ? [word] : word;
              return book[name]("six_houses", key === "1" ? word : {[key]: value}) instanceof Node;
            })));
        }"""
    )
    assert made
    assert all(made)


def test_the_pdf_points_to_the_web_edition_and_keeps_its_references(features):
    pages = PdfReader(features / "_site/tiny.pdf").pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    gap = "[value in the web edition]"
    assert f"The gain is {gap}, twice that is {gap}, and the groups are {gap}." in text
    assert "OJS inputs The web edition runs live code here. The gain" in text
    assert "OJS data The file holds" in text  # ojs_define has no output to point to.
    assert "gain + 40 The web edition runs live code here. neverDefined + 1" in text
    number = re.search(r"The line in Figure (1\.\d+) follows", text)[1]
    assert f"only in the web edition. Figure {number}: A line drawn by Plot." in text
    assert re.search(r"Compare Figure 1\.\d+ ?\(?a\)? with Figure 1\.\d+ ?\(?b", text)
    for source in ("${", "{ojs}", "//|", "Inputs.", "FileAttachment", "ojs-define"):
        assert source not in text
