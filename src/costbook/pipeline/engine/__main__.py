"""Fill in a notebook's outputs, for engine.js. Quarto's options come as JSON on standard input."""

import json
import sys
from pathlib import Path

from costbook.pipeline.engine.results import Results
from costbook.pipeline.paths import read_json, write_json

if __name__ == "__main__":
    options = json.load(sys.stdin.buffer)
    file = Path(options["target"]["input"])
    notebook = read_json(file)
    results = Results(notebook, options)
    if results.restore(notebook):
        write_json(file, notebook)
    else:
        from costbook.pipeline.engine import kernel  # Slow to import, and often not needed.

        kernel.execute(options)
        results.keep(read_json(file))
