"""The bowl's rings and slices as exact curves, which take a few numbers each to draw.

An ellipse is three rows: its centre, and two arms. Its points are centre + arm₁·cos t + arm₂·sin t.
A parabola is three rows too: its start, its middle and its end. Both survive any projection.
"""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from numpy.typing import NDArray

from costfn.bowl import best_fit
from costfn.datasets import Dataset
from costfn.model import Line, compute_cost, typical_miss
from costfn.palette import COLOURS

Rows = NDArray[np.float64]


def least_cost(data: Dataset) -> float:
    return compute_cost(data.x, data.y, *best_fit(*data))


def ring_at(data: Dataset, level: float) -> Rows:
    """The ellipse of (w, b) on which J is `level`. One arm tips the line, and one lifts it."""
    radius = typical_miss(level - least_cost(data))
    tip = radius / data.x.std()
    return np.array([best_fit(*data), (tip, -data.x.mean() * tip), (0, radius)])


def quarter_turns(data: Dataset, start: Line) -> list[Line]:
    """`start`, and the lines a quarter, a half and three quarters of the way round its ring."""
    ring = ring_at(data, compute_cost(data.x, data.y, *start))
    turn = complex(*np.linalg.solve(ring[1:].T, start - ring[0]))
    angles = np.angle(turn) + np.arange(4) * np.pi / 2
    return [Line(*point) for point in points_on(ring, angles)]


def slice_below(data: Dataset, b: float, top: float) -> Rows:
    """The parabola of (w, b, J) at one b, from the height `top` to its bottom and back."""
    squares = np.mean(data.x**2)
    w = float(np.mean(data.x * (data.y - b)) / squares)
    least = compute_cost(data.x, data.y, w, b)
    reach = np.sqrt(2 * (top - least) / squares)
    return np.array([(w - reach, b, top), (w, b, least), (w + reach, b, top)])


def points_on(ring: Rows, angles: Rows) -> Rows:
    return np.asarray(ring[0] + np.column_stack([np.cos(angles), np.sin(angles)]) @ ring[1:])


def ellipse(ring: Rows, start: float = 0, end: float = 2 * np.pi) -> Path:
    """The ring, or the part of it between two angles."""
    arc = Path.arc(np.degrees(start), np.degrees(end))
    return Path(ring[0] + np.asarray(arc.vertices) @ ring[1:], arc.codes)


def parabola(points: Rows) -> Path:
    start, middle, end = points
    pull = 2 * middle - (start + end) / 2
    return Path([start, pull, end], [Path.MOVETO, Path.CURVE3, Path.CURVE3])


def joined(first: Path, second: Path) -> Path:
    """One path from two, where the second starts at the end of the first."""
    both = Path.make_compound_path(first, second)
    seam = len(first)
    return Path(np.delete(both.vertices, seam, 0), np.delete(np.asarray(both.codes), seam))


def stroke(
    axes: Axes, path: Path, colour: str, shade: float = 0, strength: float = 1, **style: Any
) -> None:
    """Draw a curve. `strength` is the opacity of its line, and `shade` that of its inside."""
    inside = (COLOURS[colour], shade) if shade else "none"
    axes.add_artist(PathPatch(path, ec=(COLOURS[colour], strength), fc=inside, **style))
