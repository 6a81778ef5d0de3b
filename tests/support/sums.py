"""Read the sums that a page writes out in its formulas."""

import re
from contextlib import suppress
from itertools import pairwise

from support.built import markup

REWRITES = [
    (r"\\(?:prediction|error|cost)\{([^{}]*)\}", r"\1"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\times", "*"),
    (r"\\div", "/"),
    (r"\^", "**"),
    (r"([\d)])\s*\(", r"\1*("),
]


def value(side):
    for pattern, replacement in REWRITES:
        side = re.sub(pattern, replacement, side)
    if re.fullmatch(r"[\d\s.+*/()-]*\d[\s)]*", side):
        with suppress(SyntaxError, ArithmeticError):  # Half of a bracket, or a lesson on 1/0.
            return eval(side.strip())
    return None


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
