"""The next page is fetched ahead, unless the reader is saving data."""

import json

from playwright.sync_api import expect

from support.built import stored
from support.reader import CHAPTER, PREFIX

RULES = "script[type=speculationrules]"
SAVING = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
HIDDEN = "hidden = true; Object.defineProperty(document, 'hidden', {get: () => window.hidden})"


def test_the_next_page_is_asked_for_and_comes_from_that_fetch(visit):
    page = visit(CHAPTER)
    link = page.locator("[rel=next]")
    (rule,) = json.loads(page.locator(RULES).text_content())["prerender"]
    assert rule["urls"] == [link.evaluate("link => link.href")]
    page.wait_for_timeout(1000)
    assert CHAPTER in stored(page)[f"{PREFIX}place:last"]
    with page.expect_navigation():
        link.click()
    arrival = page.evaluate("performance.getEntriesByType('navigation')[0].toJSON()")
    assert arrival["deliveryType"] == "navigational-prefetch" or arrival["activationStart"] > 0


def test_nothing_is_fetched_ahead_for_a_reader_who_is_saving_data(visit):
    page = visit("about:blank", wait=False, script=SAVING)
    page.clock.install()
    page = visit(CHAPTER, context=page.context, script=SAVING)
    page.clock.run_for(10_000)
    expect(page.locator(f"{RULES}, link[rel=prefetch]")).to_have_count(0)


def test_a_page_counts_as_visited_only_once_it_is_shown(visit):
    # A prerendered page is hidden, and automation turns real prerendering off.
    page = visit(CHAPTER, script=HIDDEN)
    assert stored(page) == {}
    page.evaluate(
        """key => {
          localStorage[key] = 'dark';
          window.hidden = false;
          for (const type of ['prerenderingchange', 'visibilitychange'])
            document.dispatchEvent(new Event(type, {bubbles: true}));
        }""",
        f"{PREFIX}theme",
    )
    assert CHAPTER in stored(page)[f"{PREFIX}place:last"]
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
