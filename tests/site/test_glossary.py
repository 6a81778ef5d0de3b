"""The glossary has what the book's own chapters use. A chapter that is added is not held to it."""

import re

import pytest

from support import released
from support.built import markup

GLOSSARY = "chapters/notation.html"
OWN = (
    "parameters building-the-cost one-parameter surface contours lab why-squares "
    "shape-of-the-bowl gradient-descent"
)
CHAPTERS = [f"chapters/{name}.html" for name in OWN.split()]
# Here bold is a title, or the name of a button.
NOT_TEACHING = ".question, .predict, .exercise, .live-only, summary, .side-note > :first-child"
SCHOOL_SIGNS = set("+−×÷=/()[],.<>^ˉ\u2061")


def is_released(tag):
    task = tag.css.closest(".question, .exercise")
    return not task or task["id"] in released.HOME_OF


def names():
    return {name.get_text().strip().lower() for name in markup(GLOSSARY).select("dt, dd em")}


@pytest.mark.parametrize("address", CHAPTERS)
def test_every_term_in_bold_is_defined(address):
    bold = [
        tag for tag in markup(address).select("main strong") if not tag.css.closest(NOT_TEACHING)
    ]
    terms = {tag.get_text().lower() for tag in bold if not tag.get_text().endswith(".")}
    known = names()
    assert {term for term in terms if not {term, term[:-1]} & known} == set()


@pytest.mark.parametrize("address", CHAPTERS)
def test_every_sign_and_greek_letter_is_explained(address):
    def signs(page):
        tags = filter(is_released, markup(page).select("math :is(mo, mi)"))
        found = {tag.get_text().strip("\u2061") for tag in tags}
        return {sign for sign in found if not re.fullmatch("[a-z]?", sign)}

    assert signs(address) - signs(GLOSSARY) - SCHOOL_SIGNS == set()


def test_terms_are_in_order_and_each_has_its_anchor():
    entries = markup(GLOSSARY).select(".glossary dl > div")
    terms = [entry.dt.get_text().strip().lower() for entry in entries]
    assert terms == sorted(terms)
    assert [entry["id"] for entry in entries] == [f"term-{t.replace(' ', '-')}" for t in terms]
    assert {"gradient", "parabola", "ellipse", "standard deviation"} <= set(terms)
