"""Every sum that is written out in a formula must be true."""

import re
from itertools import pairwise

from support.built import PAGES, markup

REWRITES = [
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\times", "*"),
    (r"\\div", "/"),
    (r"\^", "**"),
]


def value(side):
    for pattern, replacement in REWRITES:
        side = re.sub(pattern, replacement, side)
    return eval(side.strip()) if re.fullmatch(r"[\d\s.+*/()-]*\d[\s)]*", side) else None


def test_written_arithmetic():
    checked = 0
    for address in PAGES:
        for formula in markup(address).select("annotation"):
            tex = re.sub(r"\\(begin|end)\{aligned\}|\\\\\s*&|&|\{,\}", "", formula.string)
            for row in tex.split(r"\\"):
                parts = re.split(r"(=|\\approx)", row)
                for (left, right), sign in zip(pairwise(parts[::2]), parts[1::2], strict=True):
                    if None not in (value(left), value(right)):
                        places = len(right.strip().partition(".")[2])
                        slack = 1e-9 if sign == "=" else 0.5 / 10**places
                        assert abs(value(left) - value(right)) <= slack, f"{address}: {row}"
                        checked += 1
    assert checked >= 25
