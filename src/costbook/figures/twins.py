"""A still figure for each live scene. Each needs only a data set, and frames itself to suit it."""

from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes

from costbook.figures import core
from costbook.figures.camera import Camera
from costbook.figures.maps import map_panel
from costbook.figures.panels import (
    BEST,
    PLOT_HEIGHT,
    PLOT_WIDTH,
    POOR,
    data_panel,
    disc,
    draw_errors,
    draw_lettered_line,
    draw_line,
    draw_squares,
    label,
    mark,
    panel,
)
from costbook.figures.shapes import (
    ellipse,
    least_cost,
    parabola,
    points_on,
    ring_at,
    slice_below,
    stroke,
)
from costbook.figures.surface import draw_bowl, draw_plane, surface_panel
from costbook.text import num
from costfn.absolute import best_absolute_fit
from costfn.bowl import axis_ratio, best_fit, step_size_limit
from costfn.datasets import Dataset
from costfn.descent import gradient_descent
from costfn.model import Line, compute_cost
from costfn.palette import COLOURS
from costfn.scaling import standardise

STEPS = 30


def _about(value: float) -> str:
    """To three significant figures, whatever its size."""
    return num(float(f"{value:.3g}"), 12)


def _across(data: Dataset, share: float) -> float:
    low, high = data.view["x"][:2]
    return low + share * (high - low)


def _whole_bowl(data: Dataset) -> tuple[Dataset, float]:
    """The data set with a floor that holds its bowl, and a rim above its opening line."""
    rim = float(f"{max(1.3 * compute_cost(data.x, data.y, *data.start), 3 * least_cost(data)):.2g}")
    centre, *arms = ring_at(data, rim or 1)
    reach = 1.15 * np.hypot(*arms)
    w, b = np.array([centre - reach, centre + reach]).T.tolist()
    return replace(data, view=data.view | {"w": w, "b": b}), rim or 1


def _rings(axes: Axes, data: Dataset, top: float) -> None:
    """Evenly spaced rings, which may be too thin to carry labels."""
    least = least_cost(data)
    for share in (1 / 3, 2 / 3, 1):
        ring = ring_at(data, least + share**2 * (top - least))
        stroke(axes, ellipse(ring), "cost", shade=0.06, lw=0.8)
    mark(axes, best_fit(*data), BEST.colour, BEST.shape)


def explorer(data: Dataset) -> None:
    core.line_on_data(data)


def cost_curve(data: Dataset) -> None:
    core.line_on_data(data)
    core.slice_at_start(data, title=f"slice at b = {num(data.start.b, 12)}")


def read_off(data: Dataset, x: float | None = None) -> None:
    core.read_off(data, float(data.x.mean()) if x is None else x)


def five_steps(data: Dataset) -> None:
    """The opening line's errors, their squares, and the three results that follow."""
    cost = compute_cost(data.x, data.y, *data.start)
    for title, draw in (("1. Errors", draw_errors), ("2. Squares", draw_squares)):
        axes = data_panel(data, title)
        draw_line(axes, *data.start)
        draw(axes, data, *data.start)
    areas = {"total": 2 * data.m * cost, "average": 2 * cost, "J": cost}
    axes = panel(
        "", "area", (-0.6, 2.6), (0, 1.15 * areas["total"] or 1), "3–5. Add, average, halve"
    )
    axes.bar(range(3), list(areas.values()), color=[COLOURS[c] for c in ("error", "error", "cost")])
    axes.set_xticks(range(3), list(areas))
    for place, area in enumerate(areas.values()):
        label(axes, f"≈ {_about(area)}", (place, area), "ink", (0, 10))


def build_bowl(data: Dataset) -> None:
    """Slices drawn flat, then stood in their places."""
    data, rim = _whole_bowl(data)
    flat = panel("slope w", "cost J", data.view["w"], (0, rim), "a slice for each b")
    camera = Camera(data, rim, "the slices in their places")
    centre, *arms = ring_at(data, rim)
    for share in np.linspace(0.9, -0.9, 9):  # From the back to the front.
        cut = slice_below(data, centre[1] + share * np.hypot(*arms)[1], rim)
        stroke(flat, parabola(cut[:, ::2]), "cost", lw=1.2)
        stroke(camera.axes, parabola(camera.project(cut)), "cost", lw=1.2, shade=0.05)
    stroke(camera.axes, ellipse(camera.ring(rim)), "cost", lw=1.2)


