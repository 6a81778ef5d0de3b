"""Searching the book as a reader does."""

from playwright.sync_api import expect

SMALL_PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
# Nothing covers the start of the first mark: no bar, no closed aside, no edge of a scrolling box.
ON_SCREEN = """() => {
  const mark = document.querySelector('main mark');
  const box = mark?.getClientRects()[0];
  return box && mark.contains(document.elementFromPoint(box.left + 3, box.top + box.height / 2));
}"""


def search(page, query):
    """The links found."""
    if not page.locator("#search").is_visible():
        page.locator("#open-search").click()
    page.get_by_label("Words to find").fill(query)
    expect(page.locator("#search [role=status]")).to_contain_text(f"“{query}”")
    return page.locator("#search a")


def titles(page, query):
    return search(page, query).locator("b").all_inner_texts()


def follow(page, link):
    """The marks on the page that it opens, once the first is on screen."""
    link.click()
    page.wait_for_function(ON_SCREEN)
    return page.locator("main mark")
