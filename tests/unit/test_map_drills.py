"""Every variant's key, worked out again from what the reader is shown."""

import math
import re
from fractions import Fraction

import pytest

import costfn
from costbook.drills.maps import LEVELS, VIEW, variants
from support import exact


def numbers(text):
    return [Fraction(part) for part in re.findall(r"-?[\d.]+", text.replace("−", "-"))]


def columns(variant):
    return list(zip(*variant["picture"]["points"], strict=True))


@pytest.mark.parametrize("name", ["line-to-point", "point-to-line"])
def test_the_key_is_the_line_that_is_shown_and_can_be_reached(name):
    for variant in variants(name):
        (line,) = variant["picture"]["lines"]
        assert variant["value"] == line
        x, y = numbers(variant["blanks"]["through"])[-2:]
        assert costfn.predict(float(x), *line) == y
        assert numbers(variant["blanks"]["b"]) == [line.b]
        for value, (low, high, step) in zip(line, (VIEW["w"], VIEW["b"]), strict=True):
            assert low < value < high
            assert value % step == 0


def test_the_band_holds_the_cost():
    for variant in variants("between-rings"):
        blanks = variant["blanks"]
        cost = exact.cost(*columns(variant), *numbers(blanks["w"]), *numbers(blanks["b"]))
        low, high = numbers(blanks["band"])
        assert low < cost < high
        assert (low, high) == (LEVELS[variant["value"] - 1], LEVELS[variant["value"]])
        assert abs(numbers(blanks["J"])[0] - cost) <= Fraction(1, 20)


def test_the_cheaper_point_is_inside_a_ring_that_the_other_is_not_and_is_often_farther():
    seen = []
    for variant in variants("which-costs-less"):
        lines, key = variant["picture"]["lines"], variant["value"]
        costs = [exact.cost(*columns(variant), *line) for line in lines]
        assert any(costs[key] < level < costs[1 - key] for level in LEVELS)
        assert variant["blanks"]["cheaper"] == "PQ"[key]
        away = [math.dist(line, exact.fit(*columns(variant))) for line in lines]
        seen.append(variant["blanks"]["distance"])
        assert seen[-1] == ("nearer to" if away[key] < away[1 - key] else "farther from")
    assert min(seen.count("nearer to"), seen.count("farther from")) >= 3
