"""A question about one value of x, and the best line's answer to it."""

import numpy as np

from costbook.figures.panels import data_panel, label, mark
from costbook.text import num
from costfn.bowl import best_fit
from costfn.datasets import Dataset
from costfn.model import compute_cost, predict, typical_miss
from costfn.palette import COLOURS

HOUSE_SIZE = 1650


def ask_about(data: Dataset, x: float, name: str) -> None:
    """The examples alone, with an upright line at the x whose target is wanted."""
    axes = data_panel(data)
    axes.axvline(x, color=COLOURS["line"], linestyle="--", linewidth=1.5)
    label(axes, name, (x, axes.get_ylim()[1]), "line", (6, -10))


def read_off(data: Dataset, x: float) -> None:
    """The best line's prediction at x, in a band that reaches one typical miss either way."""
    axes = data_panel(data)
    best = best_fit(*data)
    miss = typical_miss(compute_cost(data.x, data.y, *best))
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    known = np.array([data.x.min(), data.x.max()])
    for start, end in ((left, known[0]), (known[1], right)):
        axes.axvspan(start, end, color=COLOURS["edge"], alpha=0.16, linewidth=0)
        middle = ((start + end) / 2, bottom + 0.66 * (top - bottom))
        axes.text(*middle, "no data", rotation=90, ha="center", va="center")
    heights, answer = predict(known, *best), predict(x, *best)
    axes.fill_between(known, heights - miss, heights + miss, fc=COLOURS["error"], alpha=0.16)
    axes.plot([left, right], predict([left, right], *best), "--", c=COLOURS["best"], lw=1.2)
    axes.plot(known, heights, color=COLOURS["best"])
    axes.plot([x, x, left], [bottom, answer, answer], ":", color=COLOURS["line"], lw=1.6)
    mark(axes, (x, answer), "line")
    text = f"${num(answer * data.y_dollars, 0)}" if data.y_dollars else num(answer)
    label(axes, text, (left, answer), "line", (3, 11))
