"""The cost and the best fit in exact fractions, straight from their definitions."""

from fractions import Fraction


def fractions(values):
    return [Fraction(value.item() if hasattr(value, "item") else value) for value in values]


def cost(x, y, w, b):
    pairs = zip(fractions(x), fractions(y), strict=True)
    return sum((Fraction(w) * a + Fraction(b) - c) ** 2 for a, c in pairs) / (2 * len(x))


def fit(x, y):
    x, y, m = fractions(x), fractions(y), len(x)
    products = sum(a * c for a, c in zip(x, y, strict=True))
    w = (m * products - sum(x) * sum(y)) / (m * sum(a * a for a in x) - sum(x) ** 2)
    return w, (sum(y) - w * sum(x)) / m
