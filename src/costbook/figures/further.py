"""The figures of the further chapters and the playground."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from costbook.figures.core import line_on_data, map_at_start, slice_at_start
from costbook.figures.maps import draw_rings, map_panel
from costbook.figures.panels import (
    PLOT_HEIGHT,
    PLOT_WIDTH,
    data_panel,
    draw_line,
    label,
    mark,
    panel,
)
from costbook.figures.surface import surface_panel
from costbook.text import num
from costfn import datasets
from costfn.absolute import best_absolute_fit
from costfn.bowl import axis_ratio, best_fit
from costfn.descent import gradient_descent
from costfn.model import Line, compute_cost, predict
from costfn.palette import COLOURS
from costfn.scaling import standardise


def stray_point() -> None:
    y = datasets.seven_points.y.copy()
    y[-1] = 12
    data = replace(datasets.seven_points, y=y)
    axes = data_panel(data)
    for line, name, colour, dashes, lift in (
        (best_fit(*data), "squares", "best", "-", 24),
        (best_absolute_fit(*data), "absolute values", "other", "--", -24),
    ):
        draw_line(axes, *line, colour, dashes)
        label(axes, name, (6.2, predict(6.2, *line)), colour, (0, lift))


def anscombe() -> None:
    for number in range(1, 5):
        data = datasets.ALL[f"anscombe_{number}"]
        draw_line(data_panel(data, data.title), *best_fit(*data), "best")


def two_bowls() -> None:
    """The same houses in two units. A step in w or in b is the same length on both maps."""
    houses, reach = datasets.portland_houses, 390
    across = reach * PLOT_WIDTH / PLOT_HEIGHT
    for title, x in (
        ("size in 1000 sq ft", houses.x / 1000),
        ("size standardised", standardise(houses.x)),
    ):
        w, b = best = best_fit(x, houses.y)
        view = {"w": [w - across, w + across], "b": [b - reach, b + reach]}
        data = replace(houses, x=x, view=view)
        axes = map_panel(data, title)
        mark(axes, best, "best", "*")
        least = compute_cost(x, houses.y, *best)
        corner = (w + across, b + reach)
        label(axes, f"axis ratio {num(axis_ratio(x), 2)}", corner, "ink", (-1, -8))
        label(axes, f"least J {num(least, 2)}", corner, "best", (-1, -24))
        draw_rings(axes, data, [10_000, 40_000])


def walk_to_bottom(x: ArrayLike, y: ArrayLike, step_size: float) -> list[Line]:
    """Gradient descent from (0, 0), until w and b are both within 0.01 of their best values."""
    path = gradient_descent(x, y, 0, 0, step_size, 400)
    arrived = np.abs(np.subtract(path, best_fit(x, y))).max(axis=1) < 0.01
    return path[: np.flatnonzero(arrived)[0] + 1]


def descent_runs() -> None:
    """One walk on a map with equal scales, its lines on the data, and J for three step sizes."""
    data = datasets.three_points
    walk = walk_to_bottom(data.x, data.y, 0.1)

    reach = 0.95 * PLOT_HEIGHT / PLOT_WIDTH
    area = replace(data, view={"w": [-0.35, 1.55], "b": [0.15 - reach, 0.15 + reach]})
    axes = map_panel(area, "α = 0.1")
    axes.plot(*zip(*walk, strict=True), "o-", color=COLOURS["line"], ms=4.5, mew=0, zorder=4)
    mark(axes, walk[0], "line", "D")
    mark(axes, best_fit(*data), "best", "*")
    draw_rings(axes, area, [0.1, 0.5, 2], [("start", walk[0], "line"), ("step 1", walk[1], "line")])

    axes = data_panel(data, "α = 0.1", (-0.4, 4))
    for step, dashes, at, lift in (
        (0, ":", 2.6, 11),
        (1, "--", 2.6, -16),
        (len(walk) - 1, "-", 2.3, 36),
    ):
        draw_line(axes, *walk[step], "line", dashes)
        words = f"step {step}" if step else "start"
        label(axes, words, (at, predict(at, *walk[step])), "line", (0, lift))

    chart = panel("step number", "cost J (log scale)", (0, 310), (2e-6, 300))
    chart.set(yscale="log", yticks=[10.0**n for n in range(-3, 3, 2)])
    chart.minorticks_off()
    chart.yaxis.set_major_formatter(lambda value, _: num(value))
    for size, path, colour, dashes, named in (
        (0.1, walk, "line", "-", 130),
        (0.3, walk_to_bottom(data.x, data.y, 0.3), "other", "-.", 90),
        (0.4, gradient_descent(data.x, data.y, 0, 0, 0.4, 10), "other", "--", 8),
    ):
        costs = [compute_cost(data.x, data.y, *line) for line in path]
        chart.plot(costs, dashes, color=COLOURS[colour])
        label(chart, f"α = {size}", (named, costs[named]), colour, (8, 7))


def playground() -> None:
    data = datasets.six_houses
    line_on_data(data)
    map_at_start(data, [2000, 5000, 20_000, 50_000, 200_000])
    slice_at_start(data, title=f"slice at b = {data.start.b}")
    surface_panel(data, 10_000, data.start, "your line")
