"""The bowl from above, and the lines that its points stand for."""

from dataclasses import replace

from costbook.figures.core.lines import FLAT_LINE, POOR_LINE
from costbook.figures.maps import draw_rings, map_panel
from costbook.figures.panels import (
    BEST,
    POOR,
    Look,
    data_panel,
    disc,
    draw_lettered_line,
    draw_line,
    draw_named_line,
    mark,
)
from costbook.figures.shapes import quarter_turns
from costbook.text import num
from costfn import datasets
from costfn.bowl import best_fit
from costfn.datasets import Dataset
from costfn.model import Line, compute_cost

HOUSE_MAP = replace(datasets.portland_houses, view={"w": [-0.03, 0.3], "b": [-130, 420]})
HOUSE_LEVELS = [2500, 5000, 10_000, 20_000, 40_000, 80_000]
POINT_LEVELS = [0.05, 0.2, 1, 3, 10]


def map_at_start(data: Dataset, levels: list[float]) -> None:
    axes = map_panel(data)
    mark(axes, data.start, "line")
    draw_rings(axes, data, levels)


def house_contours() -> None:
    best = best_fit(*HOUSE_MAP)
    axes = map_panel(HOUSE_MAP)
    mark(axes, best, BEST.colour, BEST.shape)
    mark(axes, POOR_LINE, POOR.colour, POOR.shape)
    names = [("best", best, BEST.colour), ("poor", POOR_LINE, POOR.colour)]
    draw_rings(axes, HOUSE_MAP, HOUSE_LEVELS, names)


def contour_to_line() -> None:
    data = datasets.portland_houses
    contours, lines = map_panel(HOUSE_MAP), data_panel(data)
    for line, name, look, x, lift in (
        (FLAT_LINE, "flat", Look("other", ":", "s"), 500, 15),
        (POOR_LINE, "poor", POOR, 3800, -16),
        (best_fit(*data), "best", BEST, 3550, -19),
    ):
        mark(contours, line, look.colour, look.shape)
        draw_named_line(lines, line, name, look, x, (0, lift))
    draw_rings(contours, data, HOUSE_LEVELS)


def one_ellipse() -> None:
    """Four lines that all cost what the poor line does."""
    data = datasets.portland_houses
    cost = compute_cost(data.x, data.y, *POOR_LINE)
    contours = map_panel(data, "one ellipse")
    lines = data_panel(data, f"each J ≈ {num(cost, 0)}")
    looks = (("line", "-", 4600), ("other", "--", 3250), ("other", "-.", 2250), ("other", ":", 450))
    for letter, line, (colour, dashes, x) in zip(
        "ABCD", quarter_turns(data, POOR_LINE), looks, strict=True
    ):
        disc(contours, letter, line, colour)
        draw_lettered_line(lines, line, letter, x, colour, dashes)
    mark(contours, best_fit(*data), "best", "*")
    draw_rings(contours, data, [5000, cost, 50_000, 100_000], picked=cost)


def match_the_line(line: Line, options: list[Line]) -> None:
    """A line, beside a map whose lettered points answer a choice question."""
    data = datasets.three_points
    draw_line(data_panel(data), *line)
    axes = map_panel(data)
    for letter, point in zip("ABCDEF", options, strict=False):
        disc(axes, letter, point, "ink", pad=0.55).set_gid(f"option-{letter}")
    draw_rings(axes, data, POINT_LEVELS)
