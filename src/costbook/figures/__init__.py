"""Matplotlib figures for the book."""

from costbook.figures import core, drills, further, panels
from costbook.figures.style import use_style
from costfn.palette import COLOURS

__all__ = ["COLOURS", "core", "drills", "further", "panels", "use_style"]
