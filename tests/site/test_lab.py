import json

import pytest
from playwright.sync_api import expect

from costfn.lab import session
from support import measures
from support.built import PHONE, markup, pages_with
from support.lab_reader import LAB, RIGHT_PREDICT, button, press, says, stop_the_clock, write
from support.learner import LOOP, edit, program

WRONG = "def compute_cost(x, y, w, b):\n    return np.mean((w * x + b - y) ** 2)"
ENDLESS = "print('so far')\nwhile True: pass"


def run(source, function="", checker="", earlier=()):
    request = {"source": source, "function": function, "checker": checker, "earlier": earlier}
    return json.loads(session.run_as_json(json.dumps(request), lambda _: None))


def solution_of(exercise):
    return exercise.select_one(".solution code").get_text()


@pytest.mark.parametrize("address", sorted({LAB, *pages_with(".exercise")}))
def test_each_solution_passes_and_its_starter_runs_but_does_not(address):
    solved = []
    for exercise in markup(address).select(".exercise"):
        label, starter = exercise["aria-label"], exercise["data-starter"]
        task = {"function": exercise["data-function"], "checker": exercise["data-checker"]}
        assert run(solution_of(exercise), **task, earlier=solved)["passed"], label
        assert run(starter, earlier=solved)["message"] == "", label
        assert run(starter, **task, earlier=solved)["passed"] is False, label
        solved.append(task | {"label": label, "source": solution_of(exercise)})
    assert solved


@pytest.mark.parametrize("name", ["predict", "cost-loop", "cost-vectorised", "search"])
def test_the_prompt_says_what_the_starter_prints_once_it_is_right(name):
    exercise = markup(LAB).select_one(f"#ex-{name}")
    trial_call = exercise["data-starter"].split("\n\n\n")[-1]
    output = run(f"{solution_of(exercise)}\n{trial_call}")["output"]
    assert exercise.select(":scope > p code")[-1].get_text() == output.strip()


def test_diagnose_fix_and_reload(visit):
    page = visit(LAB)
    measures.bytes_fetched(page)  # Scrolls to the end, and waits for what that fetches.
    heavy = "performance.getEntries().filter(e => /pyodide|worker|editor/.test(e.name))"
    assert page.evaluate(heavy) == []
    exercise = page.locator("#ex-cost-loop")

    write(exercise, WRONG)
    press(exercise, "Check", "Not yet.")
    expect(exercise.locator(".lab-curve")).to_be_hidden()  # It is of other data than the case.
    exercise.get_by_text("Your code on other numbers").click()
    expect(exercise.locator(".lab-curve .other")).to_be_visible()
    true, yours = (exercise.locator(f".lab-curve {part}") for part in (".cost-curve", ".other"))
    assert true.get_attribute("d") != yours.get_attribute("d")
    exercise.locator(".cm-content").press("ControlOrMeta+End")
    page.keyboard.type(" / 2")
    assert measures.axe_violations(page) == []
    page.keyboard.press("ControlOrMeta+Enter")
    says(exercise, "Passed.")
    assert true.get_attribute("d") == yours.get_attribute("d")

    page.reload()
    expect(exercise.locator(".code-box")).to_contain_text("** 2) / 2")
    expect(exercise.locator(".task-state")).to_have_text("✓ done")
    expect(page.locator("[aria-current=page]")).to_contain_text("1 of")


def test_a_result_is_out_of_date_exactly_while_its_code_differs(visit):
    page = visit(LAB)
    first, second = page.locator("#ex-predict"), page.locator("#ex-cost-loop")
    first_block = markup(LAB).select_one(".cell-code code").get_text()
    write(first, f"{first_block}\n{RIGHT_PREDICT}")
    press(first, "Check", "Passed.")
    write(second, WRONG.replace("w * x + b", "predict(x, w, b)") + " / 2")
    press(second, "Check", "Passed.")
    verdict = first.locator(".feedback strong")
    green = verdict.evaluate("node => getComputedStyle(node).color")

    first.locator(".cm-content").press("ControlOrMeta+End")
    page.keyboard.type("1")
    says(first, "your code has changed", ".out-of-date")
    says(second, f"the code in {first.get_attribute('aria-label')} has changed", ".out-of-date")
    expect(verdict).not_to_have_css("color", green)
    expect(verdict).to_have_css("text-decoration-line", "line-through")
    page.keyboard.press("Backspace")
    expect(page.locator(".out-of-date")).to_have_text([""] * page.locator(".exercise").count())
    expect(verdict).to_have_css("color", green)


