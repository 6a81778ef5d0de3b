import linecache

import numpy as np
import pytest

from costfn.lab import check_cost, check_predict, check_search, check_vectorised, session

HEAD = "def compute_cost(x, y, w, b):\n    m = len(x)\n"
LOOP = """    total = 0
    for i in range(m):
        total += (w * x[i] + b - y[i]) ** 2
    return total / (2 * m)
"""
ERRORS = "(w * x + b - y)"


def define(body):
    source = HEAD + (body if body.startswith(" ") else f"    return {body}")
    linecache.cache["learner"] = (0, None, source.splitlines(True), "learner")
    names = {"np": np, "x_train": np.array([1.0, 2]), "y_train": np.array([300.0, 500]), "seen": []}
    exec(compile(source, "learner", "exec"), names)
    return names["compute_cost"]


RIGHT = [
    LOOP,
    "sum((w * a + b - c) ** 2 for a, c in zip(x, y)) / (2 * m)",
    "sum([(y[i] - (b + x[i] * w)) ** 2 for i in range(m)]) / m / 2",
    f"np.mean({ERRORS} ** 2) / 2",
    f"np.dot({ERRORS}, {ERRORS}) * (1 / (2 * m))",
    f"0.5 * np.linalg.norm({ERRORS}) ** 2 / x.shape[0]",
    "np.square(np.c_[x, np.ones(m)] @ [w, b] - y).sum() / 2 / m",
    "(w*w*x@x + 2*w*b*x.sum() + m*b*b - 2*w*x@y - 2*b*y.sum() + y@y) / (2*m)",
    f"np.float32(np.mean({ERRORS} ** 2) / 2)",
    f"__import__('fractions').Fraction(np.mean({ERRORS} ** 2) / 2)",
    "    print('working')\n" + LOOP,
    "    t = 0\n    while m:\n        m -= 1\n        t += pow(w*x[m] + b - y[m], 2)\n"
    "    return t / (2 * len(y))",
]

# The value is what each gives for x = 1, 2, 3; y = 2, 4, 7; w = 1; b = 0, where 3.5 is right.
WRONG = [
    ("multiplies-by-m", LOOP.replace("total / (2 * m)", "1/2*m * total"), "31.5"),
    ("no-half", LOOP.replace("(2 * m)", "m"), "7"),
    ("never-divides", LOOP.replace(" / (2 * m)", ""), "21"),
    ("squares-the-sum", f"{ERRORS}.sum() ** 2 / (2 * m)", "8.166667"),
    ("no-square", LOOP.replace(" ** 2", ""), "-1.166667"),
    ("absolute-value", f"abs{ERRORS}.sum() / (2 * m)", "1.166667"),
    ("caret", LOOP.replace("**", "^"), "-1.5"),
    ("returns-early", LOOP.replace("    return", "        return"), "0.1666667"),
    ("overwrites-total", LOOP.replace("+=", "="), "2.666667"),
    ("skips-first", LOOP.replace("range(m)", "range(1, m)"), "3.333333"),
    ("skips-last", LOOP.replace("range(m)", "range(m - 1)"), "0.8333333"),
    ("broadcasts", "np.sum((w * x.reshape(-1, 1) + b - y) ** 2) / (2 * m)", "15.5"),
    ("leaves-out-b", LOOP.replace(" + b", ""), None),
    ("swaps-w-and-b", LOOP.replace("w * x[i] + b", "b * x[i] + w"), None),
    ("global-data", "np.mean((w * x_train + b - y_train) ** 2) / 2", None),
    ("global-data", LOOP.replace("x[i]", "x_train[i]").replace("y[i]", "y_train[i]"), None),
    ("global-data", LOOP.replace("y[i]", "y_train[i]"), None),
    ("fixed-count", "    m = len(x_train)\n" + LOOP, None),
    ("prints", LOOP.replace("return total / (2 * m)", "print(total / (2 * m))"), "None"),
    ("no-return", "    pass", "None"),
    ("returns-array", f"{ERRORS} ** 2 / (2 * m)", None),
    ("changes-input", "    y -= w * x + b\n    return np.mean(y**2) / 2", "3.5"),
    ("keeps-state", f"    seen.extend({ERRORS} ** 2)\n    return sum(seen) / (2 * m)", None),
    (
        "divides-in-loop",
        LOOP.replace("    return total / (", "        total /= (") + "    return total",
        None,
    ),
    ("unknown", f"np.mean({ERRORS} ** 4) / 2", None),
    ("keeps-state", "    seen.append(w * x[0] + b)\n    return (seen[0] - y[0]) ** 2", None),
    ("miscounts", "    m -= 1\n" + LOOP, None),
    ("rounds", f"round(np.mean({ERRORS} ** 2) / 2, 2)", None),
    ("not-a-number", f"({ERRORS} ** 2 / 2).mean", None),
    ("unknown", "3.5", None),
    ("unknown", "np.nan", "nan"),
]


