"""Searches as learners type them, on a phone. They are model-labelled, in the file of this name."""

import tomllib
from pathlib import Path

import pytest

from support import released
from support.searching import SMALL_PHONE, follow, search, titles

SETS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", SETS)
def test_most_find_a_fitting_passage_in_the_first_three_and_open_on_the_match(visit, name):
    released.require_all()
    page, missed = visit("index.html", **SMALL_PHONE), {}
    for query, fitting in SETS[name].items():
        first = [title.replace("\xa0", " ") for title in titles(page, query)[:3]]
        if places := [at for at, title in enumerate(first) if title in fitting]:
            follow(page, search(page, query).nth(places[0]))
        else:
            missed[query] = first
    print(f"{len(SETS[name]) - len(missed)} of {len(SETS[name])}. Missed: {missed}")
    assert len(SETS[name]) == 30
    assert len(missed) <= 4
