import pytest
from playwright.sync_api import expect

from costfn.lab import session
from support import measures
from support.built import PHONE, markup, pages_with

LAB = "chapters/lab.html"
EXERCISES = [tag for page in pages_with(".exercise") for tag in markup(page).select(".exercise")]
WRONG = "def compute_cost(x, y, w, b):\n    return np.mean((w * x + b - y) ** 2)"
SLOW = 60_000


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda tag: tag["id"])
def test_the_solution_passes_and_the_starter_runs_but_does_not(exercise):
    names = exercise["data-function"], exercise["data-checker"]
    assert session.run(exercise.select_one(".solution code").get_text(), *names)["passed"]
    assert session.run(exercise["data-starter"])["message"] == ""
    assert session.run(exercise["data-starter"], *names)["passed"] is False


def write(exercise, code):
    exercise.get_by_role("button", name="Edit").click()
    expect(exercise.locator(".cm-content")).to_be_focused()
    exercise.page.keyboard.press("ControlOrMeta+A")
    exercise.page.keyboard.insert_text(code)


def press(exercise, button, words):
    exercise.get_by_role("button", name=button, exact=True).click()
    expect(exercise.locator(".feedback")).to_contain_text(words, timeout=SLOW)


def test_diagnose_fix_stop_and_reload(visit):
    page = visit(LAB)
    assert measures.bytes_fetched(page) < 140_000
    assert page.evaluate("performance.getEntries().filter(e => /pyodide|work/.test(e.name))") == []
    downloads = []
    page.context.on("request", lambda request: downloads.append(request.url))
    exercise = page.locator("#ex-cost-loop")

    write(exercise, WRONG)
    press(exercise, "Check", "divided by m only")
    true, yours = (exercise.locator(f".lab-curve {part}") for part in (".cost-curve", ".other"))
    assert true.get_attribute("d") != yours.get_attribute("d")
    assert measures.axe_violations(page) == []
    exercise.locator(".cm-content").press("ControlOrMeta+End")
    page.keyboard.type(" / 2")
    press(exercise, "Check", "Passed.")
    assert true.get_attribute("d") == yours.get_attribute("d")

    other = page.locator("#ex-predict")
    write(other, "while True: pass")
    press(other, "Run", "Running")
    press(other, "Stop", "Stopped")
    press(exercise, "Check", "Passed.")
    assert sum(".wasm" in url for url in downloads) == 1

    page.reload()
    expect(exercise.locator(".code-box")).to_contain_text("** 2) / 2")
    expect(exercise.locator(".task-state")).to_have_text("✓ done")
    expect(page.locator("[aria-current]")).to_contain_text("1 of")


def test_runaway_code_ends_in_a_message_and_the_next_run_works(visit):
    page = visit(LAB, color_scheme="dark", **PHONE)
    exercise = page.locator("#ex-predict")
    for code, words in [
        ("while True: pass", "Stopped after 5 seconds"),
        ("while True: print('flood')", "more than 10,000 characters"),
        ("input()", "can’t read from the keyboard"),
        ("exit()", "exit() ends the program"),
        ("a = []\nwhile True: a.append(np.ones(10**7))", "out of memory"),
        ("import os; os._exit(1)", "has been restarted"),
        ("#" * 20_001, "too long to run"),
    ]:
        write(exercise, code)
        press(exercise, "Run", words)
        write(exercise, "if True:\r\n\tprint(“<b>fine</b>”,\u00a01)")
        press(exercise, "Run", "printed this")
        expect(exercise.locator(".printed")).to_have_text("<b>fine</b> 1")
    assert measures.sideways_scroll(page) == 0
    assert measures.axe_violations(page) == []


@pytest.mark.parametrize("file", ["**/numpy.zip*", "**/workbench-*", "**/worker-*"])
def test_a_failed_download_can_be_retried(visit, file):
    page = visit(LAB, strict=False)
    page.route(file, lambda route: route.abort())
    exercise = page.locator("#ex-predict")
    press(exercise, "Run", "couldn’t be downloaded")
    page.unroute(file)
    press(exercise, "Run", "printed this")


def test_reset_can_be_undone_after_a_reload_and_tab_leaves_the_editor(visit):
    page = visit(LAB)
    exercise = page.locator("#ex-search")
    write(exercise, "# mine")
    page.keyboard.press("Tab")
    expect(exercise.get_by_role("button", name="Edit")).to_be_focused()
    exercise.get_by_role("button", name="Reset").click()
    expect(exercise.locator(".cm-content")).to_contain_text("def best_slope")
    page.reload()
    exercise.get_by_role("button", name="Undo reset").click()
    expect(exercise.locator(".cm-content")).to_have_text("# mine")
