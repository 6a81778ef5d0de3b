"""Matplotlib figures for the book."""

from costbook.figures import core, drills, further, panels, twins
from costbook.figures.style import use_style
from costfn.palette import COLOURS

__all__ = ["COLOURS", "core", "drills", "further", "panels", "twins", "use_style"]
