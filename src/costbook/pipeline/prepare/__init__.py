"""Before Quarto: refuse what is unsupported, and export the data."""
