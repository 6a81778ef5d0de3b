"""What a notebook's code needs besides costfn: other packages, and files beside its chapter."""

import ast
import os
import sys
from dataclasses import dataclass, field
from importlib.metadata import packages_distributions
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager

from costbook.pipeline.faults import PageFault
from costbook.pipeline.lab.archives import Files

PROVIDED = {*sys.stdlib_module_names, "costfn", "numpy", "matplotlib", "IPython"}
MOST_MEGABYTES = 10


@dataclass
class Luggage:
    folder: Path
    packages: set[str] = field(default_factory=set)
    files: Files = field(default_factory=dict)

    def pack_for(self, code: str) -> None:
        """Only a file that the code names in full is taken, since the notebook is published."""
        try:
            tree = ast.parse(TransformerManager().transform_cell(code))  # type: ignore[no-untyped-call]
        except SyntaxError:
            return  # The trial run reports it.
        for node in ast.walk(tree):
            match node:
                case ast.Import(aliases):
                    for alias in aliases:
                        self._module(alias.name)
                case ast.ImportFrom(str(module), level=0):
                    self._module(module)
                # Unlike Path's, this test takes text of any length.
                case ast.Constant(str(text)) if os.path.isfile(self.folder / text):  # noqa: PTH113
                    self._file(Path(text))

    def _module(self, name: str) -> None:
        top = name.partition(".")[0]
        if top == "costbook":
            raise PageFault(f"its notebook can’t import {name}, which only the book’s build has")
        if (self.folder / f"{top}.py").is_file():
            self._file(Path(f"{top}.py"))
        elif top not in PROVIDED:
            self.packages.update(packages_distributions().get(top, []))

    def _file(self, path: Path) -> None:
        if path.is_absolute() or ".." in path.parts:
            raise PageFault(f"its notebook can’t carry {path}. Move it into the chapter’s folder")
        if (self.folder / path).stat().st_size > MOST_MEGABYTES * 10**6:
            raise PageFault(f"its notebook can’t carry {path}, which is over {MOST_MEGABYTES} MB")
        if path.as_posix() not in self.files:
            content = self.files[path.as_posix()] = (self.folder / path).read_bytes()
            if path.suffix == ".py":
                self.pack_for(content.decode())
