"""Why the build refuses a notebook that would fail for its reader."""

import pytest

from costbook.pipeline.faults import PageFault
from costbook.pipeline.lab import trial_run
from costbook.pipeline.lab.luggage import Luggage


def test_a_cell_that_needs_a_hidden_one_is_named():
    with pytest.raises(PageFault, match=r"starts “print\(marks\)” \(NameError.*echo: true"):
        trial_run.require_success(["%pip install nothing\nseen = 1", "print(marks)"])


@pytest.mark.parametrize(
    ("code", "words"),
    [("from costbook.text import num", "only the book’s build"), ("open('../a.csv')", "Move it")],
)
def test_what_cannot_be_carried(tmp_path, code, words):
    (tmp_path / "a.csv").touch()
    (tmp_path / "chapters").mkdir()
    with pytest.raises(PageFault, match=words):
        Luggage(tmp_path / "chapters").pack_for(code)


def test_only_files_that_are_named_are_published(tmp_path):
    for name in ("a.csv", "answers.csv"):
        (tmp_path / name).write_bytes(b"1")
    luggage = Luggage(tmp_path)
    luggage.pack_for(f"%time x = 1\nimport bs4\nread('a.csv', '*', '.', '{'long' * 99}')")
    assert (luggage.files, luggage.packages) == ({"a.csv": b"1"}, {"beautifulsoup4"})
