"""The book's look in Matplotlib. Figures use the light colours; the site swaps them by theme."""

import matplotlib as mpl
from cycler import cycler

from costfn.palette import COLOURS

# One panel, in points. A phone shows it at about a pixel a point, so 12-point text stays legible.
WIDTH, HEIGHT = 320, 256
PANEL = (WIDTH / 72, HEIGHT / 72)  # In inches.
# The book's colours, then a gold and a teal that show on light and dark paper alike.
CYCLE = [
    *(COLOURS[role] for role in ("line", "other", "best", "error", "cost")),
    *("#a88400", "#0e9aa7", COLOURS["data"]),
]


def use_style() -> None:
    """Make every later Matplotlib figure one panel in the book's colours."""
    mpl.rcParams.update(
        {
            "figure.figsize": PANEL,
            "figure.subplot.left": 0.16,
            "figure.subplot.bottom": 0.17,
            "figure.facecolor": "none",
            "axes.facecolor": "none",
            "axes.edgecolor": COLOURS["edge"],
            "axes.labelcolor": COLOURS["ink"],
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.titlesize": 12,
            "axes.grid": True,
            "axes.axisbelow": True,
            "axes.prop_cycle": cycler(color=CYCLE),
            "grid.color": COLOURS["rule"],
            "grid.linewidth": 0.6,
            "font.size": 12,
            "font.family": "DejaVu Sans",
            "text.color": COLOURS["ink"],
            "xtick.color": COLOURS["muted"],
            "ytick.color": COLOURS["muted"],
            "xtick.major.size": 0,
            "ytick.major.size": 0,
            "xtick.major.pad": 6,
            "ytick.major.pad": 6,
            # On paper of its own, so that curves fade behind it and no key passes for a point.
            "legend.facecolor": COLOURS["paper"],
            "legend.edgecolor": COLOURS["rule"],
            "lines.linewidth": 2.2,
            "svg.fonttype": "none",
            "svg.hashsalt": "costfn",
        }
    )
