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

from costbook.pipeline.paths import ROOT
from support import released
from support.built import PAGES, built_file, markup

LAB, NOTEBOOK = "chapters/lab.html", "chapters/lab.ipynb"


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


@pytest.fixture(scope="module")
def pdf():
    """The text before the answers, and the answers."""
    pages = PdfReader(built_file("the-cost-function.pdf")).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split()).rsplit("Answers", 1)


def test_pdf_has_every_figure_and_answer_and_no_source(pdf):
    body, answers = pdf
    for address in PAGES:
        for label in markup(address).select(".task-label"):
            assert label.get_text().strip() in body
            assert label.get_text().strip() in answers
        for caption in markup(address).select("figcaption"):
            assert " ".join(caption.get_text().split()[:2]) in body
    assert not re.search(r"viewof|book\.\w+\(|\\frac|\{python\}|:::|[\ufffd\x00]", body + answers)


def test_no_page_of_the_pdf_holds_only_one_question():
    for page in PdfReader(built_file("the-cost-function.pdf")).pages:
        text = page.extract_text()
        if text.startswith("Question") and "answer on page" in text:
            assert text.count("answer on page") > 1, text


def test_pdf_says_how_to_get_the_package(pdf):
    released.require("chapters/lab.qmd")
    assert "pip install ." in pdf[0]


def test_pdf_keeps_answers_for_the_end(pdf):
    released.require("chapters/building-the-cost.qmd")
    assert ["Errors of opposite sign cancel" in part for part in pdf] == [False, True]


def test_pdf_has_computed_numbers(pdf):
    released.require("chapters/contours.qmd")
    assert "18,287.92" in pdf[0]


def test_notebook_opens_with_its_title_and_refuses_an_old_python(monkeypatch):
    title, set_up, *_ = nbformat.read(built_file(NOTEBOOK), 4).cells
    assert title.source.startswith("# Lab")
    assert "needs Python 3.11 or later" in title.source
    assert set_up.metadata.jupyter.source_hidden
    monkeypatch.setattr(sys, "version_info", (3, 10, 4))
    with pytest.raises(RuntimeError, match=r"3\.11 or later, but this is Python 3\.10"):
        exec(set_up.source.partition("%pip")[0], {})


def test_notebook_runs_in_a_fresh_environment_and_judges_the_learner(tmp_path, fresh_python):
    assert str(ROOT) not in built_file(NOTEBOOK).read_text(encoding="utf-8")
    notebook = nbformat.read(built_file(NOTEBOOK), 4)
    nbformat.validate(notebook)
    ids = [tag["id"] for tag in markup(LAB).select(".exercise")]
    sources = [cell.source for cell in notebook.cells if "from costfn.lab import" in cell.source]
    exercises = dict(zip(ids, sources, strict=True))
    vectorised = exercises["ex-cost-vectorised"]
    # What a learner might run once every cell has run, and what they should then be told.
    afterwards = [
        ("check_cost(compute_cost)", "the book’s own compute_cost"),
        ("check_vectorised(fast_cost)", "the book’s own fast_cost"),
        (exercises["ex-cost-loop"], "returned None"),
        (exercises["ex-search"], "returned None"),
        ("check_cost(compute_cost)", "the book’s own compute_cost"),
        (vectorised.replace("return None", "return np.mean((w*x + b - y)**2) / 2"), "Passed."),
        (vectorised.replace("def fast_cost", "def renamed"), "NameError"),
        (
            vectorised.replace("return None", "return np.mean((w*x + b - y)**2)"),
            "Divide this result by 2",
        ),
        (vectorised.replace("return None", "return w + b + x @ y"), "<th>Prediction</th>"),
        (
            exercises["ex-predict"].replace("return None", "return wx + b"),
            "To multiply, write w * x",
        ),
        ("J = 1 / 2m", "To multiply, write (2 * m)"),
    ]
    count = len(notebook.cells)
    may_fail = {"tags": ["raises-exception"]}
    notebook.cells += [nbformat.v4.new_code_cell(code, metadata=may_fail) for code, _ in afterwards]
    nbformat.write(notebook, tmp_path / "lab.ipynb")
    run(fresh_python, "-m", "pip", "install", "-q", "ipykernel", "nbclient", folder=tmp_path)
    run(fresh_python.with_name("jupyter-execute"), "--inplace", "lab.ipynb", folder=tmp_path)
    cells = nbformat.read(tmp_path / "lab.ipynb", 4).cells
    outputs = [output for cell in cells[:count] for output in cell.get("outputs", [])]
    assert sum("Not yet." in o.get("data", {}).get("text/html", "") for o in outputs) == len(ids)
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 3
    assert any("1735.88" in output.get("text", "") for output in outputs)
    for cell, (_, words) in zip(cells[count:], afterwards, strict=True):
        assert words in str(cell.outputs)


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
