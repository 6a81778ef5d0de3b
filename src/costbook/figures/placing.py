"""Find room for labels on a crowded map. A place is a complex number, measured in points."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.text import Text
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike, NDArray

from costfn.palette import COLOURS

Places = NDArray[np.complex128]
HALF_HEIGHT = 6.5
LONGEST_LEADER = 70


@dataclass(frozen=True)
class Box:
    """Where a label lies. `heading` is its direction, and has length 1."""

    centre: complex
    half_width: float
    heading: complex = 1
    half_height: float = HALF_HEIGHT

    def local(self, places: Places) -> Places:
        return (places - self.centre) / self.heading

    def nearest(self, places: Places) -> Places:
        """The closest place in the box to each of `places`."""
        local = self.local(places)
        along = local.real.clip(-self.half_width, self.half_width)
        up = local.imag.clip(-self.half_height, self.half_height)
        return np.asarray(self.centre + self.heading * (along + 1j * up))

    def gap(self, places: Places) -> float:
        return float(np.abs(places - self.nearest(places)).min(initial=np.inf))

    def outline(self) -> Places:
        corners = np.array([-1, 1, 1, -1, -1]) * self.half_width
        corners = corners + 1j * np.array([-1, -1, 1, 1, -1]) * self.half_height
        return trail(self.centre + self.heading * corners)


def trail(corners: Places) -> Places:
    """Places about two points apart, along the straight lines that join `corners`."""
    legs = [np.linspace(a, b, int(abs(b - a) / 2) + 2) for a, b in pairwise(corners)]
    return np.concatenate([corners, *legs])


def upright(direction: complex) -> complex:
    """The heading for text that lies along `direction` and reads from the left."""
    return direction / abs(direction) * (1 if direction.real >= 0 else -1)


class Room:
    """The free space on some axes, given the marks, lines and text that are on them so far."""

    def __init__(self, axes: Axes) -> None:
        self.axes = axes
        self.points_per_pixel = 72 / axes.figure.dpi
        self.to_points = axes.transData + Affine2D().scale(self.points_per_pixel)
        self.low, self.high = self.places(axes.viewLim.get_points())
        self.taken: Places = np.empty(0, complex)
        for line in axes.lines:
            places = self.places(line.get_xydata())
            self.take(trail(places))
            if line.get_marker() != "None":
                rim = np.exp(1j * np.arange(12) * np.pi / 6) * line.get_markersize() / 2
                self.take(np.add.outer(places, rim).ravel())
        for text in axes.texts:
            text.update_bbox_position_size(axes.figure.canvas.get_renderer())  # type: ignore[attr-defined]
            extent = (text.get_bbox_patch() or text).get_window_extent()
            low, high = extent.get_points() @ [1, 1j] * self.points_per_pixel
            half = (high - low) / 2
            self.take(Box(low + half, half.real, half_height=half.imag).outline())

    def places(self, points: ArrayLike) -> Places:
        return np.asarray(self.to_points.transform(points) @ [1, 1j])

    def point(self, place: complex) -> tuple[float, float]:
        x, y = self.to_points.inverted().transform((place.real, place.imag))
        return x, y

    def take(self, places: Places) -> None:
        self.taken = np.concatenate([self.taken, places])

    def inside(self, places: Places, margin: float = 0) -> NDArray[np.bool_]:
        above, below = places - self.low, self.high - places
        return np.asarray(
            np.min([above.real, above.imag, below.real, below.imag], axis=0) >= margin
        )

    def fits(self, box: Box, rings: Places) -> bool:
        return (
            box.gap(rings) > 1
            and box.gap(self.taken) > 3
            and bool(self.inside(box.outline(), 1).all())
        )

    def half_width(self, words: str) -> float:
        text = Text(text=words, figure=self.axes.figure)
        return text.get_window_extent().width * self.points_per_pixel / 2 + 1

    def write(self, words: str, box: Box, colour: str) -> None:
        turn = float(np.degrees(np.angle(box.heading)))
        self.axes.text(
            *self.point(box.centre),
            words,
            c=COLOURS[colour],
            ha="center",
            va="center",
            rotation=turn,
            rotation_mode="anchor",
        )
        self.take(box.outline())

    def beside(
        self, words: str, targets: Places, rings: Places, headings: Sequence[complex], colour: str
    ) -> None:
        """Write in the nearest free space, level if it can be, with a leader to a target."""
        half_width = self.half_width(words)
        across, up = (
            np.arange(self.low.real, self.high.real, 3),
            np.arange(self.low.imag, self.high.imag, 3),
        )
        grid = np.add.outer(across, 1j * up).ravel()
        distances = np.abs(np.subtract.outer(grid, targets)).min(axis=1)
        choices = [
            (distance + 20 * abs(heading.imag), Box(centre, half_width, heading))
            for centre, distance in zip(grid, distances, strict=True)
            for heading in headings
            if distance < LONGEST_LEADER + half_width
        ]
        # A leader starts on its own mark, so that mark is not in its way.
        others = (
            self.taken[np.abs(self.taken - targets[0]) > 14] if len(targets) == 1 else self.taken
        )
        for _, box in sorted(choices, key=lambda choice: choice[0]):
            if not self.fits(box, rings):
                continue
            ends = box.nearest(targets)
            shortest = np.abs(ends - targets).argmin()
            start, end = targets[shortest], ends[shortest]
            length = abs(end - start)
            if (
                length > 6
                and Box((start + end) / 2, length / 2, upright(end - start), 0).gap(others) > 2
            ):
                self.write(words, box, colour)
                leader = zip(self.point(start), self.point(end), strict=True)
                self.axes.plot(
                    *leader, "o-", c=COLOURS[colour], lw=0.8, ms=3.5, mew=0, markevery=[0]
                )
                self.take(trail(np.array([start, end])))
                return
        raise ValueError(
            f'The map has no room for the label "{words}". '
            "Draw fewer rings, shorten the label, or make the figure larger."
        )
