"""Advice names the learner's own line and variables, and following it leads to the fix.

The programs in fixtures/learner-code.jsonl are model-written.
"""

import json
import random
import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from costfn.lab import repair, session
from costfn.lab.tracebacks import advise_after_cell
from support.learner import ERRORS, EXERCISES, LOOP, RUNNING_MINIMUM, check, edit, program

FIXTURE = Path(__file__).parents[1] / "fixtures" / "learner-code.jsonl"
PROGRAMS = {each["slip"]: each for each in map(json.loads, FIXTURE.read_text().splitlines())}
PREDICT = {"label": "Exercise 6.1", "function": "predict", "checker": "check_predict"}
EARLIER = [PREDICT | {"source": program("predict", "return w * x + b")}]
SEARCH = """costs = []
for w in w_values:
    costs.append(compute_cost(x, y, w, b))
return w_values[np.argmin(costs)]"""
AT_THE_EDGE = """def compute_cost(x, y, w, b):
    m = len(x)
    total = 0
    # Add up the squared errors here.
for i in range(m):
    total += (w * x[i] + b - y[i]) ** 2
    return total / (2 * m)
"""

# For each program, words that its message must hold, or a value that its shown run must.
SAID = {
    "w is a number: no .T": "“w.T” has no meaning. If you meant that number, write just w.",
    "np.dot with one argument": "np.dot needs 2 arguments, with commas between them, but was given",
    "@ with a number": "w is a single number. To multiply by a number, write * in place of @.",
    "unpacks 1-D shape": "two names here, but only one value",
    "wrapped in list": "put “w * x + b” inside a list. Take them off.",
    "returns print": "Return the value itself, without print.",
    "superscript read as power": "isn’t a power. It picks out one example: write x[i].",
    "J undefined": "Return total here, not J.\nDivide this result by twice",
    "divides by a half": "write 2 in place of 0.5",
    "leftover [i]": "take out each [i]",
    "no mean": "their mean, from np.mean",
    "extra argument to predict": "predict takes x, w, b, in that order. It was given x (an array)",
    "squared twice": "Square it only once.",
    "looks for zero cost": "seldom exactly 0",
    "hard-coded slopes": "Use w_values in its place",
}
SHOWN = {
    "global m; f not f[i]": "f = 3",
    "total overwritten (same name for term and total)": "cost = 32",
    "w and b swapped; no division": "p = 1",
    "+= cost+; no square": "cost = -1",
    "x instead of i": "out = [[3, 5, 7]]",
    "position times 50": "np.argmin(costs) is",
    "index as slope; returns position": "w = 1",
}


@pytest.fixture(autouse=True)
def _no_deadline(monkeypatch):
    monkeypatch.setattr(repair, "SECONDS_ALLOWED", np.inf)


def submit(function, source, earlier=()):
    return session.run(source, function, EXERCISES[function][0], earlier)


@pytest.mark.parametrize("slip", PROGRAMS)
def test_a_slip_is_named_or_can_be_seen_in_the_run(slip):
    report = submit(PROGRAMS[slip]["function"], PROGRAMS[slip]["code"], EARLIER)
    assert report["passed"] is False
    if slip in SAID:
        assert SAID[slip] in report["message"]
    else:
        assert SHOWN[slip] in str(report["run"]["steps"])


