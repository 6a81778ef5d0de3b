"""Show a cell's Matplotlib figures as SVG, at a size that keeps their text legible."""

from io import StringIO

import matplotlib as mpl
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.figure import Figure
from matplotlib.layout_engine import PlaceHolderLayoutEngine

from costbook.figures.style import PANEL

# In inches: the width that fills the text's column, and the most that stays legible in it.
COLUMN, WIDEST = 8, 10
MARGINS = ("left", "right", "top", "bottom", "wspace", "hspace")


def show_as_svg() -> None:
    formatters = InteractiveShell.instance().display_formatter.formatters  # type: ignore[union-attr]
    formatters["image/svg+xml"].for_type(Figure, drawing)


def drawing(figure: Figure) -> tuple[str, dict[str, str]]:
    """The SVG, and the share of the column that it takes if it isn't one panel."""
    placement = {}
    # The book's own panels have no subplots: they place their axes by hand.
    if places := [place for axes in figure.axes if (place := axes.get_subplotspec())]:
        _resize(figure, *places[0].get_topmost_subplotspec().get_gridspec().get_geometry())
        if len(places) == len(figure.axes) and _leaves_margins_to_us(figure):
            for _ in range(2):  # The first fit may change the ticks, and so the room they need.
                figure.tight_layout(pad=0.25, w_pad=1.5, h_pad=1)
        if figure.get_figwidth() != PANEL[0]:
            placement["width"] = f"{min(figure.get_figwidth() / COLUMN, 1):.0%}"
    svg = StringIO()
    figure.savefig(svg, format="svg")
    return svg.getvalue(), placement


def _resize(figure: Figure, rows: int, columns: int) -> None:
    width, height = figure.get_size_inches()
    if (width, height) == PANEL:
        figure.set_size_inches(width * min(columns, 2), height * min(rows, 2))
    elif width > WIDEST:
        figure.set_size_inches(WIDEST, height * WIDEST / width)


def _leaves_margins_to_us(figure: Figure) -> bool:
    """`tight_layout` leaves a placeholder, and is done again at the final size."""
    if engine := figure.get_layout_engine():
        return isinstance(engine, PlaceHolderLayoutEngine)
    usual = mpl.figure.SubplotParams()
    return all(getattr(figure.subplotpars, name) == getattr(usual, name) for name in MARGINS)
