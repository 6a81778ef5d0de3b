"""Running code as the page does: errors and their advice, pasted text and earlier exercises."""

import json
import sys

import pytest

from costfn.lab import session
from support.learner import ERRORS, LOOP, check, edit, program

CALL = "print(compute_cost(x_train, y_train, 100, 100))"
USES_PREDICT = "return np.mean((predict(x, w, b) - y) ** 2) / 2"


def earlier(body, after=""):
    source = program("predict", body) + after
    names = {"label": "Exercise 6.1", "function": "predict", "checker": "check_predict"}
    return [{**names, "source": source}]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("w * x[i]", "wx[i]", 5, "write w * x"),
        ("w * x[i]", "w x[i]", 5, "Nothing joins “w” to “x”"),
        ("w * x[i]", "w(x[i])", 5, "put * before the bracket"),
        ("x[i]", "x(i)", 5, "use square brackets"),
        ("x[i]", "x_i", 5, "write x[i]"),
        ("(2 * m)", "(2m)", 7, "write (2 * m)"),
        ("(2 * m)", "(2len(x))", 7, "put * after the 2"),
        ("total / (2 * m)", "1/(2*m)(total)", 7, "after “2 * m”"),
        ("range(m)", "range(x)", 4, "range(len(x))"),
        ("range(m):", "range(m)", 4, "end with a colon"),
        ("range(m)", "m", 4, "write range(m)"),
        ("**2", "^2", 6, "For a power, write **"),
        ("**2", "²", 6, "To square, write **2"),
        ("error**2", "square(error)", 6, "np.square"),
        ("error**2", "eror**2", 6, "Did you mean error?"),
        ("return", "Return", 7, "“return”, not “Return”"),
        ("len(x)", "x.size()", 2, "Take the brackets off"),
        ("total = 0", "sum = 0\ntotal = sum(x)", 4, "hides Python’s function"),
        ("total = 0\n", "", 5, "before this function has given it a value"),
        ("    total +=", "      total +=", 6, "Start it with 8 spaces"),
    ],
)
@pytest.mark.parametrize("checker", ["", "check_cost"])
def test_a_slip_gets_advice_beside_pythons_message(old, new, line, words, checker):
    source = program("compute_cost", edit(LOOP, old, new)) + CALL
    report = session.run(source, "compute_cost", checker)
    assert words in report["message"]
    assert report["message"].startswith(f"Line {line}: ")
    assert "Error: " in report["message"]
    assert (report["passed"], report["line"]) == (False, line)


def test_advice_ignores_text_and_comments():
    assert session.run("a = '2m x y' + * 3  # 2m")["message"].endswith("invalid syntax")


def test_a_caret_that_raises_no_error_is_still_pointed_out():
    report = session.run("print(3^2)")
    assert (report["output"], report["passed"], report["line"]) == ("1\n", None, 1)
    assert "not a power" in report["message"]


