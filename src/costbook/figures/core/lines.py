"""Lines on data, and their errors."""

from costbook.figures.panels import (
    data_panel,
    draw_errors,
    draw_line,
    draw_squares,
    label,
    mark,
    panel,
)
from costbook.text import num
from costfn import datasets
from costfn.bowl import best_fit
from costfn.datasets import Dataset
from costfn.model import Line, compute_cost, predict
from costfn.palette import COLOURS

POOR_LINE = datasets.portland_houses.start
FLAT_LINE = Line(0, 360)


def three_lines() -> None:
    for w, b in ((0, 1.5), (0.5, 0), (0.5, 1)):
        axes = panel("x", "f(x)", (0, 3), (0, 3), f"w = {w}, b = {b}", width=224)
        axes.set(xticks=range(4), yticks=range(4))
        draw_line(axes, w, b)
        mark(axes, (0, b), "line")
        label(axes, f"intercept {b}", (0, b), "line", (8, 62 if w else 30))
        axes.plot([0.03, 0.2], [b + 0.1, b + (0.85 if w else 0.35)], color=COLOURS["line"], lw=0.7)
        end = predict(2, w, b)
        if w:
            axes.plot([0, 2, 2], [b, b, end], ":", color=COLOURS["ink"], lw=1.5, clip_on=False)
            label(axes, "run 2", (1.3, b), "ink", (0, 11))
            label(axes, f"rise {num(end - b)}", (2, (b + end) / 2), "ink", (6, 0))
        label(axes, f"slope {w}", (2.3, predict(2.3, w, b)), "line", (0, 24 if w else 16))


def line_on_data(data: Dataset, errors: str = "dashes", start: Line | None = None) -> None:
    """The line an explorer opens with. `errors` is "none", "dashes" or "squares"."""
    axes = data_panel(data)
    w, b = start or data.start
    draw_line(axes, w, b)
    if errors != "none":
        (draw_squares if errors == "squares" else draw_errors)(axes, data, w, b)


def labelled_errors() -> None:
    data = datasets.scattered_points
    axes = data_panel(data, y_range=(0.5, 3))
    draw_line(axes, *data.start)
    draw_errors(axes, data, *data.start, labels=True)
    for x, y, guess in zip(data.x, data.y, predict(data.x, *data.start), strict=True):
        axes.plot(x, guess, "o", ms=7, mfc=COLOURS["paper"], mec=COLOURS["line"], mew=1.6, zorder=5)
        label(axes, f"ŷ = {num(guess)}", (x, guess), "line", (-4, 12) if guess > y else (4, -12))


def house_fits() -> None:
    data = datasets.portland_houses
    for line, colour in ((best_fit(*data), "best"), (POOR_LINE, "line")):
        axes = data_panel(data, f"J ≈ {num(compute_cost(data.x, data.y, *line), 0)}")
        draw_line(axes, *line, colour)
        draw_errors(axes, data, *line)
        sign = "=" if line is POOR_LINE else "≈"
        label(
            axes, f"w {sign} {num(line.w, 4)}, b {sign} {num(line.b, 2)}", (0, 750), colour, (6, 0)
        )
