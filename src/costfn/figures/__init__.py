"""Matplotlib figures for the book. Unlike the rest of costfn, this needs Matplotlib."""

from costfn.figures import core, further, panels
from costfn.figures.style import use_style
from costfn.palette import COLOURS

__all__ = ["COLOURS", "core", "further", "panels", "use_style"]
