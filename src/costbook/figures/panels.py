"""A panel, and what is drawn on it: data, lines, errors, the cost curve, marks and labels."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator

from costbook.figures.style import HEIGHT, WIDTH
from costbook.text import num, signed
from costfn.bowl import cost_grid
from costfn.datasets import Dataset
from costfn.model import predict
from costfn.palette import COLOURS

Range = Sequence[float]
Point = tuple[float, float]
LEFT, RIGHT, TOP, BOTTOM = 46, 20, 26, 40
PLOT_WIDTH, PLOT_HEIGHT = WIDTH - LEFT - RIGHT, HEIGHT - TOP - BOTTOM


class Look(NamedTuple):
    """What ties a line to its point in another panel. Colour is never the only cue."""

    colour: str
    dashes: str
    shape: str


BEST, POOR = Look("best", "-", "*"), Look("line", "--", "o")


def blank(heading: str, title: str, width: int = WIDTH) -> Figure:
    """A new figure, with the name of its upright axis and its title along the top."""
    figure = plt.figure(figsize=(width / 72, HEIGHT / 72), layout="none")
    figure.text(4 / width, 1 - 14 / HEIGHT, heading)
    figure.text(1 - RIGHT / width, 1 - 14 / HEIGHT, title, ha="right", weight="bold")
    return figure


def panel(
    x_label: str, y_label: str, x_range: Range, y_range: Range, title: str = "", width: int = WIDTH
) -> Axes:
    """A new figure with one set of axes, framed like the live panels."""
    figure = blank(y_label, title, width)
    left = LEFT if width >= WIDTH else 24
    across = width - left - RIGHT
    axes = figure.add_axes((left / width, BOTTOM / HEIGHT, across / width, PLOT_HEIGHT / HEIGHT))
    axes.set(xlim=x_range[:2], ylim=y_range[:2])
    for axis in (axes.xaxis, axes.yaxis):
        _number(axis)
    figure.text((left + across / 2) / width, 5 / HEIGHT, x_label, ha="center")
    return axes


def _number(axis: Axis) -> None:
    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda value, _: tick_text(value, *axis.get_view_interval()))


def label(axes: Axes, text: str, at: Point, colour: str, offset: Point = (0, 0)) -> None:
    """Text beside a point, on whichever side the offset (in points) leads to."""
    side = "left" if offset[0] > 0 else "right" if offset[0] < 0 else "center"
    over_grid = {"fc": COLOURS["paper"], "ec": "none", "pad": 0.8}
    axes.annotate(
        text,
        at,
        offset,
        textcoords="offset points",
        ha=side,
        va="center",
        color=COLOURS[colour],
        zorder=6,
        bbox=over_grid if axes.axison else None,
    )


def mark(axes: Axes, at: Point, colour: str, shape: str = "o") -> None:
    size = {"*": 16, "D": 8.5}.get(shape, 10)
    style: dict[str, Any] = {"ms": size, "mec": COLOURS["paper"], "mew": 1, "clip_on": False}
    axes.plot(*at, shape, color=COLOURS[colour], zorder=5, **style)


def disc(axes: Axes, text: str, at: Point, colour: str, pad: float = 0.2) -> Text:
    """A point marked by its own letter or number."""
    edge = {"boxstyle": f"circle,pad={pad}", "fc": COLOURS["paper"], "ec": COLOURS[colour]}
    return axes.text(
        *at, text, ha="center", va="center_baseline", c=COLOURS[colour], bbox=edge, zorder=5
    )


def data_panel(data: Dataset, title: str = "", y_range: Range | None = None) -> Axes:
    axes = panel(data.x_label, data.y_label, data.view["x"], y_range or data.view["y"], title)
    (dots,) = axes.plot(data.x, data.y, "o", mew=0, c=COLOURS["data"], zorder=4)
    dots.set(markersize=5 if data.m > 12 else 8, clip_on=bool(data.x.min() != axes.get_xlim()[0]))
    return axes


def draw_line(axes: Axes, w: float, b: float, colour: str = "line", dashes: str = "-") -> None:
    ends = axes.get_xlim()
    axes.plot(ends, predict(ends, w, b), dashes, color=COLOURS[colour], zorder=3)


def draw_named_line(
    axes: Axes, line: Point, name: str, look: Look, x: float, offset: Point
) -> None:
    """A line that carries its point's marker at `x`, with its name beside that."""
    at = (x, predict(x, *line))
    draw_line(axes, *line, look.colour, look.dashes)
    mark(axes, at, look.colour, look.shape)
    label(axes, name, at, look.colour, offset)


def draw_lettered_line(
    axes: Axes, line: Point, letter: str, x: float, colour: str, dashes: str
) -> None:
    """A line that carries its point's letter at `x`."""
    draw_line(axes, *line, colour, dashes)
    disc(axes, letter, (x, predict(x, *line)), colour)


def draw_errors(axes: Axes, data: Dataset, w: float, b: float, *, labels: bool = False) -> None:
    guesses = predict(data.x, w, b)
    axes.vlines(data.x, data.y, guesses, COLOURS["error"], (0, (2.5, 1.5)), linewidth=1.4)
    for x, y, guess in zip(data.x, data.y, guesses, strict=True) if labels else ():
        label(axes, signed(guess - y), (x, y), "error", (0, 14 if y >= guess else -14))


def draw_squares(axes: Axes, data: Dataset, w: float, b: float) -> None:
    """Squares as the eye sees them, whatever the scales of the two axes."""
    x_per_y = (np.ptp(axes.get_xlim()) / PLOT_WIDTH) / (np.ptp(axes.get_ylim()) / PLOT_HEIGHT)
    heights = predict(data.x, w, b) - data.y
    widths = np.copysign(heights * x_per_y, -heights * (w or 1))
    colour = COLOURS["error"]
    axes.bar(data.x, heights, -widths, data.y, align="edge", fc=(colour, 0.2), ec=colour)


def curve_panel(data: Dataset, b: float, top: float | None = None, title: str = "") -> Axes:
    """J against w, with b held still."""
    slopes = np.linspace(data.view["w"][0], data.view["w"][1], 61)
    costs = cost_grid(data.x, data.y, slopes, [b])[0]
    axes = panel("slope w", "cost J", data.view["w"], (0, top or costs.max() * 1.05), title)
    axes.plot(slopes, costs, color=COLOURS["cost"])
    return axes


def tick_text(value: float, low: float, high: float) -> str:
    """A number on an axis. The axis's ends choose the format, so that all its numbers share one."""
    if max(abs(low), abs(high)) >= 10_000:
        return f"{num(value / 1000)}k" if value else "0"
    may_be_years = low > 1500 and high < 2200
    return num(value).replace(",", "") if may_be_years else num(value)
