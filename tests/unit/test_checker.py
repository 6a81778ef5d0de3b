"""What the checker says of wrong functions."""

import re

import numpy as np
import pytest

import costfn
from costfn.lab import check_cost, check_predict, check_search, repair, session
from support.learner import ERRORS, LOOP, RUNNING_MINIMUM, check, edit

COST = "compute_cost(x, y, w, b)"
PROOF = "your function gives the right answer on every test case"


def loop(*changes):
    return "compute_cost", edit(LOOP, *changes)


def search(*changes):
    return "best_slope", edit(RUNNING_MINIMUM, *changes)


def predict(value):
    return "predict", f"return {value}"


def fast(value):
    return "fast_cost", f"return {value}"


@pytest.fixture(autouse=True)
def _no_deadline(monkeypatch):
    monkeypatch.setattr(repair, "SECONDS_ALLOWED", np.inf)


# The code, the line to mark, and what must be said.
CAUSES = [
    (predict("np.round(w * x + b, 2)"), 2, "rounded to 2 decimal places.*call to round"),
    (predict("w * np.sort(x) + b"), 2, "order of increasing x.*call to sort"),
    (predict("w * x_train + b"), 2, "x_train comes from outside.*use x in its place"),
    (predict("200 * x + 100"), 2, "w in place of the fixed number 200.*b in place of.* 100"),
    (predict("w * (x + b)"), 2, "“x \\+ b” first"),
    (("predict", "w = 200\nreturn w * x + b"), 2, "replaces the argument w"),
    (("predict", "print(w * x + b)"), 2, "has no return.*Printing shows"),
    (fast(f"np.mean{ERRORS}"), 2, "not squared, and not halved"),
    (fast(f"np.sqrt(np.mean({ERRORS} ** 2) / 2)"), 2, "square root of J.*call to sqrt"),
    (fast(f"np.sum{ERRORS} ** 2 / (2 * len(x))"), 2, "Square inside the call to sum"),
    (fast(f"np.mean({ERRORS} * 2) / 2"), 2, "doubles"),
    (loop("+=", "="), 6, "only the last example counts.*use \\+="),
    (loop("    total +=", "total +="), 6, "last example.*This line is outside the loop on line 4"),
    (loop("total = 0\n", "", "    error =", "    total = 0\n    error ="), 4, "inside the loop"),
    (loop("return", "    return"), 7, "only the first example counts.*inside the loop"),
    (loop("return total / (2 * m)", "    total /= 2 * m\nreturn total"), 7, "inside the loop"),
    (loop("- y[i]", "- y[i]**2", "error**2", "error"), 5, "“y\\[i\\] \\*\\* 2” first"),
    (loop("(2 * m)", "2 * m"), 7, "times m.*“total / 2” first"),
    (loop("(2 * m)", "m"), 7, "twice J.*mean squared error"),
    (loop("x[i]", "x"), 5, "write x\\[i\\]"),
    (loop("x[i]", "x", "y[i]", "y"), 5, "write x\\[i\\].*write y\\[i\\]"),
    (loop("x[i]", "i"), 5, "i is a position"),
    (loop("range(m)", "range(1, m)"), 4, "first example doesn’t count.*range\\(len\\(x\\)\\)"),
    (loop("range(m)", "range(1, m + 1)"), 4, "IndexError.*range\\(len\\(x\\)\\)"),
    (loop("range(m)", "range(x)"), 4, "TypeError.*range\\(len\\(x\\)\\)"),
    (loop("(2 * m)", "2 / m / m"), 7, "Take out one division by m"),
    (loop("(2 * m)", "4"), 7, r"\(2 \* len\(x\)\) in place of 4"),
    (loop("len(x)", "x.shape"), 2, "is a tuple"),
    (loop("len(x)", "len(x) - 1"), 2, "Set m to the number of examples"),
    (loop("len(x)", "2"), 2, "Set m to len\\(x\\)"),
    (loop("x[i]", "x_train[i]", "y[i]", "y_train[i]"), 5, "x_train and y_train come from outside"),
    (loop("+=", "=", "(2 * m)", "m"), 6, "use \\+=.*Line 7.*by 2.*both changes"),
    (loop("return", "J ="), 1, "has no return.*returns J"),
    (search("return best_w", "return int(best_w)"), 9, "decimals cut off.*call to int"),
    (search("np.inf", "1e9"), 3, "best_w was None.*infinity"),
    (search("np.inf", "1000000"), 3, "None on this case, because best_w was None.*infinity"),
    (search("np.inf", "0"), 3, "None on this case, because best_w was None.*infinity"),
    (search("np.inf", "0", "None", "0"), 3, "infinity"),
    (search("        best_cost = cost\n", ""), 6, "also set best_cost to cost"),
    (search("        best_w = w", "    best_w = w"), 8, "outside the if on line 6"),
    (search("in w_values", "in slopes"), 4, "slopes comes from outside.*use w_values"),
    (search("(x, y", "(x_train, y_train", "in w_values", "in slopes"), 4, "w_values, x and y"),
    (search("return", "if best_cost < 1:\n    return"), 1, "ended without reaching a return"),
    (search("return best_w", "return best_cost"), 9, "is the lowest cost.*Return best_w here"),
    (search(COST, "compute_cost(x, y, b, w)"), 5, "Swap “b” and “w”"),
    (search(COST, f"abs(sum{ERRORS})"), 5, "add up nearest to 0"),
    (search(COST, f"abs{ERRORS}.mean()"), 5, "lowest absolute error"),
]

