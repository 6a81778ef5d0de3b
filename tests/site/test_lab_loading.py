"""What the lab fetches first, what it fetches when asked, and what it keeps for a later visit."""

import json
import re
import tarfile

import pytest
from playwright.sync_api import expect

from costbook.pipeline.paths import SITE
from support import learner, measures, server
from support.built import PHONE
from support.lab_reader import (
    LAB,
    RIGHT_PREDICT,
    button,
    eventually,
    press,
    says,
    stop_the_clock,
    write,
)

FILES = json.loads((SITE / "bundle/lab.json").read_bytes())
FIRST = [name for name in FILES if name not in ("editor.js", "rest.tar")]
KEPT = """async () => {
  const shelves = await Promise.all((await caches.keys()).map(name => caches.open(name)));
  return (await Promise.all(shelves.map(shelf => shelf.keys()))).flat().map(({url}) => url);
}"""
PUT = """async ([url, size]) =>
  (await caches.open((await caches.keys())[0])).put(url, new Response(new Uint8Array(size)))"""


@pytest.fixture
def host():
    """The browser's own cache is no help, as after a deploy."""
    return server.Conditions(headers={"Cache-Control": "no-store"})


@pytest.fixture
def site(host):
    with server.serve(SITE, host) as address:
        yield address


def fetched(host):
    return sorted(name for name in FILES if FILES[name]["address"].split("/")[1] in host.requested)


def megabytes(names):
    return sum(FILES[name]["size"] for name in names) / 1e6


def test_a_verdict_keeps_to_its_byte_budget_and_numpys_tests_are_not_shipped():
    assert megabytes(FIRST) < 5.5
    for name in ("numpy.tar", "rest.tar"):
        with tarfile.open(SITE / FILES[name]["address"]) as archive:
            paths = [path for path in archive.getnames() if "/numpy/" in path]
        assert paths
        assert [path for path in paths if re.search(r"\btests\b|_tests|/test_", path)] == []
    assert "NumPy Developers" in (SITE / "pyodide/licences-of-numpy.txt").read_text("utf-8")


def test_the_engine_starts_while_numpy_arrives_and_advice_needs_nothing_more(visit, host):
    host.faults["numpy"] = "stall"
    page = visit(LAB)
    exercise = page.locator("#ex-cost-loop")
    with page.expect_worker(timeout=60_000):
        button(exercise, "Run").click()
    says(exercise, f"Downloading Python ({megabytes(FIRST):.1f} MB).", ".python-status")
    host.faults.clear()
    for old, new, words in [
        ("total +=", "total =", "only the last example counts"),
        ("range(m)", "range(1, m)", "the first example doesn’t count"),
        ("x[i]", "xi", "NameError"),
        ("range(m):", "range(m)", "SyntaxError"),
        ("(2 * m)", "2(m)", "not callable"),
        ("range(m)", "m", "write range(m)"),
        ("w * x[i]", "x @ w", "write * in place of @"),
        ("return", "from costfn import errors\nreturn errors(w, b, x, y) #", "but w is a"),
    ]:
        write(exercise, learner.program("compute_cost", learner.edit(learner.LOOP, old, new)))
        press(exercise, "Check", words)
    assert "rest.tar" not in fetched(host)


def test_any_other_module_is_fetched_when_asked_for_and_the_wait_is_not_timed(visit, host):
    host.faults["rest"] = "stall"
    page = visit(LAB, **PHONE)
    stop_the_clock(page)
    exercise = page.locator("#ex-predict")
    inside = "def predict(x, w, b):\n    try: np.random.default_rng()\n    except: return 0\n"
    write(exercise, f"print('once')\n{inside}    return w * x + b")
    button(exercise, "Check").click()
    says(exercise, f"more of Python ({megabytes(['rest.tar']):.1f} MB)", ".python-status")
    page.clock.fast_forward(10_000)
    host.faults.clear()
    says(exercise, "Passed.")
    expect(exercise.locator(".printed")).to_have_text("once")
    for code, printed in [
        ("import statistics; print(statistics.median([1, 5, 2]))", "2"),
        ("print(np.linalg.lstsq([[1, 1], [2, 1]], y_train)[0].round())", "[200. 100.]"),
        ("print(np.random.default_rng().integers(7, 8))", "7"),
        ("np.testing.assert_equal(1, 1); print(np.fft.fft([1]), 'é'.encode('cp850'))", "x82"),
    ]:
        write(exercise, code)
        press(exercise, "Run", "Your code ran.")
        says(exercise, printed, ".printed")
    assert sum(name.startswith("rest") for name in host.requested) == 1


def test_when_that_download_stalls_or_is_stopped_other_code_still_runs(visit, host):
    host.faults["rest"] = "stall"
    page = visit(LAB, strict=False)
    stop_the_clock(page)
    exercise, other = page.locator("#ex-predict"), page.locator("#ex-search")
    write(exercise, "import statistics")
    button(exercise, "Run").click()
    says(exercise, "more of Python", ".python-status")
    expect(exercise.locator("progress")).to_have_attribute("value", re.compile(r"0\.(5|4999)"))
    page.clock.fast_forward(20_000)
    says(exercise, "nothing arrived for 20 seconds")
    button(exercise, "Run").click()
    says(exercise, "more of Python", ".python-status")
    press(exercise, "Stop", "The download was stopped.")
    write(other, "import pandas")
    press(other, "Run", "pandas isn’t in this page’s Python")
    host.faults.clear()
    press(exercise, "Run", "Your code ran")


def test_a_later_visit_fetches_only_what_is_damaged_and_old_copies_go(visit, host, site):
    page = visit(LAB)
    exercise = page.locator("#ex-predict")
    write(exercise, RIGHT_PREDICT)
    press(exercise, "Check", "Passed.")
    current = {site + FILES[name]["address"] for name in [*FIRST, "editor.js"]}
    eventually(page, lambda: set(page.evaluate(KEPT)) == current)
    page.evaluate(PUT, [site + FILES["costfn.tar"]["address"], FILES["costfn.tar"]["size"]])
    page.evaluate(PUT, [site + "pyodide/costfn-0ld0ld00.tar.xz", 1])

    host.requested.clear()
    page.reload()
    measures.wait_until_ready(page)
    press(exercise, "Check", "Passed.")
    assert fetched(host) == ["costfn.tar"]
    eventually(page, lambda: set(page.evaluate(KEPT)) == current)


@pytest.mark.parametrize(
    "script",
    [
        "caches.open = () => Promise.reject(new DOMException('', 'SecurityError'))",
        "navigator.storage.estimate = async () => ({quota: 1e7, usage: 0})",
    ],
    ids=["blocked", "short of room"],
)
def test_where_nothing_can_be_kept_the_lab_still_works(visit, script):
    page = visit(LAB, script=script)
    press(page.locator("#ex-predict"), "Run", "Your code ran.")
    assert visit(LAB, context=page.context).evaluate(KEPT) == []
