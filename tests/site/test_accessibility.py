import pytest
from playwright.sync_api import expect

from support import measures
from support.built import PAGES, PHONE

SHOW_EVERYTHING = """() => {
  for (const node of document.querySelectorAll('details')) node.open = true;
  for (const node of document.querySelectorAll('.option, .self-mark button')) node.click();
  for (const node of document.querySelectorAll('form.attempt input')) node.value = '99';
  for (const node of document.querySelectorAll('form.attempt button')) node.click();
}"""
TAB_STOPS = """() => [...document
  .querySelectorAll('a, button, input, select, textarea, summary, [tabindex="0"]')]
  .filter(node => !node.disabled && node.checkVisibility({visibilityProperty: true}))
  .map((node, index) => node.dataset.stop = index).length"""
FOCUS = """() => {
  const node = document.activeElement, {left, top, right, bottom} = node.getClientRects()[0];
  const seen = [top + 2, (top + bottom) / 2, bottom - 2]
    .some(y => node.contains(document.elementFromPoint((left + right) / 2, y)));
  return [Number(node.dataset.stop), getComputedStyle(node).outlineStyle, seen];
}"""


@pytest.mark.parametrize("address", PAGES)
@pytest.mark.parametrize("options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}])
def test_axe_finds_nothing(visit, address, options):
    page = visit(address, **options)
    page.evaluate(SHOW_EVERYTHING)
    page.evaluate("scrollTo(0, 0)")
    assert measures.axe_violations(page) == []


@pytest.mark.parametrize("address", PAGES)
def test_tab_reaches_everything_in_order_with_visible_focus(visit, address):
    # 640 pixels is a 1280-pixel window at 200% zoom.
    page = visit(address, viewport={"width": 640, "height": 450})
    assert measures.sideways_scroll(page) == 0
    for stop in range(page.evaluate(TAB_STOPS)):
        page.keyboard.press("Tab")
        assert page.evaluate(FOCUS) == [stop, "solid", True]


def test_skip_link(visit):
    page = visit("index.html")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_be_focused()


def test_search_and_menu_pass_axe(visit):
    page = visit("index.html", **PHONE)
    page.get_by_role("button", name="Contents", exact=True).tap()
    assert measures.axe_violations(page) == []
    page.keyboard.press("Escape")
    page.locator("#open-search").tap()
    page.keyboard.type("cost")
    expect(page.locator("#search a").first).to_be_visible()
    assert measures.axe_violations(page) == []
