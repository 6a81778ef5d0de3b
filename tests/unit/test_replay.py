"""The run shown beside a failing case is the learner's own, in their own names."""

import pytest

from costfn.lab import check_cost, session
from support.learner import LOOP, check, edit

# The first case has x = [1, 2, 3], y = [2, 4, 7], w = 1 and b = 0.


def shown(body, function="compute_cost", after=""):
    run = check(function, body, after)["run"]
    return [*(f"{when}: {'; '.join(values)}" for when, values in run["steps"]), run["ending"]]


def test_a_loop_is_shown_a_pass_at_a_time():
    assert shown(edit(LOOP, "+=", "=")) == [
        "After line 2: m = 3",
        "After line 3: total = 0",
        "After pass 1: i = 0; error = -1; total = 1",
        "After pass 2: i = 1; error = -2; total = 4",
        "After pass 3: i = 2; error = -4; total = 16",
        "Within line 7: 2 * m is 6",
        "Your function returned 2.666667.",
    ]


SEARCH = "for w in w_values:\n    costs = []\n    costs.append(compute_cost(x, y, w, b))\nreturn 0"
WHILE = "i = 0\nwhile i < 50:\n    i += 1\nreturn i"


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        ([edit(LOOP, "total +=", "total +")], "After pass 3: i = 2; error = -4; total = 0"),
        ([edit(LOOP, "x[i]", "x")], "After pass 1: i = 0; error = [-1, 0, 1]; total = [1, 0, 1]"),
        ([SEARCH, "best_slope"], "After pass 3: w = 0; costs = [20]"),
        (
            [edit(LOOP, "range(m)", "range(1, m + 1)")],
            "During pass 3: i = 3; error = -4; total = 20",
        ),
        ([edit(LOOP, "x[i]", "x[i + 1]")], "Your function stopped at line 5, with IndexError."),
        ([edit(LOOP, "range(m)", "range(0)")], "At line 4: the loop made no passes"),
        (["e = w * x + b - y\ne**2\nreturn e[0]"], "After line 3: no variable changed"),
        (["found = []\nfound.append(w)\nreturn 0"], "After line 3: found = [1]"),
        (["if w:\n    t = 5\nreturn t"], "After line 3: t = 5"),
        (["global t\nt = w + 1\nreturn t"], "After line 3: t = 2"),
        (["y -= 1\nreturn 0"], "After line 2: y = [1, 3, 6]"),
        (["t = 0\nfor v in x: t += v\nreturn t"], "After pass 2: v = 2; t = 3"),
        (
            ["return sum([v for v in y]) / 2"],
            "Within line 2: [v for v in y] is [2, 4, 7]; sum([v for v in y]) is 13",
        ),
        ([WHILE], "…: 44 passes are not shown"),
        ([WHILE], "After pass 50: i = 50"),
        (["r = range(10**9)\nreturn 0"], "After line 2: r = 1,000,000,000 items, too many to show"),
        (["c = x[:, None]\nreturn 0"], "After line 2: c = [[1], [2], [3]] (shape (3, 1))"),
        (["t = 1\n" * 30 + "return t"], "…: 14 steps are not shown"),
    ],
)
def test_what_the_code_did_can_be_seen(arguments, line):
    assert line in shown(*arguments)


def test_a_return_inside_the_loop_shows_one_pass():
    lines = shown(edit(LOOP, "\nreturn", "\n    return"))
    assert lines[-2:] == [
        "After pass 1: i = 0; error = -1; total = 1; m = 3",
        "Your function returned 0.1666667.",
    ]


def test_the_case_shown_is_a_failing_one_with_short_numbers():
    report = check("compute_cost", edit(LOOP, " + b", ""))  # Right on the first case, where b is 0.
    assert "With x = [4], y = [3], w = 0.5, b = 4," in report["message"]
    assert report["worked"]["rows"] == [["4", "3", "6", "3", "9"]]


def test_a_notebook_opens_the_run_only_if_no_cause_was_found():
    def in_notebook(body):
        source, names = f"def f(x, y, w, b):\n    note = '<b>'\n    return {body}", {}
        session.remember(source, "cell")
        exec(compile(source, "cell", "exec"), names)
        return check_cost(names["f"])

    unexplained = in_notebook("w + 70")
    assert "After line 2: note = '<b>'" in repr(unexplained)
    assert "<details open>" in unexplained._repr_html_()
    assert "<b>" not in unexplained._repr_html_()
    assert "<details>" in in_notebook("((w * x + b - y) ** 2).mean()")._repr_html_()


def test_without_source_only_the_ending_is_shown():
    assert check_cost(lambda x, y, w, b: 1).run == {"steps": [], "ending": "Your function gave 1."}
