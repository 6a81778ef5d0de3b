"""What the build makes of an author's drills.py."""

import re

import pytest

from costbook.pipeline.paths import ROOT
from costbook.pipeline.prepare import own_drills

DRILL = "def mine(rng):\n    n = rng.randint(1, 5)\n    return %s\n"


@pytest.fixture
def load(tmp_path):
    def drills_in(source):
        (tmp_path / "drills.py").write_text(source, "utf-8")
        drills = {"cost": []}
        own_drills.add(tmp_path / "drills.py", "drills.py", drills)
        return drills

    return drills_in


def test_the_manuals_recipe_works(load):
    manual = (ROOT / "docs/authoring.md").read_text("utf-8")
    found = load(re.search(r"def mean_of_two.*?(?=```)", manual, re.S)[0])["mean-of-two"]
    assert len(found) == 16
    for variant in found:
        assert 2 * variant["value"] == sum(map(int, variant["blanks"].values()))


def test_helpers_and_imports_are_no_drills_and_numpy_numbers_are_numbers(load):
    opening = "import numpy as np\nfrom statistics import mean\ndef _helper(): pass\n"
    drills = load(opening + DRILL % '{"blanks": {"n": np.int64(-n)}, "value": np.int64(n)}')
    assert drills.keys() == {"cost", "mine"}
    assert {each["blanks"]["n"]: each["value"] for each in drills["mine"]} == {
        f"−{n}": n for n in range(1, 6)
    }


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (DRILL % "n / 0", "mine: line 3: ZeroDivisionError"),
        (DRILL % "n", "it must return"),
        (DRILL % '{"blanks": {}, "value": n, "slip": []}', "it must return"),
        (DRILL % '{"blanks": {}, "value": float("nan")}', "not a finite number"),
        (DRILL % '{"blanks": {}, "value": n, "slips": [(n, "No.")]}', "slips all differ"),
        (DRILL % '{"blanks": {f"a{n}": n}, "value": n}', "the same blanks"),
        (DRILL % "(", "line 3"),
        ("def cost(rng): pass", "already has a drill"),
        ("def helper(a, b): pass", "start its name with _"),
        ("import no_such_package", "requirements.txt"),
    ],
)
def test_a_fault_is_named_in_one_line(load, source, words):
    with pytest.raises(SystemExit, match=rf"^ERROR in drills.py.*{words}.*$"):
        load(source)