# No small edit mends these, so they get what was observed, and the worked case.
OBSERVED = [
    (predict("w * x[-1] + b"), "the prediction for the last x alone"),
    (predict("(w * x + b).reshape(-1, 1)"), "a column of shape (3, 1)"),
    (predict("w * x"), "depends on b, which your function is given but never uses"),
    (loop(" - y[i]", ""), "if every y were 0"),
    (loop("w * x[i]", "w * (w * x[i] + b)"), "applied twice"),
    (fast("np.mean((w * x[:, None] + b - y) ** 2) / 2"), "each prediction against all the targets"),
    (fast("3.5"), "depends on x, y, w and b"),
    (fast("np.nan * (w * x + b - y)[0]"), "can’t tell why"),
    (search(COST, f"abs{ERRORS}.max()"), "largest miss is smallest"),
    (search(COST, f"{ERRORS}[-1] ** 2"), "best fits the last example"),
]


@pytest.mark.parametrize(("code", "line", "words"), CAUSES)
def test_a_cause_is_named_at_its_line(code, line, words):
    report = check(*code)
    assert re.search(words, report["message"], re.DOTALL), report["message"]
    assert (report["passed"], report["line"]) == (False, line)
    assert PROOF in report["message"]
    assert "With x = [" in report["message"]


@pytest.mark.parametrize(("code", "words"), OBSERVED)
def test_with_no_cause_the_case_is_worked(code, words):
    report = check(*code)
    assert words in report["message"]
    assert PROOF not in report["message"]
    assert report["passed"] is False
    assert report["worked"]["rows"]


def test_one_symptom_with_three_causes_gets_three_diagnoses():
    replaces = check(*loop("+=", "="))["message"]
    outside = check(*loop("    total +=", "total +="))["message"]
    sliced = check(*loop("range(m)", "[m - 1]"))["message"]
    assert all("only the last example counts" in text for text in (replaces, outside, sliced))
    assert ["replaces" in text for text in (replaces, outside, sliced)] == [True, False, False]
    assert "doubled" not in check(*fast(f"np.mean{ERRORS}"))["message"]


def test_the_worked_tables_hold_the_right_numbers():
    cost = check_cost(lambda x, y, w, b: -1)
    assert cost.worked["rows"] == [
        [*list("121"), "-1", "1"],
        [*list("242"), "-2", "4"],
        [*list("373"), "-4", "16"],
    ]
    assert "J = 21 ÷ 6 = 3.5" in repr(cost)
    assert "<td>16</td>" in cost._repr_html_()
    assert check_predict(lambda x, w, b: x).worked["rows"][2] == ["3", "6", "7"]
    assert check_search(lambda x, y, ws, b: -1).worked["rows"][2] == ["0", "[-4, -8]", "20"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (("fast_cost", LOOP), "runs more often when there are more examples.\nLine 4: for"),
        (("fast_cost", "y -= w * x + b\nreturn np.mean(y**2) / 2"), "changes the array"),
        (fast(f"({ERRORS} ** 2 / 2).mean"), "needs round brackets"),
        (fast("'3.5'"), "of type str"),
        (fast("None"), "because this line tells it to.\nLine 2: return None"),
        (("fast_cost", "if w > 5: return 1"), "returned None on this case.\n"),
        (("fast_cost", "x_train[0] += 1\nreturn x_train[0]"), "Asked the same thing twice"),
        (("fast_cost", f"import costfn\nreturn costfn.{COST}"), "uses the book’s own compute_cost"),
    ],
)
def test_other_faults_are_described(code, words):
    report = check(*code)
    assert words in report["message"]
    assert report["passed"] is False


def test_the_wrong_kind_of_argument_is_explained():
    assert check_cost(3.5).mistake == "not-a-function"
    assert check_cost(lambda w, b, x, y: len(x)).mistake == "signature"
    assert check_cost(lambda x, y: 0).mistake == "signature"
    assert check_cost(costfn.compute_cost).mistake == "not-yours"
    assert check_predict(costfn.predict).mistake == "not-yours"


def test_without_source_only_values_are_described():
    names = {}
    exec(f"def f(x, y, w, b):\n    return ({ERRORS} ** 2).mean()", names)
    result = check_cost(names["f"])
    assert (result.mistake, result.line) == ("no-half", None)


def test_an_edit_that_loops_for_ever_is_abandoned():
    body = edit(
        LOOP, "for i in range(m):", "i = 0\nwhile i < m:", "\nreturn", "\n    i += 1\nreturn"
    )
    assert check("compute_cost", edit(body, "error**2", "error**2 + 7 * w + 5 * b"))["worked"]


def test_experiments_leave_the_learners_data_alone():
    source = f"def f(x, y, w, b):\n    seen.append(1)\n    return np.mean({ERRORS} ** 2)"
    names = {"np": np, "seen": []}
    session.remember(source, "cell")
    exec(compile(source, "cell", "exec"), names)
    assert PROOF in check_cost(names["f"]).message
    assert len(names["seen"]) == len(session.COST.cases) + 2  # Asked twice, then shown.


def test_a_cause_is_found_in_a_helper():
    report = check(
        "fast_cost",
        "return np.mean((f(x, w, b) - y) ** 2) / 2",
        "def f(x, w, b):\n    return w * x - b",
    )
    assert (report["line"], "- between “w * x” and “b” to +" in report["message"]) == (4, True)


def test_a_notebook_shows_the_learners_text_as_text():
    assert "&lt;b&gt;" in check_cost(lambda x, y, w, b: "<b>")._repr_html_()
