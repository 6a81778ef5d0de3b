"""The least absolute cost by brute force in exact fractions, and sets that make it hard to find."""

import math
import random
from fractions import Fraction
from itertools import combinations

from support.exact import fit, fractions


def absolute_cost(x, y, w, b):
    pairs = zip(fractions(x), fractions(y), strict=True)
    return sum(abs(Fraction(w) * a + Fraction(b) - c) for a, c in pairs) / len(x)


def is_least_absolute(x, y, w, b):
    """No line through two of the examples does better, but for the rounding of its w and b."""
    pairs = combinations(zip(x, y, strict=True), 2)
    lines = [fit(*zip(*pair, strict=True)) for pair in pairs if pair[0][0] != pair[1][0]]
    costs = [absolute_cost(x, y, *line) for line in lines]
    least, reach = min(costs), max(map(abs, fractions(x)))
    ties = [line for line, cost in zip(lines, costs, strict=True) if cost == least]
    size = max(abs(slope) * reach + abs(intercept) for slope, intercept in ties)
    return absolute_cost(x, y, w, b) <= least + least / 10**11 + size / 10**14


def awkward_sets():
    """Nearly equal x among ordinary ones, with and without ties, at several scales."""
    yield [0.3, 0.1 + 0.2, 2200, 2300, 1300], [9, 9, 222, 231, 131]
    yield [0, 5e-324, 1, 2, 3], [0, 5, 1, 2, 3]
    rng = random.Random(5)
    for _ in range(300):
        draw = rng.choice([rng.randint, rng.uniform])
        x_unit, y_unit = rng.choices([1, 1, 0.1, 1000, 1e-100, 1e100], k=2)
        x = [x_unit * value for value in (5, *(draw(0, 4) for _ in range(rng.randint(1, 4))))]
        x += [value + rng.choice([1, 2, 10**4]) * math.ulp(value) for value in rng.sample(x, 2)]
        yield x, [y_unit * draw(0, 4) for _ in x]
