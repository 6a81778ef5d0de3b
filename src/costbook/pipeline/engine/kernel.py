"""Execute a notebook with Quarto's own Jupyter script, in a kernel that notes what it reads."""

import importlib
import os
import sys
from functools import partial
from pathlib import Path
from typing import Any

from nbclient import NotebookClient
from traitlets.config import Config

from costbook.pipeline.engine import reads


def execute(options: dict[str, Any]) -> list[reads.Read]:
    """The notebook's file gets the outputs. An error in a cell is printed, and ends the program."""
    log = Path(options["target"]["input"]).with_suffix(".reads")
    os.environ[reads.LOG_VARIABLE] = str(log)
    sys.path.insert(0, str(Path(options["resourceDir"], "jupyter")))
    # The script takes no settings for the kernel, so they go in with the client that it makes.
    vars(importlib.import_module("notebook"))["NotebookClient"] = partial(
        NotebookClient,
        config=Config(KernelManager={"transport_encryption": "auto"}),
        extra_arguments=[f"--ext={reads.__name__}"],
    )
    report = partial(print, end="", file=sys.stderr, flush=True)
    if not options.get("quiet"):
        report("Starting Python...")  # The script ends this line.
    importlib.import_module("jupyter").run_notebook(options, report)
    return reads.from_log(log)
