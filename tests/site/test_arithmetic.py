"""Every sum that is written out in a formula must be true."""

import re
from itertools import pairwise

import pytest

from support.built import PAGES, markup

REWRITES = [
    (r"\\(?:prediction|error|cost)\{([^{}]*)\}", r"\1"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\times", "*"),
    (r"\\div", "/"),
    (r"\^", "**"),
]


def value(side):
    for pattern, replacement in REWRITES:
        side = re.sub(pattern, replacement, side)
    return eval(side.strip()) if re.fullmatch(r"[\d\s.+*/()-]*\d[\s)]*", side) else None


def sums(address):
    """Each one's text, and whether it is true."""
    for formula in markup(address).select("annotation"):
        tex = re.sub(r"\\(begin|end)\{aligned\}|\\\\\s*&|&|\{,\}", "", formula.string)
        for row in tex.split(r"\\"):
            parts = re.split(r"(=|\\approx)", row)
            for (left, right), sign in zip(pairwise(parts[::2]), parts[1::2], strict=True):
                if None not in (value(left), value(right)):
                    places = len(right.strip(" \n}").partition(".")[2])
                    slack = 1e-9 if sign == "=" else 0.5 / 10**places
                    yield row, abs(value(left) - value(right)) <= slack


def test_written_arithmetic():
    assert [(page, row) for page in PAGES for row, is_true in sums(page) if not is_true] == []


@pytest.mark.parametrize("chapter", ["parameters", "building-the-cost", "one-parameter"])
def test_the_sums_are_found(chapter):
    assert len(list(sums(f"chapters/{chapter}.html"))) >= 6
