"""The figures of the further chapters and the playground."""

from dataclasses import replace

from costbook.figures.core import POINT_LEVELS, line_on_data, map_at_start, slice_at_start
from costbook.figures.panels import (
    PLOT_HEIGHT,
    PLOT_WIDTH,
    data_panel,
    draw_line,
    label,
    map_panel,
    mark,
)
from costbook.figures.surface import surface_panel
from costfn import datasets
from costfn.absolute import best_absolute_fit
from costfn.bowl import best_fit
from costfn.descent import gradient_descent
from costfn.model import predict
from costfn.palette import COLOURS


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


def bowl_in_thousands() -> None:
    houses = datasets.portland_houses
    data = replace(houses, x=houses.x / 1000, x_label="size (1000 sq ft)")
    w, b = best = best_fit(*data)
    reach = 400
    across = reach * PLOT_WIDTH / PLOT_HEIGHT
    view = {"x": [0.0, 5.0], "w": [w - across, w + across], "b": [b - reach, b + reach]}
    data = replace(data, view=houses.view | view)
    draw_line(data_panel(data), *best, "best")
    mark(map_panel(data, [5000, 10_000], [best], "equal scales"), best, "best", "*")


def descent_path(step_size: float, steps: int) -> None:
    data = datasets.three_points
    path = gradient_descent(data.x, data.y, 0, 0, step_size, steps)
    draw_line(data_panel(data, f"after {steps} steps"), *path[-1])
    data = replace(data, view={"w": [-0.5, 2.5], "b": [-1, 1.5]})
    axes = map_panel(data, POINT_LEVELS, [path[0], path[-1], best_fit(*data)], f"α = {step_size}")
    axes.plot(*zip(*path, strict=True), "o-", color=COLOURS["line"], lw=1.3, ms=3.5)
    mark(axes, best_fit(*data), "best", "*")
    mark(axes, path[-1], "line")
    label(axes, "start", path[0], "line", (0, -12))


def playground() -> None:
    data = datasets.six_houses
    line_on_data(data)
    map_at_start(data, [2000, 5000, 20_000, 50_000, 200_000])
    slice_at_start(data, title=f"slice at b = {data.start.b}")
    surface_panel(data, 10_000, data.start, "your line")
