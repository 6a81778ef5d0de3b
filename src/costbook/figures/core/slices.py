"""J against w: one slice, a few slices, and the slices that make the bowl."""

from dataclasses import replace

from costbook.figures.camera import Camera
from costbook.figures.panels import (
    Look,
    curve_panel,
    data_panel,
    draw_errors,
    draw_line,
    draw_named_line,
    label,
    mark,
    panel,
)
from costbook.figures.shapes import ellipse, parabola, slice_below, stroke
from costbook.text import num
from costfn import datasets
from costfn.datasets import Dataset
from costfn.model import compute_cost, predict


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
        label(curve, f"J({w}) {'≈' if cost else '='} {num(cost, 2)}", (w, cost), colour, (9, 9))


def slider_start() -> None:
    """The line that the slope slider opens with, and its place on the curve of J."""
    data = datasets.three_points
    w, b = data.start
    lines = data_panel(data, f"w = {num(w)}", y_range=(-0.5, 4))
    draw_line(lines, w, b)
    draw_errors(lines, data, w, b, labels=True)
    curve = curve_panel(data, b)
    cost = compute_cost(data.x, data.y, w, b)
    mark(curve, (w, cost), "line")
    label(curve, f"J ≈ {num(cost, 2)}", (w, cost), "line", (4, 15))


def slice_at_start(data: Dataset, top: float | None = None, title: str = "") -> None:
    w, b = data.start
    mark(curve_panel(data, b, top, title), (w, compute_cost(data.x, data.y, w, b)), "line")


def slices_of_b() -> None:
    """The best that each of three intercepts can do."""
    data, top = datasets.three_points, 0.25
    lines = data_panel(data, "best line for each b", y_range=(-1.2, 3.8))
    lines.set(xlim=(0, 3.4), xticks=range(4))
    curves = panel("slope w", "cost J", (0.22, 1.78), (0, top), "slice at each b")
    for b, look, offset in (
        (-1, Look("other", ":", "s"), (10, -5)),
        (0, Look("best", "-", "*"), (0, 17)),
        (1, Look("line", "--", "o"), (0, 17)),
    ):
        cut = slice_below(data, b, top)
        w, _, least = cut[1]
        name = f"b = {num(b)}"
        draw_named_line(lines, (w, b), name, look, 0.3, offset)
        stroke(curves, parabola(cut[:, ::2]), look.colour, ls=look.dashes, lw=2.2)
        mark(curves, (w, least), look.colour, look.shape)
        cost = f"J ≈ {num(least, 2)}" if b else f"J = {num(least)}"
        label(curves, f"{name}\n{cost}", (w, least), look.colour, (0, -23 if b else 52))


def build_the_bowl() -> None:
    """Slices drawn flat, then stood in their places among the ones between them."""
    data = replace(datasets.three_points, view={"w": [-3, 5], "b": [-9, 9]})
    top, named = 5, range(-6, 7, 3)
    flat = panel("slope w", "cost J", data.view["w"], (-0.7, top), "five slices")
    camera = Camera(data, top, "the slices in their places")
    for b in range(8, -9, -1):  # From the back to the front.
        cut = slice_below(data, b, top)
        colour, width = ("cost", 1.5 if b in named else 0.6) if b else ("line", 3)
        standing = parabola(camera.project(cut))
        stroke(camera.axes, standing, colour, lw=width, shade=0.05 if b else 0.16)
        if b in named:
            stroke(flat, parabola(cut[:, ::2]), colour, lw=width)
            label(flat, f"b = {num(b)}", tuple(cut[1, ::2]), colour, (-b / 6, -11))
    stroke(camera.axes, ellipse(camera.ring(top)), "cost", lw=1.2)
    label(camera.axes, "b = 0", camera.project(slice_below(data, 0, top)[1]), "line", (0, -12))
