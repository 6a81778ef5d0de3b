"""The built book, as the tests find it."""

import re
from functools import cache

import pytest
from bs4 import BeautifulSoup

from costbook.pipeline.paths import SITE
from support import released
from support.server import page_addresses

PAGES = [page for page in page_addresses(SITE) if released.page_at(page) not in released.absent()]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def built_file(address):
    released.require(address)
    if not PAGES:
        pytest.fail('The site has not been built. Run "python run.py test".', pytrace=False)
    return SITE / address


@cache
def markup(address):
    return BeautifulSoup(built_file(address).read_bytes(), "html.parser")


def pages_with(selector):
    return [address for address in PAGES if markup(address).select_one(selector)]


def shown_cost(scope):
    text = scope.locator(".readout .cost").inner_text()
    return float(re.search(r"J = ([\d,.]+)", text)[1].replace(",", ""))


def type_value(scope, name, value):
    box = scope.get_by_label(f"{name}, typed", exact=True)
    box.fill(str(value))
    box.press("Enter")


def centre_of(locator):
    locator.evaluate("node => node.scrollIntoView({block: 'center'})")
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, dx, dy):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + dx, start[1] + dy, steps=4)
    page.mouse.up()


def swipe(page, start, dx, dy):
    session = page.context.new_cdp_session(page)
    for step in range(11):
        point = {"x": start[0] + dx * step / 10, "y": start[1] + dy * step / 10}
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        page.wait_for_timeout(16)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def stored(page):
    return page.evaluate("({...localStorage})")
