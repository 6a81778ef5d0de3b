"""Continue returns to where the reader was."""

import re

import pytest
from playwright.sync_api import expect

from support import measures, released
from support.built import markup, stored
from support.reader import CHAPTER, CHOICE, PREFIX, REVIEW, context_holding, miss

WINDOWS = [{"width": 1366, "height": 650}, {"width": 390, "height": 664}]
FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def leave_and_continue(page):
    page.evaluate(FRAMES)
    page.locator(".brand").click()
    link = page.get_by_role("link", name="Continue: Building the cost")
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    page.wait_for_selector("#switch-theme[aria-pressed]")
    page.evaluate(FRAMES)
    return page.evaluate("scrollY")


@pytest.mark.parametrize("viewport", WINDOWS, ids=str)
def test_continue_returns_to_the_same_view_and_stays_there(visit, viewport):
    page = visit(CHAPTER, viewport=viewport)
    for left_at in (900, 2500, 5200):
        page.evaluate("y => scrollTo(0, y)", left_at)
        returned_to = leave_and_continue(page)
        assert abs(returned_to - left_at) < viewport["height"] * 0.7
        assert leave_and_continue(page) == pytest.approx(returned_to, abs=2)
    miss(page)
    leave_and_continue(page)
    expect(page.locator(f"{CHOICE} .task-label")).to_be_in_viewport()


def test_a_page_restored_by_back_catches_up(visit):
    released.require("chapters/parameters.qmd")
    home = visit("index.html")
    # Automation turns the back/forward cache off, so this is what a frozen page would meet.
    home.evaluate(
        """key => {
          localStorage[key] = '{"format":2,"address":"chapters/parameters.html","at":1}';
          dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}));
        }""",
        f"{PREFIX}place:last",
    )
    expect(home.locator(".resume")).to_contain_text("Continue: The line")


def test_a_place_that_is_no_longer_in_the_book_is_not_offered(visit):
    place = {"format": 2, "address": "chapters/gone.html#at-3", "at": 1}
    home = visit("index.html", context=context_holding(visit, {"place:last": place}))
    expect(home.locator(".resume")).to_have_text(markup("index.html").select_one(".resume").text)


def test_rereading_from_review_keeps_the_place_until_a_task_is_taken_up(visit):
    page = visit(CHAPTER)
    miss(page)
    page.goto(page.url.replace(CHAPTER, "chapters/contours.html"))
    home = visit("index.html", context=page.context).locator(".resume")
    expect(home).to_have_attribute("href", re.compile("contours"))
    review = visit(REVIEW, context=page.context)
    review.get_by_role("link", name="Reread").click()
    measures.wait_until_ready(review)
    review.locator("main > p").first.click()
    review.evaluate(FRAMES)
    assert "contours" in stored(review)[f"{PREFIX}place:last"]
    miss(review)
    expect(home).to_have_text("Continue: Building the cost")
