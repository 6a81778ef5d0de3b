"""The built book, as the tests find it."""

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


def type_value(scope, name, value):
    box = scope.get_by_label(f"{name}, typed", exact=True)
    box.fill(str(value))
    box.press("Enter")


def drag(page, start, dx, dy):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + dx, start[1] + dy, steps=4)
    page.mouse.up()


def stored(page):
    return page.evaluate("({...localStorage})")