@pytest.mark.parametrize("body", RIGHT)
def test_right_solutions_pass(body):
    result = check_cost(define(body))
    assert result.passed, result.message


@pytest.mark.parametrize(("mistake", "body", "value"), WRONG)
def test_each_mistake_is_named_with_a_case(mistake, body, value):
    result = check_cost(define(body))
    assert (result.passed, result.mistake) == (False, mistake), result.message
    assert "With x = [" in result.message
    assert "(2 * m)" not in result.message or mistake == "caret"
    if value:
        assert f"gave {value}. Expected: 3.5." in result.message


def test_different_mistakes_get_different_words():
    bodies = {mistake: body for mistake, body, _ in WRONG}
    diagnoses = {check_cost(define(body)).message.split("\n")[0] for body in bodies.values()}
    assert len(diagnoses) == len(bodies)


def test_an_exception_points_at_the_learners_line_only():
    message = check_cost(define(LOOP.replace("range(m)", "range(1, m + 1)"))).message
    assert message.startswith("Line 5: total += (w * x[i] + b - y[i]) ** 2\nIndexError")
    assert "costfn" not in message


def test_the_wrong_kind_of_argument_is_explained():
    assert check_cost(3.5).mistake == "not-a-function"
    assert check_cost(lambda w, b, x, y: len(x)).mistake == "signature"
    assert check_cost(lambda x, y: 0).mistake == "signature"


def test_a_notebook_shows_the_learners_text_as_text():
    assert "&lt;b&gt;" in check_cost(define("'<b>'"))._repr_html_()


def test_vectorised_means_no_python_loop():
    verdicts = [check_vectorised(define(body)).mistake for body in RIGHT[:5]]
    assert verdicts == ["still-loops"] * 3 + [None] * 2


def test_predict_and_search_name_their_slips():
    assert check_predict(lambda x, w, b: [w * a + b for a in x]).passed
    assert check_predict(lambda x, w, b: w * (x + b)).mistake == "adds-first"

    def costs(x, y, ws, b):
        return [define(LOOP)(x, y, w, b) for w in ws]

    assert check_search(lambda x, y, ws, b: ws[np.argmin(costs(x, y, ws, b))]).passed
    assert check_search(lambda *case: min(costs(*case))).mistake == "returns-cost"
    assert check_search(lambda *case: np.argmin(costs(*case))).mistake == "returns-position"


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
    assert session.run(paste(HEAD + LOOP), "compute_cost", "check_cost")["passed"]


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


def test_working_code_keeps_its_strings():
    assert session.run("print('“a” − b')")["output"] == "“a” − b\n"


def test_a_wrong_cost_is_drawn_too():
    curve = session.run(HEAD + LOOP.replace("2 * m", "m"), "compute_cost", "check_cost")["curve"]
    assert curve["yours"] == pytest.approx([2 * cost for cost in curve["reference"]])
