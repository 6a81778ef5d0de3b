"""The contour map. No label lies across a ring, except in a gap left for it in its own."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from costbook.figures.panels import Point, Range, panel
from costbook.figures.placing import Box, Places, Room, upright
from costbook.figures.shapes import ellipse, least_cost, points_on, ring_at, stroke
from costbook.text import num
from costfn.datasets import Dataset

ANGLES = np.linspace(0, 2 * np.pi, 720, endpoint=False)
# A ring keeps its shape if the gap for its label is no more than this share of what shows of it.
LARGEST_GAP = 1 / 7.5


def map_panel(data: Dataset, title: str = "") -> Axes:
    """Empty axes of w and b. Add the marks, then `draw_rings`."""
    axes = panel("slope w", "intercept b", data.view["w"], data.view["b"], title)
    axes.grid(False)
    return axes


def draw_rings(
    axes: Axes,
    data: Dataset,
    levels: Range,
    names: Sequence[tuple[str, Point, str]] = (),
    picked: float | None = None,
) -> None:
    """Contours of J, darker towards the bottom, labelled clear of all that is already drawn.

    `names` holds words, a point and a colour for each point to label. `picked` is a level to
    draw heavily, in the line's colour. A label that has no room raises ValueError.
    """
    room = Room(axes)
    rings = {level: ring_at(data, level) for level in levels if level > least_cost(data)}
    traces = {level: room.places(points_on(ring, ANGLES)) for level, ring in rings.items()}
    shown = {level: trace[room.inside(trace)] for level, trace in traces.items()}
    nothing = np.empty(0, complex)
    everything = np.concatenate([nothing, *shown.values()])
    centre, tip = room.places(points_on(ring_at(data, 2 * least_cost(data) + 1), ANGLES[::360]))
    headings = [1, upright(tip - centre)]
    for words, point, colour in names:
        room.beside(words, room.places([point]), everything, headings, colour)
    previous = room.high
    for level, ring in rings.items():
        colour, width = ("line", 2.4) if level == picked else ("cost", 0.8)
        words = num(level, 0 if level >= 100 else 3)
        others = np.concatenate([nothing, *(shown[other] for other in rings if other != level)])
        outline = ellipse(ring)
        stroke(axes, outline, "cost", shade=0.045, lw=0)
        if gap := _gap_in(traces[level], room.half_width(words), room, others, previous):
            box, start, end = gap
            room.write(words, box, colour)
            outline, previous = ellipse(ring, end, start + 2 * np.pi), box.centre
        elif len(shown[level]):
            room.beside(words, shown[level][::4], everything, headings, colour)
        stroke(axes, outline, colour, lw=width, zorder=1.5)


def _gap_in(
    trace: Places, half_width: float, room: Room, others: Places, near: complex
) -> tuple[Box, float, float] | None:
    """A label's place in a long, fairly straight stretch of ring, and the angles that it spans."""
    steps = np.roll(trace, -1) - np.roll(trace, 1)
    visible = room.inside(trace)
    closed = visible.all()
    if closed and 2 * half_width > LARGEST_GAP * np.abs(steps).sum() / 2:
        return None
    for index in sorted(np.flatnonzero(visible)[::2], key=lambda index: abs(trace[index] - near)):
        box = Box(trace[index], half_width, upright(steps[index]))
        local = np.roll(box.local(trace), -index)
        beyond = np.flatnonzero(np.abs(local.real) > half_width + 1)
        if not len(beyond):
            continue
        after, before = beyond[0], beyond[-1]
        straight = np.abs(local[[after, before]].imag).max() < 4.5
        rest = np.roll(trace, -index)[after : before + 1]
        if straight and box.gap(rest) > 0.5 and room.fits(box, others):
            return box, ANGLES[index] + ANGLES[before] - 2 * np.pi, ANGLES[index] + ANGLES[after]
    return None
