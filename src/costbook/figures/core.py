"""The figures of the core lesson, one function each. Every panel is its own Matplotlib figure."""

from dataclasses import replace

from costbook.figures.panels import (
    curve_panel,
    data_panel,
    draw_errors,
    draw_line,
    draw_squares,
    label,
    map_panel,
    mark,
    panel,
)
from costbook.figures.surface import surface_panel
from costbook.text import num
from costfn import datasets
from costfn.bowl import best_fit, cost_grid
from costfn.datasets import Dataset
from costfn.model import Line, compute_cost, predict
from costfn.palette import COLOURS

HOUSE_MAP = replace(datasets.portland_houses, view={"w": [-0.03, 0.3], "b": [-130, 420]})
HOUSE_LEVELS = [2500, 5000, 10_000, 20_000, 40_000, 80_000]
POINT_LEVELS = [0.05, 0.2, 1, 3, 10]
POOR_LINE = datasets.portland_houses.start
FLAT_LINE = Line(0, 360)


def three_lines() -> None:
    for w, b in ((0, 1.5), (0.5, 0), (0.5, 1)):
        axes = panel("x", "f(x)", (0, 3), (0, 3), f"w = {w}, b = {b}", width=224)
        axes.set(xticks=range(4), yticks=range(4))
        draw_line(axes, w, b)
        mark(axes, (0, b), "line")
        label(axes, f"intercept {b}", (0, b), "line", (8, 62 if w else 30))
        axes.plot([0.03, 0.2], [b + 0.1, b + (0.85 if w else 0.35)], color=COLOURS["line"], lw=0.7)
        end = predict(2, w, b)
        if w:
            axes.plot([0, 2, 2], [b, b, end], ":", color=COLOURS["ink"], lw=1.5, clip_on=False)
            label(axes, "run 2", (1.3, b), "ink", (0, 11))
            label(axes, f"rise {num(end - b)}", (2, (b + end) / 2), "ink", (6, 0))
        label(axes, f"slope {w}", (2.3, predict(2.3, w, b)), "line", (0, 24 if w else 16))


def line_on_data(data: Dataset, errors: str = "dashes", start: Line | None = None) -> None:
    """The line an explorer opens with. `errors` is "none", "dashes" or "squares"."""
    axes = data_panel(data)
    w, b = start or data.start
    draw_line(axes, w, b)
    if errors != "none":
        (draw_squares if errors == "squares" else draw_errors)(axes, data, w, b)


def labelled_errors() -> None:
    data = datasets.scattered_points
    axes = data_panel(data, y_range=(0.5, 3))
    draw_line(axes, *data.start)
    draw_errors(axes, data, *data.start, labels=True)
    for x, y, guess in zip(data.x, data.y, predict(data.x, *data.start), strict=True):
        axes.plot(x, guess, "o", ms=7, mfc=COLOURS["paper"], mec=COLOURS["line"], mew=1.6, zorder=5)
        label(axes, f"ŷ = {num(guess)}", (x, guess), "line", (-4, 12) if guess > y else (4, -12))


def three_slopes() -> None:
    data = datasets.three_points
    lines = data_panel(data, y_range=(-0.4, 4))
    curve = curve_panel(replace(data, view={"w": [0, 1]}), 0, top=3)
    curve.set_xlim(-0.15, 1.6)  # The far side of the parabola is for the reader to discover.
    for w, colour, dashes, shape in (
        (0, "other", ":", "s"),
        (0.5, "line", "--", "o"),
        (1, "best", "-", "*"),
    ):
        cost = compute_cost(data.x, data.y, w, 0)
        draw_line(lines, w, 0, colour, dashes)
        mark(lines, (3.7, predict(3.7, w, 0)), colour, shape)
        label(
            lines,
            f"w = {w}",
            (3.7, predict(3.7, w, 0)),
            colour,
            (0, -21) if w == 0.5 else (-12, 10),
        )
        mark(curve, (w, cost), colour, shape)
        label(curve, f"J({w}) = {num(cost, 2)}", (w, cost), colour, (9, 9))


def slider_start(*, free_b: bool) -> None:
    """What the slider figures show at first, with axes wide enough for every position."""
    data = datasets.three_points
    slopes, intercepts = data.view["w"][:2], data.view["b"][:2] if free_b else [0]
    heights = [predict(data.x.max(), w, b) for w in slopes for b in intercepts]
    axes = data_panel(data, y_range=(min(heights), max(heights)))
    draw_line(axes, *data.start)
    draw_errors(axes, data, *data.start, labels=True)
    top = cost_grid(data.x, data.y, slopes, intercepts).max() * 1.05
    slice_at_start(data, top, "slice at b = 0" if free_b else "")


def slice_at_start(data: Dataset, top: float | None = None, title: str = "") -> None:
    w, b = data.start
    mark(curve_panel(data, b, top, title), (w, compute_cost(data.x, data.y, w, b)), "line")


def map_at_start(data: Dataset, levels: list[float]) -> None:
    mark(map_panel(data, levels, [data.start]), data.start, "line")


def house_fits() -> None:
    data = datasets.portland_houses
    for line, colour in ((best_fit(*data), "best"), (POOR_LINE, "line")):
        axes = data_panel(data, f"J = {num(compute_cost(data.x, data.y, *line), 0)}")
        draw_line(axes, *line, colour)
        draw_errors(axes, data, *line)
        label(axes, f"w = {num(line.w, 4)}, b = {num(line.b, 2)}", (0, 750), colour, (6, 0))


def house_surface() -> None:
    surface_panel(datasets.portland_houses, 20_000, POOR_LINE, "poor")


def house_contours() -> None:
    data = datasets.portland_houses
    best = best_fit(*data)
    axes = map_panel(
        HOUSE_MAP, HOUSE_LEVELS, [best, POOR_LINE, (best.w + 0.03, best.b + 30), (0.035, 30)]
    )
    mark(axes, best, "best", "*")
    label(axes, "best", best, "best", (9, 9))
    mark(axes, POOR_LINE, "line")
    label(axes, "poor", POOR_LINE, "line", (-8, -6))


def contour_to_line() -> None:
    data = datasets.portland_houses
    best = best_fit(*data)
    contours = map_panel(HOUSE_MAP, HOUSE_LEVELS, [best, POOR_LINE, FLAT_LINE])
    lines = data_panel(data)
    for line, name, colour, dashes, shape, x, lift in (
        (FLAT_LINE, "flat", "other", ":", "s", 500, 15),
        (POOR_LINE, "poor", "line", "--", "o", 3800, -16),
        (best, "best", "best", "-", "*", 3550, -19),
    ):
        mark(contours, line, colour, shape)
        draw_line(lines, *line, colour, dashes)
        mark(lines, (x, predict(x, *line)), colour, shape)
        label(lines, name, (x, predict(x, *line)), colour, (0, lift))


def match_the_line(line: Line, options: list[Line]) -> None:
    """A line, beside a map whose lettered points answer a choice question."""
    data = datasets.three_points
    draw_line(data_panel(data), *line)
    axes = map_panel(data, POINT_LEVELS, options)
    for letter, point in zip("ABCDEF", options, strict=False):
        disc = {"boxstyle": "circle,pad=0.55", "fc": COLOURS["paper"], "ec": COLOURS["ink"]}
        axes.text(*point, letter, ha="center", va="center", bbox=disc, gid=f"option-{letter}")
