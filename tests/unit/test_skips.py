"""Tests follow the chapters: pytest, run on the real support in a project with no build."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from costbook.pipeline.paths import ROOT, write, write_json
from support import released

LAB = "chapters/lab.qmd"
TESTS = """
import pytest
from support import built, released

def test_source(): assert released.source("chapters/lab.qmd") == "Text"
def test_markup(): built.markup("chapters/lab.html")
def test_url(): released.requiring(print)("http://127.0.0.1/book/chapters/lab.html?a=1#b")
def test_typo(): released.source("chapters/lba.qmd")
def test_idle(): pytest.skip("not today")
"""


@pytest.fixture
def project(tmp_path):
    for folder in ("src", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for page in released.TASKS:
        write(tmp_path / page, "Text")
    write(tmp_path / "tests/test_trial.py", TESTS)
    return tmp_path


def run(project, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    env = os.environ | {"PYTHONPATH": str(project / "src")}
    done = subprocess.run(command, cwd=project, env=env, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout


def test_a_removed_chapter_skips_its_tests_by_name_but_a_typo_fails(project):
    listed = {page: {} for page in released.TASKS if page != LAB}
    write_json(project / ".build/settings.json", [{"book": {}, "website": {}}, [], listed])
    status, log = run(project, "tests/test_trial.py", "-k", "source or markup or url")
    assert status == 0, log
    assert f"3 skipped: {LAB} is not in this book" in log
    assert "test_trial.py::test_url" in log
    assert "1 failed" in run(project, "tests/test_trial.py::test_typo")[1]


def test_with_every_chapter_present_a_skip_fails_the_run(project):
    status, log = run(project, "tests/test_trial.py", "-k", "source or idle")
    assert (status, "1 passed, 1 skipped" in log) == (1, True), log
    assert "no test may skip" in log


def test_without_a_build_the_unit_tests_run_and_the_site_fails_once(project):
    log = run(project, "tests/site", "tests/unit/test_drills.py")[1]
    assert "The site has not been built" in log
    assert re.match(r"1 failed, \d+ passed in ", log.splitlines()[-1]), log
