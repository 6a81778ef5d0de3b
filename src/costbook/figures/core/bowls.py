"""The houses' bowl, seen from the side."""

from costbook.figures.camera import Camera
from costbook.figures.core.lines import POOR_LINE
from costbook.figures.maps import draw_rings, map_panel
from costbook.figures.panels import BEST, POOR, data_panel, draw_named_line, label, mark
from costbook.figures.shapes import ellipse, stroke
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
    """A level cut leaves a ring, and its shadow is a ring of the map."""
    data = datasets.portland_houses
    cost = f"J = {num(CUT)}"
    camera = Camera(data, RIM, f"cut at {cost}")
    draw_plane(camera, CUT, "other")
    draw_bowl(camera, levels=[])
    ring, shadow = camera.ring(CUT), camera.ring(CUT, height=0)
    stroke(camera.axes, ellipse(ring), "other", lw=2.4)
    stroke(camera.axes, ellipse(shadow), "other", lw=1.8, ls="--", shade=0.1)
    for side in (-1, 1):
        tips = [shape[0] + side * shape[1] for shape in (ring, shadow)]
        camera.axes.plot(*zip(*tips, strict=True), ":", color=COLOURS["other"], lw=1.2)
    label(camera.axes, "ring", ring[0] + ring[1], "other", (8, -2))
    label(camera.axes, "shadow", shadow[0] - shadow[2], "other", (-1, -8))

    above = map_panel(data, "from above")
    mark(above, best_fit(*data), "best", "*")
    draw_rings(above, data, [CUT / 2, CUT, RIM], picked=(CUT, "other"))
