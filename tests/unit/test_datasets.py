"""A teacher's entries in datasets.toml."""

import re
import shutil
import subprocess
import sys

import pytest
from pytest import approx

from costbook.pipeline.paths import ROOT
from costfn import best_fit, datasets
from costfn.framing import frame_of
from support.own_data import FITS, FOLDER

STUDY = 'csv = { file = "study30-excel-de.csv", x = "stunden", y = "punkte" }\n'
LISTS = "x = [1, 2, 3]\ny = [2, 4, 5]\n"
GAPS = 'csv = { file = "gaps.csv", x = "a", y = "b"%s }'


@pytest.fixture
def load(tmp_path):
    """Build an entry called my_data, between two sound ones."""
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    (tmp_path / "gaps.csv").write_text("a;b\n1;1,500\n2;\n3;7\n")

    def build(entry):
        text = f"[before]\n{LISTS}[my_data]\n{entry}\n[after]\n{LISTS}"
        (tmp_path / "datasets.toml").write_text(text, "utf-8-sig")
        sound, faults = datasets.read_folder(tmp_path)
        assert sound.keys() >= {"before", "after"}
        return sound.get("my_data") or faults["my_data"]

    return build


def test_the_books_entries_are_sound():
    assert datasets.FAULTS == {}


def test_the_manuals_recipe_works(load, tmp_path):
    manual = (ROOT / "docs/authoring.md").read_text("utf-8")
    (tmp_path / "study.csv").write_text("Hours,Mark\n1,30\n2,50\n")
    assert best_fit(*load(re.search(r"\[study\]\n(.*?)```", manual, re.DOTALL)[1])) == (20, 10)


def test_a_file_and_two_columns_are_enough(load):
    data = load(STUDY)
    assert (data.title, data.x_label, data.y_label) == ("My data", "Stunden", "Punkte")
    assert best_fit(*data) == approx(FITS["study30.csv"][:2], abs=5e-7)
    assert (data.view, data.start) == frame_of(*data)


def test_each_setting_can_be_given_alone(load):
    plain = load(STUDY)
    labelled = load(STUDY + 'y_label = "mark"')
    assert (labelled.x_label, labelled.y_label) == ("Stunden", "mark")
    narrow = load(STUDY + "view = { w = [2, 3, 0.1] }")
    assert narrow.view == plain.view | {"w": [2, 3, 0.1]}
    assert narrow.start.w == 2
    far = load(STUDY + "start = [50, 0]")
    assert far.start == (50, 0) and far.view["w"][1] >= 50
    assert load(STUDY.replace(" }", ", divide_y_by = 10 }")).y_label == "Punkte ÷ 10"
    assert load(STUDY + 'like = "before"').m == 30


@pytest.mark.parametrize(("mark", "first"), [(".", 1500), (",", 1.5)])
def test_the_teacher_settles_gaps_and_doubts(load, mark, first):
    assert load(GAPS % f', leave_out = [3], keep = [4], decimal = "{mark}"').y.tolist() == [
        first,
        7,
    ]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("", "it needs csv"),
        ('title = "Open\n' + LISTS, "not valid TOML. Illegal character '\\n' (at line 5,"),
        ("x = [1, 2", "not valid TOML"),
        (LISTS + "[my_data]", "twice"),
        (LISTS + 'titel = "A"', "titel is not a setting. Choose from title,"),
        (LISTS + "start = 1", "start must be two numbers"),
        (LISTS + "view = { w = [3, 1, 1] }", "view.w must be [low, high, step]"),
        (LISTS + STUDY, "both csv and a list"),
        ("x = [1, 2]\ny = [1]", "different lengths"),
        ("x = [1, 2]\ny = [1, nan]", "y must be a list of numbers"),
        ("x = [1, 2]\ny = [1, 1e300]", "Rescale it"),
        ('like = "nothing"', "no such data set"),
        ('csv = "study30.csv"', "csv must be a table"),
        ('csv = { file = "study30.csv" }', "csv needs x and y"),
        (STUDY.replace("-de", ""), "no file study30-excel.csv"),
        (STUDY.replace("punkte", "Note"), "The names found are Gruppe, Stunden, Punkte."),
        (GAPS % "", "gaps.csv: line 3 has no b. Correct the file, or add leave_out = [3]"),
        (GAPS % ", keep = 3", "csv.keep must be a list of line numbers"),
        (GAPS % ", leave_out = [3]", "line 2 has 1,500, which could mean 1.5 or 1500"),
    ],
)
def test_a_faulty_entry_names_its_cause_and_spares_the_rest(load, entry, words):
    fault = load(entry)
    assert fault.startswith("datasets.toml, [my_data]: ") and "\n" not in fault
    assert words in fault


def test_a_faulty_entry_allows_the_import_and_stops_the_build(tmp_path):
    shutil.copytree(ROOT / "src", tmp_path / "src")
    with (tmp_path / "src/costfn/data/datasets.toml").open("a") as entries:
        entries.write("\n[mine]\nx = [1,\n")

    def run(code):
        command = [sys.executable, "-c", code]
        return subprocess.run(command, cwd=tmp_path / "src", capture_output=True, text=True)

    used = run("from costfn import datasets; print(datasets.two_houses.m); datasets.mine")
    assert used.stdout == "2\n" and "ValueError: datasets.toml, [mine]: " in used.stderr
    built = run("from costbook.pipeline.prepare import exports; exports.write_all([])")
    assert built.returncode == 1
    assert re.fullmatch(
        r"ERROR in \S+/datasets.toml, \[mine\]: it is not valid TOML.*\n", built.stderr
    )
