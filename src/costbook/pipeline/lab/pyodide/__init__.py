"""Scripts that node/pyodide.js runs on the lab's own Python, and not on the build's."""
