"""An exercise that has only a solution and examples, and what the build says about a faulty one."""

import json

import pytest

from costbook.pipeline.lab.pyodide.rehearsal import fault_in
from costfn.lab import session

EXAMPLES = "f([1, 2, 6])\nf(v=(0.1, 0.2, 0.3))"


def code(body):
    return f"def f(v):\n    {body}"


def checker(body, examples=EXAMPLES):
    return json.dumps({"function": "f", "solution": code(body), "examples": examples})


def test_a_wrong_answer_gets_a_cause_its_run_and_no_worked_table():
    report = session.run(code("return v + np.mean(v)"), "f", checker("return v - v.mean()"))
    assert report["passed"] is False
    assert "With that change" in report["message"]
    assert "Expected: [-2, -1, 3]" in report["message"]
    assert report["run"]["ending"] == "Your function returned [4, 5, 9]."
    assert report["worked"] is None


def test_what_rounding_leaves_of_zero_is_not_required():
    exact = code("return np.round(v - v.mean(), 9)")
    assert session.run(exact, "f", checker("return v - v.mean()"))["passed"]


def test_a_missing_value_is_not_taken_for_a_changed_argument():
    asked = checker("return np.nansum(v)", "f([1, np.nan])\nf([2, 3])")
    assert session.run(code("return sum(v[v == v])"), "f", asked)["passed"]


@pytest.mark.parametrize(
    ("solution", "examples", "words"),
    [
        ("return v[7]", EXAMPLES, "with v = [1, 2, 6], its solution fails (IndexError"),
        ("return 'high'", EXAMPLES, "returns 'high', which can’t be compared"),
        ("return v * np.nan", EXAMPLES, "can’t be compared"),
        ("import no_such_library", EXAMPLES, "its solution imports no_such_library"),
        ("return sum(v)", EXAMPLES, "its starter already passes"),
        ("return (v", EXAMPLES, "its solution doesn’t run"),
        ("v += 1; return v", EXAMPLES, "changes v"),
        ("return np.random.default_rng().random()", EXAMPLES, "its solution doesn’t pass"),
        ("return len(v)", EXAMPLES, "examples with different answers"),
        ("return v", "", "examples with different answers"),
        ("return v", "f(1, 2)", "the example f(1, 2) can’t be called"),
        ("return v", "[1, 2]", "must be just a call of f"),
    ],
)
def test_the_build_names_what_is_wrong(solution, examples, words):
    starter = code("return v.sum()")
    assert words in fault_in("f", checker(solution, examples), starter, code(solution), [])
