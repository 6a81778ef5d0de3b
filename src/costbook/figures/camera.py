"""Axes of w, b and J, seen from one fixed place and drawn flat."""

from typing import Any

import numpy as np
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from costbook.figures.panels import Point, blank, tick_text
from costbook.figures.shapes import Rows, least_cost, ring_at, stroke
from costbook.figures.style import HEIGHT, WIDTH
from costfn.bowl import best_fit
from costfn.datasets import Dataset
from costfn.palette import COLOURS

# The view on which the live bowl opens, as in surface-views.js and surface-geometry.js.
OFF_SQUARE, PITCH, BOX_HEIGHT, MOST_STRETCH = 0.3, 0.56, 1, 1.1
# The axes are written along the floor's two near edges, so both must face the reader.
YAWS = (0.4, 1.1)
# In points: where the floor begins and ends across the panel, and its near corner's height.
LEFT, RIGHT, FOOT = 43, 313, 24


class Camera:
    """A new panel, whose floor is the data set's view of w and b, and whose J reaches `top`."""

    def __init__(self, data: Dataset, top: float, title: str = "") -> None:
        self.data, self.top = data, top
        self.low, self.high = np.array([data.view["w"][:2], data.view["b"][:2], (0, top)]).T
        self.edges = self._edges()
        self.near_corner = np.array([LEFT - self.edges[1, 0], FOOT])
        self.axes = blank("cost J", title).add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(0, HEIGHT))
        self.axes.set_axis_off()
        self._draw_frame()

    def project(self, points: ArrayLike) -> Any:
        """Where each (w, b, J) falls on the panel."""
        shares = (np.asarray(points) - self.low) / (self.high - self.low)
        return self.near_corner + shares @ self.edges

    def ring(self, level: float, height: float | None = None) -> Rows:
        """The ring of one cost, at its own height or another.

        Its first arm ends at its right-hand tip, and its second points straight up the page.
        """
        centre, *arms = ring_at(self.data, level)
        flat = arms / (self.high - self.low)[:2] @ self.edges[:2]
        cos, sin = flat[:, 0] / np.hypot(*flat[:, 0])
        middle = self.project((*centre, level if height is None else height))
        return np.array([middle, *np.array([(cos, sin), (-sin, cos)]) @ flat])

    def bottom(self) -> Any:
        """Where the bowl's lowest point falls."""
        return self.project((*best_fit(*self.data), least_cost(self.data)))

    def level(self, height: float) -> Path:
        """The outline of the floor, raised to a height."""
        (w0, b0, _), (w1, b1, _) = self.low, self.high
        corners = [(w0, b0), (w1, b0), (w1, b1), (w0, b1), (w0, b0)]
        return Path(self.project([(*corner, height) for corner in corners]), closed=True)

    def _edges(self) -> Any:
        """The w, b and J axes as they leave the near corner, seen across the valley."""
        x, (w, b, _) = self.data.x, self.high - self.low
        broadside = np.arctan2(2 * np.mean(x) * w * b, b**2 - np.mean(x**2) * w**2) / 2
        yaw = np.clip(broadside - OFF_SQUARE, *YAWS)
        cos, sin, tilt = np.cos(yaw), np.sin(yaw), np.sin(PITCH)
        edges = [(cos, sin * tilt), (-sin, cos * tilt), (0, BOX_HEIGHT / 2 * np.cos(PITCH))]
        return np.array(edges) * (1, MOST_STRETCH) * (RIGHT - LEFT) / (cos + sin)

    def _draw_frame(self) -> None:
        (w0, b0, _), (w1, b1, _) = self.low, self.high
        stroke(self.axes, self.level(0), "edge", shade=0.07, strength=0.35, lw=0.6)
        spines = self.project([(w1, b0, 0), (w0, b0, 0), (w0, b1, 0), (w0, b1, self.top)])
        stroke(self.axes, Path(spines), "edge", lw=0.8)
        ticks = []
        for points, axis, tick, offset, side in (
            ([(w, b0, 0) for w in _round_values(w0, w1)], 0, (2, -3), (3, -12), "center"),
            ([(w0, b, 0) for b in _round_values(b0, b1)], 1, (-4, -1), (-7, -4), "right"),
            ([(w0, b1, j) for j in (0, self.top / 2, self.top)], 2, (-3, 0), (-6, 0), "right"),
        ):
            for point, at in zip(points, self.project(points), strict=True):
                ticks.append(Path([at, at + tick]))
                text = tick_text(point[axis], self.low[axis], self.high[axis])
                self._write(text, at, offset, side, "muted")
        stroke(self.axes, Path.make_compound_path(*ticks), "edge", lw=0.8)
        self._write("slope w", (WIDTH - 20, FOOT + 6), (0, 0), "right", "ink")
        self._write("intercept b", (4, FOOT - 8), (0, 0), "left", "ink")

    def _write(self, text: str, at: Point, offset: Point, side: str, colour: str) -> None:
        self.axes.annotate(
            text, at, offset, textcoords="offset points", ha=side, va="center", c=COLOURS[colour]
        )


def _round_values(low: float, high: float) -> list[float]:
    """Ticks for an edge of the floor, clear of its corners."""
    margin = (high - low) / 12
    values = MaxNLocator(5, steps=[1, 2, 3, 4, 5, 10]).tick_values(low, high)
    return [value for value in values if low + margin < value < high - margin]
