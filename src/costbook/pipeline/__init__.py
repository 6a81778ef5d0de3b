"""The steps that run before and after Quarto renders."""
