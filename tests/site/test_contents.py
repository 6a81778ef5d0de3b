"""The contents list the sections of the open chapter."""

from playwright.sync_api import expect

from support import released
from support.built import markup
from support.searching import SMALL_PHONE

LAB = "chapters/lab.html"


def test_only_the_open_chapter_lists_its_sections():
    released.require("chapters/lab.qmd")
    page = markup(LAB)
    links = page.select("#contents [aria-current] + .sections a")
    assert len(links) > 5
    assert links == page.select("#contents .sections a")
    assert [link["href"] for link in links] == [f"#{h['id']}" for h in page.select("main > h2")]


def test_choosing_a_section_closes_the_menu_and_goes_there(visit):
    released.require("chapters/lab.qmd")
    page = visit(LAB, **SMALL_PHONE)
    link = page.locator("#contents .sections a").last
    for _ in range(2):  # The second time, the address doesn't change.
        page.evaluate("scrollTo(0, 0)")
        page.get_by_role("button", name="Contents", exact=True).tap()
        expect(link).to_be_in_viewport()
        link.tap()
        expect(page.locator("#contents")).to_be_hidden()
        expect(page.locator(link.get_attribute("href"))).to_be_in_viewport()


def test_the_sidebar_opens_with_the_sections_in_view_and_stays(visit):
    released.require("chapters/lab.qmd")
    page = visit(LAB, viewport={"width": 1366, "height": 650})
    link = page.locator("#contents .sections a").last
    expect(link).to_be_in_viewport()
    link.click()
    expect(page.locator(link.get_attribute("href"))).to_be_in_viewport()
    expect(link).to_be_in_viewport()
