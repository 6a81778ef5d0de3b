import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from pytest import approx

from costfn import best_fit, compute_cost, datasets, typical_miss
from support.built import PHONE, centre_of, drag, shown_cost, swipe, type_value

PLAYGROUND = "chapters/playground.html"
TALL = {"viewport": {"width": 1280, "height": 1800}}
VIEWS = """() => [
  ['.data-line .errors', 'd'], ['.curve .marker', 'transform'], ['.map .own-contour', 'd'],
  ['.surface .marker', 'transform'], ['.terms .cost'], ['.readout .cost'],
].map(([part, name]) => [document.querySelector(part), name])
  .map(([node, name]) => name ? node.getAttribute(name) : node.textContent)"""


def state_in_address(page):
    page.wait_for_timeout(300)
    fields = {k: v[0] for k, v in parse_qs(urlsplit(page.url).query).items()}
    x, y = datasets.ALL[fields["data"]]
    if "points" in fields:
        x, y = zip(*(map(float, p.split("_")) for p in fields["points"].split("~")), strict=True)
    return x, y, float(fields["w"]), float(fields["b"])


def middle_of_line(page):
    ends = [centre_of(grip) for grip in page.locator(".grip").all()]
    return [0.15 * a + 0.85 * b for a, b in zip(*ends, strict=True)]


def beside(page, selector, dx, dy):
    x, y = centre_of(page.locator(selector))
    return x + dx, y + dy


CHANGES = {
    "slider": lambda page: page.get_by_role("slider", name="slope w").press("PageUp"),
    "typed": lambda page: type_value(page, "intercept b", " −12,5 "),
    "handle": lambda page: drag(page, centre_of(page.locator(".grip").last), 0, -30),
    "line": lambda page: drag(page, middle_of_line(page), 0, 25),
    "point": lambda page: drag(page, centre_of(page.locator(".selected")), 15, -70),
    "point by keys": lambda page: page.locator(".data-line").press("Shift+ArrowUp"),
    "point typed": lambda page: type_value(page, "y", 2000),
    "add": lambda page: page.get_by_role("button", name="Add point").click(),
    "double click": lambda page: page.mouse.dblclick(*beside(page, ".data-line", -60, -70)),
    "remove": lambda page: page.locator(".data-line").press("Delete"),
    "map click": lambda page: page.mouse.click(*beside(page, ".map", 40, -40)),
    "map drag": lambda page: drag(page, centre_of(page.locator(".map .marker")), 30, -30),
    "map by keys": lambda page: page.locator(".map").press("Shift+ArrowUp"),
    "slice": lambda page: page.mouse.click(*beside(page, ".curve", 60, 0)),
    "surface": lambda page: page.mouse.click(*beside(page, ".surface", 0, 0)),
    "data set": lambda page: page.get_by_role("combobox", name="Data").select_option("anscombe_3"),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_anywhere_reaches_every_view_and_matches_python(visit, change):
    page = visit(PLAYGROUND, **TALL)
    before = page.evaluate(VIEWS)
    change(page)
    after = page.evaluate(VIEWS)
    assert [old == new for old, new in zip(before, after, strict=True)] == [False] * 6
    assert shown_cost(page) == approx(compute_cost(*state_in_address(page)), abs=0.006)
    expect(page.locator(".spoken")).to_contain_text(after[-1])
    assert shown_cost(visit(page.url)) == shown_cost(page)
    page.get_by_role("button", name="Reset").click()
    assert "points" not in page.url or state_in_address(page)[2:] == (100, 150)


def test_a_finger_drags_a_point_but_scrolls_from_empty_space(visit):
    page = visit(PLAYGROUND, **PHONE)
    start, before = centre_of(page.locator(".selected")), shown_cost(page)
    top = page.evaluate("scrollY")
    swipe(page, start, 0, -80)
    assert (shown_cost(page) != before, page.evaluate("scrollY")) == (True, top)
    swipe(page, (start[0] + 180, start[1] + 30), 0, -120)
    assert page.evaluate("scrollY") > top + 40


def test_walking_the_ellipse_moves_the_line_and_holds_the_cost(visit):
    figure = visit("chapters/contours.html").locator("#fig-walk")
    lines = set()
    for angle in range(0, 360, 45):
        type_value(figure, "walk round", angle)
        lines.add(figure.locator(".readout .line").inner_text())
        assert shown_cost(figure) == 18287.92
    assert len(lines) == 8


def test_the_home_page_compares_your_fit_with_the_best(visit):
    page, houses = visit("index.html"), datasets.portland_houses
    type_value(page, "slope w", 0.15)
    yours, least = compute_cost(*houses, 0.15, 50), compute_cost(*houses, *best_fit(*houses))
    page.get_by_label("Show best fit").check()
    expect(page.locator(".remark")).to_contain_text(f"{100 * (yours / least - 1):.1f}% more")
    expect(page.locator(".readout .error")).to_contain_text(f"${1000 * typical_miss(yours):,.0f}")


@pytest.mark.parametrize(
    ("points", "words"),
    [("", "no points"), ("2_3", "single point"), ("0.1_1~0.1_2~0.1_3", "tie at J = 0.333")],
)
def test_degenerate_data_gets_a_picture_and_a_sentence(visit, points, words):
    page = visit(f"{PLAYGROUND}?points={points}&best=1&data=three_points")
    expect(page.locator(".remark")).to_contain_text(words)
    assert (page.locator(".map .contours path").count() > 0) == bool(points)
    page.get_by_role("slider", name="walk").press("ArrowRight")
    expect(page.locator("#notice")).to_contain_text("no ellipse")
    page.get_by_role("button", name="Remove point").click()
    page.locator(".data-line").press("ArrowUp")
    assert not re.search("NaN|Infinity", page.inner_html(".live-layer"))


@pytest.mark.parametrize(
    "query",
    [
        "w=1&b=2&errors=dashes&best=0&points=1_2~3",
        "w=<img src=x>&data=six_houses",
        "w=1e99&data=six_houses",
        "data=constructor",
        "points=1_2~3&data=six_houses",
        f"points={'~'.join(['1_2'] * 101)}&data=six_houses",
    ],
)
def test_a_damaged_address_gives_a_message_and_the_default(visit, query):
    page = visit(f"{PLAYGROUND}?{query}")
    expect(page.locator("#notice")).to_contain_text("This link is damaged")
    assert shown_cost(page) == compute_cost(*datasets.six_houses, *datasets.six_houses.start)


def test_limits_are_explained_and_nothing_changes(visit):
    page = visit(f"{PLAYGROUND}?points={'~'.join(f'{i}_{i}' for i in range(100))}&data=six_houses")
    before = shown_cost(page)
    page.get_by_role("button", name="Add point").click()
    expect(page.locator("#notice")).to_contain_text("limit is 100")
    for text, words in (("lots", "doesn’t read as a number"), ("1e9", "must be between")):
        type_value(page, "slope w", text)
        expect(page.locator("#notice")).to_contain_text(words)
    assert shown_cost(page) == before
    page.get_by_role("button", name="Reset").click()
    expect(page.get_by_label("slope w, typed")).to_have_value("100")