def test_the_faulty_line_is_marked_and_a_worked_case_fits_a_phone(visit):
    page = visit(LAB, **PHONE)
    exercise = page.locator("#ex-cost-loop")
    write(exercise, "a = 1\nb = missing\nc = 3")
    press(exercise, "Run", "missing")
    expect(exercise.locator(".marked-line")).to_have_text("b = missing")
    write(exercise, "def compute_cost(x, y, w, b):\n    return 7 + abs(w) ** 0.3 + x[0] * y[-1]")
    expect(exercise.locator(".marked-line")).to_have_count(0)
    press(exercise, "Check", "Not yet.")
    expect(exercise.get_by_role("columnheader").first).to_be_visible()
    assert exercise.locator(".worked").evaluate("box => box.scrollWidth - box.clientWidth") == 0
    assert measures.axe_violations(page) == []

    write(exercise, "def compute_cost(x, y, w, b):\n    return np.mean((w * x + b - y)**2) / 2")
    press(exercise, "Check", "Passed.")
    expect(exercise.locator(".shown-run")).to_be_hidden()
    write(exercise, program("compute_cost", edit(LOOP, "+=", "=")))
    press(exercise, "Check", "Not yet.")
    second_pass = exercise.locator("li", has_text="After pass 2")
    expect(second_pass).to_be_hidden()  # The cause was found.
    exercise.get_by_text("What your code did on this case").click()
    expect(second_pass).to_contain_text("i = 1; error = -2; total = 4")
    assert exercise.locator(".worked").evaluate("box => box.scrollWidth - box.clientWidth") == 0


def test_stop_and_reset_end_a_run_and_python_restarts_without_a_download(visit):
    page = visit(LAB)
    stop_the_clock(page)  # So that the time limit can't be what ends a run.
    downloads = []
    page.context.on("request", lambda request: downloads.append(request.url))
    exercise, other = page.locator("#ex-predict"), page.locator("#ex-search")
    write(exercise, ENDLESS)
    button(exercise, "Run").click()
    says(exercise, "Running", ".python-status")
    press(exercise, "Stop", "Stopped, as you asked.")

    button(exercise, "Run").click()
    assert "Download" not in exercise.locator(".python-status").inner_text()
    expect(exercise.locator("progress")).to_be_hidden()
    says(exercise, "Running", ".python-status")
    button(other, "Run").click()
    says(other, "Waiting for its turn", ".python-status")
    press(exercise, "Reset", "Back to the starting code.")
    says(other, "Your code ran.")
    says(exercise, "Back to the starting code.")
    assert sum(".wasm" in url for url in downloads) == 1


def test_runaway_code_ends_in_a_message_and_the_next_run_works(visit):
    page = visit(LAB, color_scheme="dark", **PHONE)
    exercise = page.locator("#ex-predict")
    for code, words, printed in [
        (ENDLESS, "Stopped after 5 seconds", "so far"),
        ("while True: print('flood')", "10,000 characters", "flood"),
        ("input()", "keyboard", ""),
        ("exit()", "exit()", ""),
        ("a = []\nwhile True: a.append(np.ones(10**7))", "memory", ""),
        ("bytearray(400 * 2**20)", "memory", ""),
        ("print('last words'); import os; os._exit(1)", "Python crashed", "last words"),
        ("#" * 20_001, "too long to run", ""),
    ]:
        write(exercise, code)
        press(exercise, "Run", words)
        says(exercise, printed, ".printed")
        write(exercise, "if True:\r\n\tprint(“<b>fine</b>”,\u00a01)")
        press(exercise, "Run", "Your code ran.")
        expect(exercise.locator(".printed")).to_have_text("<b>fine</b> 1")
    assert measures.sideways_scroll(page) == 0
    assert measures.axe_violations(page) == []
