"""The figures of the further chapters and the playground."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from costbook.figures.core import line_on_data, map_at_start, slice_at_start
from costbook.figures.maps import draw_rings, map_panel
from costbook.figures.panels import (
    PLOT_HEIGHT,
    PLOT_WIDTH,
    data_panel,
    disc,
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
from costfn.model import compute_cost, predict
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


def descent_runs() -> None:
    """Slow, good and divergent step sizes, all from (0, 0)."""
    data, steps = replace(datasets.three_points, view={"w": [-1.3, 2.8], "b": [-0.75, 1.25]}), 40
    looks = {0.02: ("ink", ":"), 0.1: ("line", "-"), 0.3: ("best", "-."), 0.4: ("error", "--")}
    paths = {size: gradient_descent(data.x, data.y, 0, 0, size, steps) for size in looks}

    axes = map_panel(data)
    walk, leaps = paths[0.1], paths[0.4][:5]
    for number, (start, end) in enumerate(pairwise(leaps), 1):
        # The leaps fall almost on one straight line, so each is an arc, higher than the last.
        share = np.linspace(0, 1, 13)
        arc = np.linspace(start, end, 13) + np.outer(share * (1 - share), (-0.3, 0.42)) * number
        axes.plot(*arc.T, "--", color=COLOURS["error"], lw=1.3)
        disc(axes, str(number), end, "error")
    axes.plot(*zip(*walk, strict=True), "o-", color=COLOURS["line"], ms=4.5, mew=0, zorder=4)
    mark(axes, walk[0], "ink", "D")
    mark(axes, best_fit(*data), "best", "*")
    names = [
        ("start", walk[0], "ink"),
        ("α = 0.1", walk[-1], "line"),
        ("α = 0.4", arc[4], "error"),  # Near the top of the last arc.
    ]
    draw_rings(axes, data, [0.02, 4.5], names)

    top = 100
    chart = panel("step number", "cost J (log scale)", (0, steps * 1.33), (2e-4, top))
    chart.set(yscale="log", xticks=range(0, steps + 1, 10), yticks=[10.0**n for n in range(-3, 3)])
    chart.minorticks_off()
    chart.yaxis.set_major_formatter(lambda value, _: num(value))
    for size, (colour, dashes) in looks.items():
        costs = [compute_cost(data.x, data.y, *line) for line in paths[size]]
        chart.plot(costs, dashes, color=COLOURS[colour])
        last = max(step for step, cost in enumerate(costs) if cost < top / 2)
        lift = {0.02: 3, 0.1: -2}.get(size, 0)
        label(chart, f"α = {size}", (last, costs[last]), colour, (6 if last == steps else 12, lift))


def playground() -> None:
    data = datasets.six_houses
    line_on_data(data)
    map_at_start(data, [2000, 5000, 20_000, 50_000, 200_000])
    slice_at_start(data, title=f"slice at b = {data.start.b}")
    surface_panel(data, 10_000, data.start, "your line")
