"""Serving the built site and opening it in a browser, for the tests and the benchmark."""
