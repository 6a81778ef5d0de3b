"""The PDF, the notebook and the package, each used outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import venv

import nbformat
import pytest
from pypdf import PdfReader

from costbook.pipeline.paths import ROOT, SITE
from support.built import PAGES, markup

NOTEBOOK = SITE / "chapters/lab.ipynb"


def run(*command, folder):
    env = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "CONDA_PREFIX")}
    env["PATH"] = os.pathsep.join([os.fspath(folder / "env/bin"), env["PATH"]])
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def fresh_python(tmp_path):
    venv.create(tmp_path / "env", with_pip=True, symlinks=os.name != "nt")
    return tmp_path / ("env/Scripts/python.exe" if os.name == "nt" else "env/bin/python")


def test_pdf_has_every_figure_and_answer_and_no_source():
    pages = [page.extract_text() for page in PdfReader(SITE / "the-cost-function.pdf").pages]
    text = " ".join(" ".join(pages).split())
    body, answers = text.rsplit("Answers", 1)
    for address in PAGES:
        for label in markup(address).select(".task-label"):
            assert label.get_text().strip() in body
            assert label.get_text().strip() in answers
        for caption in markup(address).select("figcaption"):
            assert " ".join(caption.get_text().split()[:2]) in body
    assert "Errors of opposite sign cancel" in answers
    assert "Errors of opposite sign cancel" not in body
    assert "18,287.92" in body
    assert not re.search(r"viewof|book\.\w+\(|\\frac|\{python\}|:::|[\ufffd\x00]", text)


def test_notebook_runs_in_a_fresh_environment(tmp_path, fresh_python):
    assert str(ROOT) not in NOTEBOOK.read_text(encoding="utf-8")
    nbformat.validate(nbformat.read(NOTEBOOK, 4))
    shutil.copy(NOTEBOOK, tmp_path)
    run(fresh_python, "-m", "pip", "install", "-q", "ipykernel", "nbclient", folder=tmp_path)
    run(fresh_python.with_name("jupyter-execute"), "--inplace", "lab.ipynb", folder=tmp_path)
    cells = nbformat.read(tmp_path / "lab.ipynb", 4).cells
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    assert sum("Not yet." in o.get("data", {}).get("text/html", "") for o in outputs) == 4
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 3
    assert any("1735.88" in output.get("text", "") for output in outputs)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_package_installs_with_its_data_and_numpy_alone(tmp_path, fresh_python, source):
    copy = tmp_path / "copy"
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", copy, folder=tmp_path)
        requirement = next(tmp_path.glob("*.whl"))
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for step in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
            run("git", *step, folder=copy)
        requirement = f"git+{copy.as_uri()}"
    run(fresh_python, "-m", "pip", "install", "-q", requirement, folder=tmp_path)
    code = "import costfn, costfn.lab; print(costfn.best_fit(*costfn.datasets.portland_houses).b)"
    assert run(fresh_python, "-c", code, folder=tmp_path).startswith("71.27049")
