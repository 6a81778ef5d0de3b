"""A teacher's exercises, which need only their blocks, in the page and in the notebook."""

import nbclient
import nbformat

from support.lab_reader import press, write

MEAN_ADDED = "def deviations(values):\n    return values + np.mean(values)"


def test_the_page_judges_by_the_solution(open_teachers):
    page = open_teachers("chapters/exercise.html")
    first, second = page.locator("#ex-deviations"), page.locator("#ex-variance")
    write(first, MEAN_ADDED)
    press(first, "Check", "With that change")
    write(second, "def variance(values):\n    return np.mean(deviations(values) ** 2)")
    press(second, "Check", "Mend that")
    write(first, MEAN_ADDED.replace("+", "-"))
    press(second, "Check", "Passed.")


def test_the_notebook_runs_alone_and_reads_as_the_page_does(teachers_book, tmp_path):
    notebook = nbformat.read(teachers_book / "_site/chapters/exercise.ipynb", 4)
    text = "\n".join(cell.source for cell in notebook.cells[2:])
    assert "book.explorer" not in text
    assert "values - np.mean" not in "".join(c.source for c in notebook.cells if "outputs" in c)
    chapter = text.partition("See Equation ")[2].partition(".")[0]
    assert f"See Equation {chapter}.1, Figure {chapter}.1 and Chapter {chapter}." in text
    assert f"$$ ({chapter}.1)" in text
    assert f"**Figure\xa0{chapter}.1:** Six houses." in text
    set_up = notebook.cells[1]
    assert "matplotlib PyYAML\n" in set_up.source
    set_up.source = set_up.source.replace("%pip", "# %pip")
    notebook.cells.append(nbformat.v4.new_code_cell("check_variance(lambda v: v.var())"))
    nbclient.execute(notebook, cwd=tmp_path)
    outputs = str([cell.get("outputs") for cell in notebook.cells])
    assert "passes: 2" in outputs
    assert outputs.count("<strong>Not yet.") == 2
    assert "Passed." in outputs
