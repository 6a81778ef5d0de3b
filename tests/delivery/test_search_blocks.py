"""Search, in the blocks that a teacher may add: fixtures/features/features.qmd."""

import pytest
from playwright.sync_api import expect

from support.searching import SMALL_PHONE, follow, search


@pytest.mark.parametrize("words", ["More R", "footnote text", "Body of tip", "margin note"])
def test_a_match_is_brought_into_view(open_features, words):
    page = open_features(**SMALL_PHONE)
    follow(page, search(page, words).filter(has_text=words).first)
    expect(page.locator(":focus")).to_contain_text(words)
    assert page.faults == []


def test_solutions_stay_out(features):
    page = (features / "_site/chapters/features.html").read_text("utf-8")
    index = (features / "_site/search-index.json").read_text("utf-8")
    for answer in ("THE SECRET ANSWER", "It is 3."):
        assert answer in page
        assert answer not in index
    assert "It is convex." in index
