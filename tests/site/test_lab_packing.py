"""What a rebuild repeats, and which of the lab's files it changes."""

import json
import shutil

import pytest

from costbook.pipeline.lab import library, runtime
from costbook.pipeline.paths import CACHE, SITE

BUILT = json.loads((SITE / "bundle/lab.json").read_bytes())


@pytest.fixture
def changed_by_rebuild(tmp_path, monkeypatch):
    shutil.copytree(CACHE / "lab", tmp_path / "lab")
    monkeypatch.setattr(runtime, "CACHE", tmp_path)
    monkeypatch.setattr(runtime, "SITE", tmp_path)
    monkeypatch.setattr(runtime, "FOLDER", tmp_path / "pyodide")
    monkeypatch.setattr(library, "split", lambda _: pytest.fail("Packed again."))
    return lambda: [name for name, file in runtime.publish().items() if file != BUILT[name]]


def test_an_unchanged_book_is_not_rehearsed_again(changed_by_rebuild, monkeypatch):
    monkeypatch.setattr(library, "rehearse", lambda *_: pytest.fail("Rehearsed again."))
    assert changed_by_rebuild() == []


def test_a_reworded_message_changes_only_the_packages_own_file(changed_by_rebuild, monkeypatch):
    package = runtime._package()
    package["costfn/lab/judge.py"] = package["costfn/lab/judge.py"].replace(b"Your ", b"The ")
    monkeypatch.setattr(runtime, "_package", lambda: package)
    assert changed_by_rebuild() == ["costfn.tar"]