def surface(data: Dataset) -> None:
    """Two points on the bowl, and the two lines that they stand for."""
    surface_panel(*_whole_bowl(data), data.start, "opening")
    axes = data_panel(data)
    draw_line(axes, *best_fit(*data), BEST.colour, BEST.dashes)
    draw_line(axes, *data.start, POOR.colour, POOR.dashes)
    axes.legend(axes.lines[-2:], ["best", "opening"])


def cut_bowl(data: Dataset) -> None:
    """A level cut leaves a ring, whose spots are lines of equal cost."""
    data, rim = _whole_bowl(data)
    cut = float(f"{(least_cost(data) + rim) / 2:.2g}")
    camera = Camera(data, rim, f"cut at J = {_about(cut)}")
    draw_plane(camera, cut, "line")
    draw_bowl(camera, levels=[])
    stroke(camera.axes, ellipse(camera.ring(cut)), "line", lw=2.4)
    lines = data_panel(data, f"each J = {_about(cut)}")
    spots = points_on(ring_at(data, cut), np.radians([0, 90, 180]))
    looks = ((0.55, "--"), (0.2, "-"), (0.85, ":"))
    for letter, spot, (share, dashes) in zip("PQR", spots, looks, strict=True):
        disc(camera.axes, letter, camera.project((*spot, cut)), "line")
        draw_lettered_line(lines, spot, letter, _across(data, share), "line", dashes)


def stray_point(data: Dataset) -> None:
    """Both fits, once the last point has strayed towards the farther edge of the plot."""
    y, (low, high) = data.y.copy(), data.view["y"][:2]
    y[-1] = low + (0.9 if y[-1] < (low + high) / 2 else 0.1) * (high - low)
    data = replace(data, y=y)
    axes = data_panel(data)
    axes.plot(data.x[-1], y[-1], "o", ms=15, mfc="none", mec=COLOURS["ink"])
    draw_line(axes, *best_fit(*data), "best")
    draw_line(axes, *best_absolute_fit(*data), "other", "--")
    axes.legend(axes.lines[-2:], ["squares", "absolute values"])


def bowl_shape(data: Dataset) -> None:
    """The same three rings on equal scales, for x as given and standardised."""
    _, rim = _whole_bowl(data)
    reach = 1.5 * np.sqrt(2 * rim)
    across = reach * PLOT_WIDTH / PLOT_HEIGHT
    for title, x in (("x as given", data.x), ("x standardised", standardise(data.x))):
        w, b = best_fit(x, data.y)
        view = {"w": [w - across, w + across], "b": [b - reach, b + reach]}
        scaled = replace(data, x=x, view=view)
        axes = map_panel(scaled, title)
        _rings(axes, scaled, rim)
        label(
            axes, f"axis ratio ≈ {_about(axis_ratio(x))}", (w + across, b + reach), "ink", (-1, -8)
        )


def descent(data: Dataset) -> None:
    """The first steps from (0, 0) at a safe step size: on the map, on the data, and their costs."""
    size = float(f"{0.3 * step_size_limit(data.x):.1g}")
    walk = gradient_descent(data.x, data.y, 0, 0, size, STEPS)
    costs = [compute_cost(data.x, data.y, *line) for line in walk]
    landmarks = np.array([*walk, best_fit(*data)])
    margin = (np.ptp(landmarks, axis=0) + 1e-9) / 4
    w, b = np.array([landmarks.min(axis=0) - margin, landmarks.max(axis=0) + margin]).T.tolist()
    axes = map_panel(replace(data, view={"w": w, "b": b}), f"α = {_about(size)}")
    _rings(axes, data, costs[0])
    axes.plot(*zip(*walk, strict=True), "o-", color=COLOURS["line"], ms=4.5, mew=0, zorder=4)
    label(axes, "start", Line(0, 0), "line", (0, -12))

    axes = data_panel(data)
    draw_line(axes, *best_fit(*data), "best", "--")
    draw_line(axes, *walk[-1])
    axes.legend(axes.lines[-2:], ["best", f"step {STEPS}"])
    axes = panel("step number", "cost J", (0, STEPS), (0, 1.05 * costs[0] or 1))
    axes.plot(costs, "o-", color=COLOURS["cost"], ms=4.5, mew=0)
