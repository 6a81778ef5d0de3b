"""What must hold on every page, found by looking in the built site."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from costbook.pipeline.paths import SITE
from costbook.pipeline.settings import address_of
from costfn.palette import PALETTE
from support import budgets, measures, released
from support.built import PAGES, PHONE, markup, pages_with
from support.sums import sums

CORE_FIGURES = {
    "chapters/parameters.qmd": "fig-three-lines",
    "chapters/building-the-cost.qmd": "fig-errors",
    "chapters/one-parameter.qmd": "fig-three-slopes fig-slider-w fig-slider-wb",
    "chapters/surface.qmd": "fig-house-fits fig-surface",
    "chapters/contours.qmd": "fig-contours fig-contour-to-line",
    "chapters/lab.qmd": "fig-lab-parabola fig-lab-six-houses",
}


@pytest.mark.parametrize("source", [page for page, tasks in released.TASKS.items() if tasks])
def test_released_figures_and_questions_are_there(source):
    ids = {tag["id"] for tag in markup(address_of(source)).select("[id]")}
    assert {*released.TASKS[source], *CORE_FIGURES.get(source, "").split()} <= ids


@pytest.mark.parametrize("chapter", ["parameters", "building-the-cost", "one-parameter"])
def test_the_check_of_arithmetic_finds_our_sums(chapter):
    assert len(list(sums(f"chapters/{chapter}.html"))) >= 6


@pytest.mark.parametrize("address", PAGES)
def test_links_anchors_and_ids(address):
    soup = markup(address)
    ids = [tag["id"] for tag in soup.select("[id]")]
    assert len(ids) == len(set(ids))
    assert soup.title.string
    assert soup.select_one("meta[name=description]")["content"]
    for link in soup.select("a[href], use[href]"):
        target = urlsplit(urljoin(address, link["href"]))
        if not target.scheme:
            assert (SITE / target.path).is_file(), link
            assert not target.fragment or markup(target.path).find(id=target.fragment), link


@pytest.mark.parametrize("address", PAGES)
def test_on_a_phone(visit, address):
    page = visit(address, **PHONE)
    fetched = measures.bytes_fetched(page)
    if budgets.is_as_released(address):
        assert fetched <= budgets.budget(address)
    page.evaluate("for (const d of document.querySelectorAll('details')) d.open = true")
    assert measures.sideways_scroll(page) == 0
    assert (measures.smallest_plot_text(page) or 12) >= 12
    page.add_style_tag(content=".katex-mathml, pre {display: none}")
    text = page.inner_text("main")
    assert not re.search(r"\\[a-z]{2,}|\{python\}|\?@|:::|\{\w+\}|\$[a-z]|undefined", text)
    assert "NaN" not in text or "“not a number”" in page.text_content("main").lower()


def test_reading_the_whole_book_stays_in_budget(visit, site):
    page, total = visit("about:blank", wait=False, **PHONE), 0
    addresses = list(filter(budgets.is_as_released, PAGES))
    for address in addresses:
        page.goto(site + address)
        total += measures.bytes_fetched(page)
    assert 0 < total <= budgets.WHOLE_BOOK + sum(map(budgets.allowance, addresses))


@pytest.mark.parametrize("address", pages_with(".live, .question"))
@pytest.mark.parametrize("how", ["no scripts", "file", "print"])
def test_figures_and_answers_stand_without_scripts(visit, address, how):
    if how == "print":
        page = visit(address)
        page.emulate_media(media="print")
    elif how == "file":
        page = visit((SITE / address).as_uri(), wait=False)
    else:
        page = visit(address, wait=False, java_script_enabled=False)
    pictures, questions = page.locator(".static-layer svg"), page.locator(".question:visible")
    assert pictures.count() >= len(markup(address).select(".live"))
    prints_summary = how == "print" and markup(address).select_one("#review")
    expect(questions).to_have_count(
        0 if prints_summary else len(markup(address).select(".question"))
    )
    for picture in pictures.all():
        expect(picture).to_be_visible()
        assert len(picture.get_attribute("aria-label")) > 20
    expect(
        page.locator("main :is(input, textarea, select, button:not(.option)):visible")
    ).to_have_count(0)
    for question in questions.all():
        if how != "print":
            question.locator(".answer summary").press("Enter")
        expect(question.locator(".answer :is(p, li)").first).to_be_visible()


def line_colour(theme):
    return f"rgb{tuple(bytes.fromhex(PALETTE['line'][theme][1:]))}"


def test_theme_follows_the_system_until_switched(visit):
    page = visit("index.html", color_scheme="dark")
    line = page.locator(".static-layer [stroke='var(--line)']").first
    expect(line).to_have_css("stroke", line_colour("dark"))
    page.get_by_label("Dark theme").click()
    page.reload()
    expect(line).to_have_css("stroke", line_colour("light"))


def test_menu_and_next_link_on_a_phone(visit, site):
    page = visit("index.html", **PHONE)
    expect(page.locator("#contents")).to_be_hidden()
    page.get_by_role("button", name="Contents", exact=True).tap()
    links = page.locator("#contents a[href$='.html']")
    *_, before, last = (urljoin(site, link.get_attribute("href")) for link in links.all())
    links.nth(links.count() - 2).tap()
    expect(page).to_have_url(before)
    page.locator("[rel=next]").tap()
    expect(page).to_have_url(last)
