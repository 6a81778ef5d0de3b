"""The houses' bowl, seen from the side."""

import numpy as np

from costbook.figures.camera import Camera
from costbook.figures.core.lines import POOR_LINE
from costbook.figures.panels import (
    BEST,
    POOR,
    data_panel,
    disc,
    draw_lettered_line,
    draw_named_line,
    label,
)
from costbook.figures.shapes import ellipse, points_on, ring_at, stroke
from costbook.figures.surface import draw_bowl, draw_plane, surface_panel
from costbook.text import num
from costfn import datasets
from costfn.bowl import best_fit
from costfn.model import compute_cost
from costfn.palette import COLOURS

RIM, CUT = 20_000, 10_000


def house_surface() -> None:
    """Two points on the bowl, and the two lines that they stand for."""
    data = datasets.portland_houses
    surface_panel(data, RIM, POOR_LINE, "poor")
    lines = data_panel(data)
    for line, name, look, x, offset in (
        (best_fit(*data), "best", BEST, 3550, (1, -27)),
        (POOR_LINE, "poor", POOR, 3550, (0, -28)),
    ):
        cost = num(compute_cost(data.x, data.y, *line), 2)
        draw_named_line(lines, line, f"{name}\nJ ≈ {cost}", look, x, offset)


def cut_the_bowl() -> None:
    """A level cut leaves a ring, its shadow is a ring of the map, and its spots are lines."""
    data = datasets.portland_houses
    cost = f"J = {num(CUT)}"
    camera = Camera(data, RIM, f"cut at {cost}")
    draw_plane(camera, CUT, "line")
    draw_bowl(camera, levels=[])
    ring, shadow = camera.ring(CUT), camera.ring(CUT, height=0)
    stroke(camera.axes, ellipse(ring), "line", lw=2.4)
    stroke(camera.axes, ellipse(shadow), "line", lw=1.8, ls="--", shade=0.1)
    for side in (-1, 1):
        tips = [shape[0] + side * shape[1] for shape in (ring, shadow)]
        camera.axes.plot(*zip(*tips, strict=True), ":", color=COLOURS["line"], lw=1.2)
    label(camera.axes, "ring", ring[0] + ring[1], "line", (13, -2))
    label(camera.axes, "shadow", shadow[0] - shadow[2], "line", (-1, -8))

    lines = data_panel(data, f"each {cost}")
    # Too steep, too high and too shallow. Whether too low can tie is for the reader to predict.
    spots = points_on(ring_at(data, CUT), np.radians([0, 90, 180]))
    looks = ((3300, "--"), (450, "-"), (4600, ":"))
    for letter, spot, (x, dashes) in zip("PQR", spots, looks, strict=True):
        disc(camera.axes, letter, camera.project((*spot, CUT)), "line")
        draw_lettered_line(lines, spot, letter, x, "line", dashes)
