"""The five steps of the cost, a panel each."""

import numpy as np
from matplotlib.axes import Axes

from costbook.figures.panels import (
    PLOT_HEIGHT,
    PLOT_WIDTH,
    data_panel,
    draw_errors,
    draw_line,
    draw_squares,
    label,
)
from costbook.text import num
from costfn import datasets
from costfn.model import errors
from costfn.palette import COLOURS

DATA = datasets.scattered_points
# The middle of the gathered square's base, in the empty corner under the line.
MIDDLE, FLOOR = 2.9, 0.6


def _step_panel(title: str) -> Axes:
    """The examples and the line, on equal scales so that areas are true."""
    axes = data_panel(DATA, title, y_range=(0.2, 3))
    axes.set_xlim(0, 2.8 * PLOT_WIDTH / PLOT_HEIGHT)
    draw_line(axes, *DATA.start)
    return axes


def _block(axes: Axes, width: float, height: float, shade: float, bottom: float = FLOOR) -> None:
    colour = COLOURS["error"]
    axes.bar(MIDDLE, height, width, bottom, fc=(colour, shade), ec=colour)


def five_steps() -> None:
    misses = errors(DATA.x, DATA.y, *DATA.start)
    squares = misses**2
    total, average = squares.sum(), squares.mean()
    whole, side = np.sqrt(total), np.sqrt(average)

    draw_errors(_step_panel("1. Find each error"), DATA, *DATA.start, labels=True)
    squared, added, averaged, halved = map(
        _step_panel, ("2. Square it", "3. Add the squares", "4. Average them", "5. Halve it")
    )
    for axes in (squared, added, averaged, halved):
        draw_squares(axes, DATA, *DATA.start)
    for x, y, miss in zip(DATA.x, DATA.y, misses, strict=True):
        label(squared, num(miss**2), (x, y), "error", (0, 14 if miss < 0 else -14))

    for square, below in zip(squares, squares.cumsum() - squares, strict=True):
        _block(added, whole, square / whole, 0.2, FLOOR + below / whole)
    _block(averaged, whole, whole, 0)
    _block(averaged, side, side, 0.2)
    _block(halved, side, side, 0.2)
    halved.bar(MIDDLE - side / 4, side, side / 2, FLOOR, fc=COLOURS["cost"])
    for axes, text, colour in (
        (added, f"total = {num(total)}", "error"),
        (averaged, f"average ≈ {num(average, 4)}", "error"),
        (halved, f"J ≈ {num(average / 2, 4)}", "cost"),
    ):
        label(axes, text, (MIDDLE, FLOOR), colour, (0, -12))
