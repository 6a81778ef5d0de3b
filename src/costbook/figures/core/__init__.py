"""The figures of the core lesson, one function each. Every panel is its own Matplotlib figure."""

from costbook.figures.core.bowls import cut_the_bowl, house_surface
from costbook.figures.core.contours import (
    HOUSE_LEVELS,
    HOUSE_MAP,
    POINT_LEVELS,
    contour_to_line,
    house_contours,
    map_at_start,
    match_the_line,
    one_ellipse,
)
from costbook.figures.core.lines import (
    FLAT_LINE,
    POOR_LINE,
    house_fits,
    labelled_errors,
    line_on_data,
    three_lines,
)
from costbook.figures.core.predictions import HOUSE_SIZE, ask_about, read_off
from costbook.figures.core.slices import (
    build_the_bowl,
    slice_at_start,
    slices_of_b,
    slider_start,
    three_slopes,
)
from costbook.figures.core.steps import five_steps

__all__ = [
    "FLAT_LINE",
    "HOUSE_LEVELS",
    "HOUSE_MAP",
    "HOUSE_SIZE",
    "POINT_LEVELS",
    "POOR_LINE",
    "ask_about",
    "build_the_bowl",
    "contour_to_line",
    "cut_the_bowl",
    "five_steps",
    "house_contours",
    "house_fits",
    "house_surface",
    "labelled_errors",
    "line_on_data",
    "map_at_start",
    "match_the_line",
    "one_ellipse",
    "read_off",
    "slice_at_start",
    "slices_of_b",
    "slider_start",
    "three_lines",
    "three_slopes",
]
