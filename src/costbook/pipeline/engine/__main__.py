"""Fill in a notebook's outputs, for engine.js. Quarto's options come as JSON on standard input."""

import json
import sys
from pathlib import Path

from costbook.pipeline.engine import cells
from costbook.pipeline.engine.results import Results
from costbook.pipeline.paths import read_json, write_json

if __name__ == "__main__":
    options = json.load(sys.stdin.buffer)
    file = Path(options["target"]["input"])
    notebook = read_json(file)
    results = Results(notebook, options)
    if not results.restore(notebook):
        from costbook.pipeline.engine import kernel  # Slow to import, and often not needed.

        kernel.execute(options)
        notebook = read_json(file)
        cells.tidy(notebook, Path(options["target"]["source"]).name)
        results.keep(notebook)
    write_json(file, notebook)