def test_a_missing_library_points_to_the_notebook(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    report = session.run("import matplotlib\nimport numpy as np")
    assert "matplotlib isn’t in this page’s Python" in report["message"]
    assert "notebook" in report["message"]


def test_an_error_outside_the_function_is_not_hidden():
    right = check("compute_cost", LOOP, "print(oops)")
    assert "passes its check" in right["message"]
    wrong = check("compute_cost", edit(LOOP, "+=", "="), "print(oops)")
    assert "use +=" in wrong["message"]
    for report in (right, wrong):
        assert (report["passed"], report["line"], "oops" in report["message"]) == (False, 8, True)


def test_the_books_function_is_not_the_learners():
    report = session.run("from costfn import compute_cost", "compute_cost", "check_cost")
    assert "the book’s own compute_cost" in report["message"]
    assert (report["passed"], report["curve"]) == (False, None)


def test_an_earlier_function_can_be_used_and_its_prints_are_not_shown():
    above = earlier("return w * x + b", "print('above')\noops = predict()")
    report = check("compute_cost", USES_PREDICT, CALL, above)
    assert (report["passed"], report["output"]) == (True, "12500.0\n")


@pytest.mark.parametrize("body", ["return None", "return w * x"])
def test_a_wrong_earlier_function_is_blamed_only_when_it_is_the_reason(body):
    blamed = check("compute_cost", USES_PREDICT, CALL, earlier(body))["message"]
    assert "predict from Exercise 6.1, which isn’t right yet. Mend that, and" in blamed
    both = check("compute_cost", edit(USES_PREDICT, " / 2", ""), CALL, earlier(body))["message"]
    assert "isn’t right yet" in both
    assert "Mend that" not in both


def test_an_error_in_an_earlier_function_is_reported_there():
    source = program("compute_cost", USES_PREDICT) + CALL
    for body, line in [("return wx + b", 2), ("return 2x", None)]:
        report = session.run(source, earlier=earlier(body))
        assert f"Exercise 6.1, line 2: {body}" in report["message"]
        assert report["line"] == line


def test_an_earlier_exercise_that_is_not_used_is_not_run():
    body = f"predict = {ERRORS}\nreturn np.mean(predict**2) / 2"
    assert check("compute_cost", body, earlier=earlier("return 2x"))["passed"]


def test_the_page_gets_json_and_each_print_as_it_happens():
    printed = []
    source = program("compute_cost", "print('in')\nreturn w + b + x @ y") + CALL
    request = {"source": source, "function": "compute_cost", "checker": "check_cost", "earlier": []}
    reply = json.loads(session.run_as_json(json.dumps(request), printed.append))
    assert "".join(printed) == reply["output"] == "in\n1500.0\n"
    assert set(reply) == set(session.Report.__annotations__)
    assert reply["worked"]["columns"] == ["x", "y", "Prediction", "Error", "Square"]


def test_running_out_of_memory_is_flagged():
    assert session.run("raise MemoryError")["outOfMemory"]
    assert check("compute_cost", "raise MemoryError")["outOfMemory"]
    assert not session.run("raise ValueError('MemoryError')")["outOfMemory"]


@pytest.mark.parametrize(
    "paste",
    [
        lambda code: code.replace("\n", "\r\n"),
        lambda code: code.replace("    ", "\t"),
        lambda code: code.replace("    ", "\t", 2),
        lambda code: code.replace(" ", "\u00a0"),
        lambda code: "\ufeff" + code.replace("-", "−") + "print(“done”)",
        lambda code: "".join(f"  {line}" for line in code.splitlines(True)),
    ],
)
def test_pasted_code_runs(paste):
    assert session.run(paste(program("compute_cost", LOOP)), "compute_cost", "check_cost")["passed"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("while True: print('x' * 999)", "more than 10,000 characters"),
        ("input()", "can’t read from the keyboard"),
        ("exit()", "exit() ends the program"),
        ("x = 1\ndef f(:", "Line 2: def f(:\nSyntaxError"),
        ("pass", "Define a function called compute_cost"),
    ],
)
def test_a_run_that_goes_wrong_says_why(source, words):
    report = session.run(source, "compute_cost", "check_cost")
    assert words in report["message"]
    assert len(report["output"]) <= session.OUTPUT_LIMIT


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("x_train * 2", "[2. 4.]\n"),
        ("1\nnp.sum(y_train)  # the total\n", "800.0\n"),
        ("print(0)", "0\n"),
        ("0", "0\n"),
        ("a = 1", ""),
        ("", ""),
    ],
)
def test_run_shows_the_value_of_a_last_expression(source, output):
    report = session.run(source)
    assert (report["output"], report["message"]) == (output, "")


@pytest.mark.parametrize(
    "meddling",
    [
        "np.sum = 5",
        "np.array = [1, 2]; 1 / 0",
        "del np.sum",
        "np.extra = 1",
        "import builtins; builtins.len = builtins.setattr = builtins.next = None",
        "import costfn; costfn.compute_cost = costfn.lab.check_cost = print",
        "np.seterr(all='raise'); np.set_printoptions(precision=1)",
        "import warnings; warnings.simplefilter('error')",
        "import sys; sys.setrecursionlimit(150); sys.modules['numpy'] = None",
        "x_train[0] = 9",
        "from costfn.datasets import two_houses as d; d.x.flags.writeable = True; d.x[0] = 9",
        "from costfn import datasets; datasets.six_houses.view['w'][0] = 7; datasets.ALL.clear()",
        "from costfn import lab; lab.COST.cases[0]['x'].append(1); lab.Result.__bool__ = None",
    ],
)
def test_no_run_changes_the_next(meddling):
    body = "np.float64(1) / 0\nreturn np.sum((w * x + b - y) ** 2) / (2 * len(x))"
    after = "import numpy, sys\nprint(x_train / 3, hasattr(np, 'extra'), sys.getrecursionlimit())"
    before = check("compute_cost", body, after)
    session.run(meddling)
    session.run(meddling, "compute_cost", "check_cost")
    assert check("compute_cost", body, after) == before
    assert before["passed"]


def test_a_module_is_put_back_even_after_the_run_that_first_imports_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    session.run("import colorsys; colorsys.ONE_THIRD = 5")
    assert session.run("import colorsys; 3 * colorsys.ONE_THIRD")["output"] == "1.0\n"


def test_working_code_keeps_its_strings():
    assert session.run("print('“a” − b')")["output"] == "“a” − b\n"


def test_a_wrong_cost_is_drawn_too():
    curve = session.run(
        program("compute_cost", edit(LOOP, "2 * m", "m")), "compute_cost", "check_cost"
    )["curve"]
    assert curve["yours"] == pytest.approx([2 * cost for cost in curve["reference"]])