@pytest.mark.parametrize(
    ("function", "body", "words", "never"),
    [
        (
            "best_slope",
            edit(SEARCH, "in w_values", "in range(w_values)"),
            "for w in w_values",
            "len",
        ),
        ("best_slope", edit(SEARCH, "(x, y", "(x[0], y[0]"), "x[0] is a single number", "a list"),
        ("best_slope", edit(SEARCH, "(x, y", "(x[0], y[0]"), "the whole of x and y", "a list"),
        ("best_slope", edit(SEARCH, "x, y, w, b", "w, b, x, y"), "but w is a single", "x is a"),
        ("fast_cost", f"return None\nreturn np.mean({ERRORS}**2) / 2", "never reached", "Line 3"),
        ("fast_cost", f"return np.mean({ERRORS}**2) / (2*m)", "write 2 in place", "examples"),
        ("fast_cost", f"return np.mean[{ERRORS}**2] / 2", "np.mean is a function", "subscript"),
        ("fast_cost", "return np.mean((x @ w + b - y)**2) / 2", "* in place of @", "gufunc"),
        ("fast_cost", f"return np.mean({ERRORS}, 2) / 2", "needs only the array", "None"),
        ("fast_cost", "return np.zeros(x)", "was given: x (an array)", "None"),
        ("compute_cost", edit(LOOP, "(2 * m)", "m / 0.5"), "2 in place of 0.5", "first"),
        ("compute_cost", edit(LOOP, "(2 * m)", "2 * m"), "Write total / (2 * m).", "Check"),
        ("predict", "return np.multiply(w * x) + b", "needs 2 arguments", "positional"),
        ("predict", "return m * x + b", "Write w in place of m", "examples"),
        ("predict", "return w * x + c", "Write b in place of c", "slope"),
    ],
)
def test_advice_gives_the_next_step_and_nothing_that_misleads(function, body, words, never):
    message = check(function, body)["message"]
    assert words in message
    assert never not in message


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return sizes.length", "len(sizes)"),
        ("for k in range(sizes):\n        prices[k]", "range(len(sizes))"),
        ("n = 3\n    for k in n:\n        pass", "range(n)"),
        ("return prices / m", "m = len(sizes)"),
        ("return sizes⁽ⁱ⁾", "one item of sizes"),
        ("for (k = 0; k < n; k++):", "for k in range(n):"),
    ],
)
def test_advice_uses_the_learners_names(body, words):
    source = f"def compute_cost(sizes, prices, slope, start):\n    {body}\n"
    assert words in submit("compute_cost", source)["message"]


def follow(source, message):
    """The source after doing just what a message about indentation says."""
    lines = source.split("\n")
    if found := re.search(r"(\d+) starts at the left edge.*?(?: to (\d+))?\.$", message):
        for i in range(int(found[1]) - 1, int(found[2] or found[1])):
            lines[i] = f"    {lines[i]}"
    else:
        found = re.search(r"ine (\d+) (?:is out of|belongs).* it (?:with (\d+)|at the)", message)
        i = int(found[1]) - 1
        lines[i] = " " * int(found[2] or 0) + lines[i].lstrip()
    return "\n".join(lines)


@pytest.mark.parametrize("return_line", ["return", "    return", "        return"])
def test_a_loop_at_the_left_edge_is_blamed_wherever_the_return_is(return_line):
    report = submit("compute_cost", edit(AT_THE_EDGE, "    return", return_line))
    assert report["line"] == 5
    assert report["message"].startswith("Line 5: for i in range(m):\n")
    assert "Line 5 starts at the left edge" in report["message"]


def test_one_step_mends_a_loop_at_the_left_edge():
    message = submit("compute_cost", AT_THE_EDGE)["message"]
    assert submit("compute_cost", follow(AT_THE_EDGE, message))["passed"]


def test_a_notebook_gets_the_same_advice(capsys):
    with pytest.raises(SyntaxError) as caught:
        compile(AT_THE_EDGE, "cell", "exec")
    info = SimpleNamespace(raw_cell=AT_THE_EDGE)
    advise_after_cell(SimpleNamespace(error_before_exec=caught.value, info=info))
    assert "each of lines 5 to 6" in capsys.readouterr().out


@pytest.mark.parametrize("body", [LOOP, RUNNING_MINIMUM])
def test_following_advice_on_indentation_never_goes_in_a_circle(body):
    rng = random.Random(0)
    for _ in range(150):
        lines = program("compute_cost", body).splitlines()
        for _ in range(2):
            start, shift = rng.randrange(1, len(lines)), rng.choice([-8, -4, -2, -1, 1, 2, 4])
            for i in range(start, len(lines))[: rng.choice([1, 2, 9])]:
                code = lines[i].lstrip()
                lines[i] = " " * (len(lines[i]) - len(code) + shift) + code
        source, seen = "\n".join(lines), set()
        while re.search("Indentation|Syntax", message := session.run(source)["message"]):
            assert source not in seen, source
            assert len(seen) < 2 * len(lines), source
            seen.add(source)
            source = follow(source, message)
