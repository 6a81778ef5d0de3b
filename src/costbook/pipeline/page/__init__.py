"""Finish one page that Quarto has written."""
