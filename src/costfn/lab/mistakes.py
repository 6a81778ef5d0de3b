"""Known ways to get the cost wrong, each as the value it gives and what to tell the learner."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from costfn._inputs import Vector
from costfn.model import compute_cost, errors


class Terms:
    """The pieces from which one case's wrong answers are put together."""

    def __init__(self, x: list[float], y: list[float], w: float, b: float) -> None:
        self.x, self.y, self.w, self.b = np.array(x, dtype=float), np.array(y, dtype=float), w, b
        self.m = len(x)
        self.error = errors(x, y, w, b)
        self.square = self.error**2

    def cost(self, terms: Vector) -> float:
        """The right ending, applied to the wrong terms."""
        return float(np.sum(terms)) / (2 * self.m)

    def divided_each_time(self) -> float:
        return float(self.square @ (2.0 * self.m) ** np.arange(-self.m, 0))


class Mistake(NamedTuple):
    name: str
    value: Callable[[Terms], Any]
    diagnosis: str


RETURNS_EARLY = (
    "Only the first example is counted. A return inside the loop ends the function on the first "
    "pass, so check its indentation."
)
SQUARES_THE_SUM = "The errors are added before squaring, so opposite errors still cancel."
NO_SQUARE = "The errors aren’t squared, so positive and negative ones cancel."
LEAVES_OUT_B = "The prediction leaves out b, so your line always passes through the origin."
SWAPS_W_AND_B = "w and b are swapped. The slope multiplies x; the intercept is added."

MISTAKES = [
    Mistake(
        "multiplies-by-m",
        lambda t: t.square.sum() / 2 * t.m,
        "The sum is multiplied by m instead of divided by it. Python works from left to right, "
        "so 1/2*m means (1/2)*m.",
    ),
    Mistake(
        "no-half",
        lambda t: t.square.mean(),
        "The sum is divided by m only. That is the mean squared error, and J is half of it.",
    ),
    Mistake(
        "never-divides",
        lambda t: t.square.sum(),
        "The sum of squares is never divided, so it grows with the number of examples.",
    ),
    Mistake(
        "no-average",
        lambda t: t.square.sum() / 2,
        "The sum is halved but not averaged, so it grows with the number of examples.",
    ),
    Mistake(
        "averages-twice",
        lambda t: t.cost(t.square) / t.m,
        "The sum is divided by m twice. A mean has already divided by m.",
    ),
    Mistake("squares-the-sum", lambda t: t.cost(t.error.sum() ** 2), SQUARES_THE_SUM),
    Mistake("squares-the-sum", lambda t: t.error.mean() ** 2 / 2, SQUARES_THE_SUM),
    Mistake("no-square", lambda t: t.cost(t.error), NO_SQUARE),
    Mistake("no-square", lambda t: t.cost(-t.error), NO_SQUARE),
    Mistake(
        "absolute-value",
        lambda t: t.cost(abs(t.error)),
        "This uses the absolute value of each error. That is a different cost: J uses squares.",
    ),
    Mistake(
        "doubles",
        lambda t: t.cost(2 * t.error),
        "Each error is doubled, not squared. One star multiplies; two raise to a power.",
    ),
    Mistake("returns-early", lambda t: t.cost(t.square[:1]), RETURNS_EARLY),
    Mistake("returns-early", lambda t: t.square[0], RETURNS_EARLY),
    Mistake(
        "overwrites-total",
        lambda t: t.cost(t.square[-1:]),
        "Only the last example is counted. Each pass of the loop replaces the total, with =, "
        "when it should add to it.",
    ),
    Mistake(
        "skips-first",
        lambda t: t.cost(t.square[1:]),
        "The first example is skipped. The formula counts from 1, but Python counts from 0.",
    ),
    Mistake(
        "skips-last",
        lambda t: t.cost(t.square[:-1]),
        "The last example is skipped: the loop stops one early. A range already leaves out the "
        "number it stops at.",
    ),
    Mistake(
        "miscounts",
        lambda t: t.square[:-1].mean() / 2,
        "m is one too small, so the last example is left out. m is the whole length of x.",
    ),
    *(
        Mistake(
            "rounds",
            lambda t, places=places: round(t.cost(t.square), places),  # type: ignore[misc]
            "The method is right, but the result is rounded. Return it in full.",
        )
        for places in range(6)
    ),
    Mistake(
        "divides-in-loop",
        Terms.divided_each_time,
        "The running total is divided on every pass. Divide once, after the loop.",
    ),
    *(
        Mistake(
            "broadcasts",
            value,
            "Every prediction is compared with every target. An (m, 1) column minus an (m,) "
            "array does that silently. So does a second loop, or a missing [i].",
        )
        for value in (
            lambda t: t.cost(np.subtract.outer(t.error + t.y, t.y) ** 2),
            lambda t: t.cost(np.subtract.outer(t.error + t.y, t.y) ** 2) / t.m,
        )
    ),
    Mistake("leaves-out-b", lambda t: compute_cost(t.x, t.y, t.w, 0), LEAVES_OUT_B),
    Mistake("swaps-w-and-b", lambda t: compute_cost(t.x, t.y, t.b, t.w), SWAPS_W_AND_B),
    Mistake(
        "subtracts-b",
        lambda t: compute_cost(t.x, t.y, t.w, -t.b),
        "b has the wrong sign. To subtract a whole prediction, put brackets round it.",
    ),
    Mistake(
        "swaps-x-and-y",
        lambda t: compute_cost(t.y, t.x, t.w, t.b),
        "x and y are swapped. The prediction is made from x and compared with y.",
    ),
]
