"""The cost surface, drawn still."""

import numpy as np

from costbook.figures.camera import Camera
from costbook.figures.panels import BEST, POOR, Range, label, mark
from costbook.figures.shapes import ellipse, joined, parabola, points_on, stroke
from costfn.bowl import best_fit
from costfn.datasets import Dataset
from costfn.model import Line, compute_cost
from costfn.palette import COLOURS


def surface_panel(data: Dataset, top: float, line: Line, name: str) -> None:
    """The bowl up to the height `top`, with its lowest point and one other line marked."""
    camera = Camera(data, top)
    levels = [top / 2, top * 3 / 4]
    for level in (*levels, top):
        stroke(camera.axes, ellipse(camera.ring(level, height=0)), "cost", strength=0.35, lw=0.7)
    draw_bowl(camera, levels)
    for point, text, look, offset in (
        (best_fit(*data), "best", BEST, (0, 17)),
        (line, name, POOR, (9, -14)),
    ):
        height = compute_cost(data.x, data.y, *point)
        foot, head = camera.project([(*point, 0), (*point, height)])
        camera.axes.plot(
            *zip(foot, head, strict=True),
            "o:",
            c=COLOURS[look.colour],
            lw=1.2,
            ms=3.5,
            mew=0,
            markevery=[0],
        )
        mark(camera.axes, head, look.colour, look.shape)
        label(camera.axes, text, head, look.colour, offset)


def draw_bowl(camera: Camera, levels: Range) -> None:
    """A see-through bowl with a level rim, and rings that are faint on the far wall."""
    axes = camera.axes
    rim, bottom = camera.ring(camera.top), camera.bottom()
    right = _edge_angle(camera, camera.top)
    left = np.pi - right
    # The bowl's outline is the parabola along which its wall turns away from the eye.
    start, end = points_on(rim, np.array([left, right]))
    middle = bottom + np.sin(right) * rim[2] + np.sin(right) ** 2 * (rim[0] - bottom)
    outline = parabola(np.array([end, middle, start]))
    near_wall = joined(ellipse(rim, left, right + 2 * np.pi), outline)
    stroke(axes, near_wall, "cost", shade=0.17, lw=1.2)
    stroke(axes, ellipse(rim), "cost", shade=0.06, lw=1.6)
    for level in levels:
        ring, edge = camera.ring(level), _edge_angle(camera, level)
        stroke(axes, ellipse(ring, edge, np.pi - edge), "cost", strength=0.25, lw=0.7)
        stroke(axes, ellipse(ring, np.pi - edge, edge + 2 * np.pi), "cost", strength=0.8, lw=0.8)


def draw_plane(camera: Camera, height: float, colour: str) -> None:
    stroke(camera.axes, camera.level(height), colour, shade=0.09, strength=0.55, lw=0.8)


def _edge_angle(camera: Camera, level: float) -> float:
    """The angle at which a ring passes from the near wall to the far one, on the right."""
    centre, _, depth = camera.ring(level)
    rise = centre[1] - camera.bottom()[1]
    return float(-np.arcsin(min(1, depth[1] / (2 * rise))))
