"""A change inside Quarto, Pyodide or Notebook Kit is named, with the place to mend."""

import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from costbook.pipeline import quarto
from costbook.pipeline.engine import kernel
from costbook.pipeline.faults import PageFault
from costbook.pipeline.page import ojs
from costbook.pipeline.paths import ROOT
from costbook.pipeline.prepare import pins


def test_new_markup_for_ojs():
    soup = BeautifulSoup('<div id="ojs-cell-1"></div><script type="new-name">', "html.parser")
    with pytest.raises(PageFault, match=r"markup for OJS has changed.*quarto\.py"):
        ojs.find(soup, Path("a.html"))


def test_new_markup_for_a_formula():
    soup = BeautifulSoup('<html data-maths><span class="formula">x</span></html>', "html.parser")
    with pytest.raises(PageFault, match=r"markup for FORMULA has changed.*quarto\.py"):
        quarto.check_markup(soup)


def test_a_new_jupyter_script(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)  # So that the path is put back afterwards.
    with pytest.raises(SystemExit, match=r"run_notebook.* has changed.*engine/kernel\.py"):
        kernel.execute({"resourceDir": str(tmp_path)})


@pytest.mark.parametrize(
    ("package", "place"), [("pyodide", "worker.js"), ("@observablehq/notebook-kit", "libraries.js")]
)
def test_a_new_npm_package(tmp_path, monkeypatch, package, place):
    lock = json.loads((ROOT / "package-lock.json").read_bytes())
    lock["packages"][f"node_modules/{package}"]["version"] = "999.0.0"
    (tmp_path / "package-lock.json").write_text(json.dumps(lock))
    monkeypatch.setattr(pins, "ROOT", tmp_path)
    (fault,) = pins.faults()
    assert f"{package} is now 999.0.0" in fault
    assert place in fault
