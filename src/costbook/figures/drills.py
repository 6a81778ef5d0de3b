"""The printed form of a drill that is answered on a picture."""

import numpy as np
from matplotlib.axes import Axes

from costbook.drills.maps import variants
from costbook.figures.maps import draw_rings, map_panel
from costbook.figures.panels import data_panel, disc, draw_line, mark
from costfn.datasets import Dataset


def printed(name: str) -> None:
    """The drill's first variant, which is the one whose words are printed."""
    picture = variants(name, 1)[0]["picture"]
    lines = picture["lines"]
    x, y = np.array(picture["points"], dtype=float).T
    data = Dataset(title=name, x=x, y=y, view=picture["view"], start=lines[0])
    if name == "line-to-point":
        draw_line(data_panel(data), *lines[0])
    contours = _ruled(map_panel(data), picture["view"])
    if name == "point-to-line":
        mark(contours, lines[0], "line")
        data_panel(data)
    elif name == "which-costs-less":
        for letter, line in zip("PQ", lines, strict=True):
            disc(contours, letter, line, "ink")
    draw_rings(contours, data, picture["levels"])


def _ruled(axes: Axes, view: dict[str, list[float]]) -> Axes:
    """A grid line at every whole number, to read a point by."""
    across, up = (np.arange(np.ceil(view[axis][0]), view[axis][1] + 0.5) for axis in "wb")
    axes.set(xticks=across, yticks=up)
    axes.grid(True)
    return axes
