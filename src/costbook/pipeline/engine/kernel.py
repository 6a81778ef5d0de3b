"""Execute a notebook with Quarto's own Jupyter script."""

import importlib
import os
import sys
from functools import partial
from pathlib import Path
from typing import Any

from nbclient import NotebookClient
from traitlets.config import Config

from costbook.pipeline.faults import ADD_A_PACKAGE
from costbook.pipeline.paths import ADDED_DATA
from costbook.pipeline.quarto import has_changed

SIZE = "__import__('matplotlib').rcParams['figure.figsize']"


class Client(NotebookClient):
    """Gives a cell's figures its `fig-width` and `fig-height`."""

    def execute_cell(self, cell: Any, *arguments: Any, **settings: Any) -> Any:
        width, height = (cell.metadata.get(name) for name in ("fig-width", "fig-height"))
        if not (self.kc and (width or height)):
            return super().execute_cell(cell, *arguments, **settings)
        if not all(isinstance(size, int | float | None) for size in (width, height)):
            sys.exit("\nA cell's fig-width and fig-height are numbers of inches, such as 6.5.")
        asked = f"{width!r} or _usual_size[0], {height!r} or _usual_size[1]"
        self.kc.execute(f"_usual_size = {SIZE}; {SIZE} = {asked}", silent=True)
        executed = super().execute_cell(cell, *arguments, **settings)
        self.kc.execute(f"{SIZE} = _usual_size", silent=True)
        return executed


def execute(options: dict[str, Any]) -> None:
    """The notebook's file gets the outputs. An error in a cell is printed, and ends the program."""
    folder = Path(options["resourceDir"], "jupyter")
    sys.path.insert(0, str(folder))
    runner = _script(folder, "jupyter", having="run_notebook")
    # The script takes no settings for the kernel, so they go in with the client that it makes.
    _script(folder, "notebook", having="NotebookClient")["NotebookClient"] = partial(
        Client, config=Config(KernelManager={"transport_encryption": "auto"})
    )
    os.environ["COSTFN_ADDED_DATA"] = str(ADDED_DATA)
    if not options.get("quiet"):
        _report("Starting Python...")  # The script ends this line.
    runner["run_notebook"](options, _report)


def _report(message: str) -> None:
    advice = f"{ADD_A_PACKAGE}\n" if "ModuleNotFoundError" in message else ""
    print(message + advice, end="", file=sys.stderr, flush=True)


def _script(folder: Path, name: str, having: str) -> dict[str, Any]:
    names = vars(importlib.import_module(name)) if (folder / f"{name}.py").exists() else {}
    if having not in names:
        sys.exit(has_changed(f"{having}, in its {name}.py,", "engine/kernel.py"))
    return names
