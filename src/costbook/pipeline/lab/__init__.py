"""Python for the browser, and the notebook."""
