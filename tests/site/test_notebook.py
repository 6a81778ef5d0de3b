"""The lab's notebook, as published. tests/delivery runs all of it in Jupyter."""

import nbformat
import numpy as np
import pytest

from support.built import built_file, markup
from support.lab_reader import LAB


@pytest.fixture(scope="module")
def cells():
    return [cell.source for cell in nbformat.read(built_file("chapters/lab.ipynb"), 4).cells]


def test_each_exercise_has_the_heading_that_it_has_in_the_book(cells):
    above = [cells[i - 1] for i, cell in enumerate(cells) if "from costfn.lab import" in cell]
    for exercise, prose in zip(markup(LAB).select(".exercise"), above, strict=True):
        assert f"### {exercise['aria-label']}\n" in prose


def test_text_for_the_pdf_or_the_page_is_left_out(cells):
    text = "\n".join(cells)
    assert "In four short exercises" in text
    assert "The web edition" not in text
    assert "run in this page" not in text


def test_a_renamed_function_does_not_pass_on_the_old_one(cells):
    cell = next(cell for cell in cells if "check_predict(predict)" in cell)
    names = {"x_train": np.array([1.0, 2.0])}
    exec(cell.replace("return None", "return w * x + b"), names)
    assert eval("check_predict(predict)", names).passed
    renamed = cell.replace("def predict(", "def guess(").replace("print(predict(", "print(guess(")
    with pytest.raises(NameError, match="predict"):
        exec(renamed, names)
