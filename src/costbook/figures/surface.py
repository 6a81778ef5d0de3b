"""The cost surface, drawn still."""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.ticker import MaxNLocator
from mpl_toolkits.mplot3d.proj3d import proj_transform

from costbook.figures.panels import label, short
from costbook.figures.style import HEIGHT, WIDTH
from costfn.bowl import best_fit
from costfn.datasets import Dataset
from costfn.model import Line, compute_cost, typical_miss
from costfn.palette import COLOURS


def surface_panel(data: Dataset, top: float, line: Line, name: str) -> None:
    """The bowl up to the height `top`, with its lowest point and one other line marked."""
    best = best_fit(*data)
    least = compute_cost(data.x, data.y, *best)
    angles = np.linspace(0, 2 * np.pi, 49)

    def ring(level: float) -> tuple[Any, Any, Any]:
        radius = typical_miss(level - least)
        dw = radius * np.cos(angles) / data.x.std()
        db = radius * np.sin(angles) - data.x.mean() * dw
        return best.w + dw, best.b + db, np.full_like(dw, level)

    axes: Any = plt.figure(layout="none").add_axes(
        (20 / WIDTH, 26 / HEIGHT, 1 - 40 / WIDTH, 1 - 20 / HEIGHT),
        projection="3d",
        proj_type="ortho",
        computed_zorder=False,
    )
    axes.view_init(elev=28, azim=-112)
    axes.set_box_aspect((1, 1, 0.62), zoom=1.04)
    rings = [ring(least + (top - least) * share**2) for share in np.linspace(0, 1, 8)]
    colour = COLOURS["cost"]
    for w, b, _ in rings[2::2]:
        axes.plot(w, b, 0, color=colour, lw=0.7, alpha=0.6)
    mesh = np.array(rings).transpose(1, 0, 2)
    axes.plot_surface(*mesh, cstride=4, color=(colour, 0.13), shade=False, ec=(colour, 0.4), lw=0.4)
    axes.plot(*rings[-1], color=colour, lw=1.4)
    marked = []
    for point, text, shade, shape in ((best, "best", "best", "*"), (line, name, "line", "o")):
        height = compute_cost(data.x, data.y, *point)
        axes.plot(*point, [0, height], ":", color=COLOURS[shade], lw=1)
        axes.plot(*point, height, shape, color=COLOURS[shade], ms=13 if shape == "*" else 8, mew=0)
        marked.append((text, (*point, height), shade))
    axes.set(xlim=data.view["w"][:2], ylim=data.view["b"][:2], zlim=(0, top))
    axes.set(xlabel="slope w", ylabel="intercept b")
    axes.figure.text(4 / WIDTH, 1 - 14 / HEIGHT, "cost J")
    for axis in (axes.xaxis, axes.yaxis, axes.zaxis):
        axis.set_pane_color("none")
        axis.set_major_locator(
            MaxNLocator(3, steps=[1, 2, 4, 5, 10], prune="lower" if axis is axes.yaxis else None)
        )
        axis.set_tick_params(pad=0)
    axes.zaxis.set_major_formatter(lambda value, _: short(value))
    for text, spot, shade in marked:
        label(axes, text, proj_transform(*spot, axes.get_proj())[:2], shade, (10, 0))
