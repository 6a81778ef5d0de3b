import re

import pytest
from playwright.sync_api import expect

from support import measures
from support.built import PHONE
from support.lab_reader import LAB, ROWS_OF, button, code_in, place_of, press, says, starter, write

# What a learner types, with never a space for indentation: the working, and what to return.
ANSWERS = {
    "ex-predict": ("guess = w * x + b", "guess"),
    "ex-cost-loop": ("for i in range(m):\ne = w*x[i] + b - y[i]\ntotal += e**2", "total / (2*m)"),
    "ex-cost-vectorised": ("e = w * x + b - y", "np.mean(e**2) / 2"),
    "ex-search": (
        "J = []\nfor w in w_values:\nJ.append(compute_cost(x, y, w, b))",
        "w_values[np.argmin(J)]",
    ),
}
EDITOR = re.compile("/editor-")
FIELD = ".code-box :is(pre, textarea, .cm-editor)"


def lines_of(exercise):
    plain = exercise.locator("textarea")
    return (plain.input_value() if plain.count() else code_in(exercise)).split("\n")


def click_line(exercise, index, x=560):
    """Past the line's end, unless told otherwise."""
    field = exercise.locator(FIELD)
    height = field.evaluate("field => parseFloat(getComputedStyle(field).lineHeight)")
    field.click(position={"x": x, "y": 12 + (index + 0.5) * height})


def finish_from(exercise, lines, index, x):
    keys, (working, answer) = exercise.page.keyboard, ANSWERS[exercise.get_attribute("id")]
    click_line(exercise, index, x)
    if lines[index] == "    return None":
        for _ in "return None":
            keys.press("Backspace")
        keys.type(f"{working}\n")
        if "for " in working:
            keys.press("Shift+Tab")
        keys.type(f"return {answer}")
    else:
        keys.type(f"\n{working}" if lines[index].strip() else working)
        click_line(exercise, lines_of(exercise).index("    return None"))
        for _ in "None":
            keys.press("Backspace")
        keys.type(answer)
    press(exercise, "Check", "Passed.")


def test_each_exercise_is_finished_from_each_line_where_a_learner_might_begin(visit):
    page = visit(LAB, strict=False)
    page.route(EDITOR, lambda route: route.abort())
    assert page.locator(".exercise").count() == len(ANSWERS)
    for field in ("textarea", ".cm-content"):
        for exercise in page.locator(".exercise").all():
            lines = exercise.get_attribute("data-starter").split("\n")
            blank = lines.index("    ")
            # The blank line at its left edge; then from above the comment down to the return.
            for index, x in [(blank, 40), *((blank + step, 560) for step in (-2, -1, 0, 1))]:
                if field == ".cm-content":
                    button(exercise, "Edit").click()
                    expect(exercise.locator(field)).to_be_focused()
                finish_from(exercise, lines, index, x)
                expect(exercise.locator(field)).to_be_visible()
                press(exercise, "Reset", "Back to the starting code.")
        page.unroute(EDITOR)

    exercise = page.locator("#ex-cost-vectorised")
    write(exercise, "np.sum = np.array = 5\nx_train * 2")
    press(exercise, "Run", "Your code ran.")
    expect(exercise.locator(".printed")).to_have_text("[2. 4.]")
    write(exercise, "def fast_cost(x, y, w, b): return np.sum((w*x + b - y)**2) / (2*len(x))")
    press(exercise, "Check", "Passed.")


@pytest.mark.parametrize("field", ["textarea", ".cm-content"])
def test_tab_indents_and_escape_then_tab_leaves(visit, field):
    page = visit(LAB, strict=False)
    page.route(EDITOR if field == "textarea" else "**/pyodide/*", lambda route: route.abort())
    exercise, keys = page.locator("#ex-predict"), page.keyboard
    button(exercise, "Edit").click()
    box = exercise.locator(field)
    expect(box).to_have_accessible_description(re.compile("press Escape and then Tab"))
    expect(exercise.locator(".editor-keys")).to_be_visible()
    keys.press("Tab")
    keys.type("for i in")
    assert lines_of(exercise)[2] == "        for i in"
    keys.press("Shift+Tab")
    keys.type(" x:\npass")
    assert lines_of(exercise)[2:4] == ["    for i in x:", "        pass"]

    before = lines_of(exercise)
    keys.press("ControlOrMeta+A")
    keys.press("Tab")
    assert lines_of(exercise) == [f"    {line}" for line in before]
    keys.press("Shift+Tab")
    keys.press("Escape")
    keys.press("Tab")
    expect(button(exercise, "Edit")).to_be_focused()
    assert lines_of(exercise) == before

    # Code that was saved with nothing on its blank lines.
    old = ["def f(x):", "", "    for i in x:", "", "    a = 1", "", "    return a", "", "f(1)"]
    keys.press("Enter")
    keys.press("ControlOrMeta+A")
    keys.insert_text("\n".join(old))
    page.reload()
    measures.wait_until_ready(page)
    assert exercise.locator(".code-box code").text_content().split("\n") == old
    for index in (1, 3, 5, 7):
        click_line(exercise, index)
        expect(box).to_be_focused()
        keys.type("z")
    assert lines_of(exercise)[1::2] == ["    z", "        z", "    z", "z"]


def test_code_is_16_px_on_a_phone(visit):
    exercise = visit(LAB, **PHONE).locator("#ex-predict")
    expect(exercise.locator(FIELD)).to_have_css("font-size", "16px")
    write(exercise, "x")
    expect(exercise.locator(".cm-content")).to_have_css("font-size", "16px")


@pytest.mark.parametrize("gesture", ["double click", "drag"])
def test_a_word_selected_in_the_listing_is_typed_over(visit, gesture):
    page = visit(LAB)
    exercise = page.locator("#ex-predict")
    word = place_of(exercise, "None")
    height = word["top"] + 8
    if gesture == "drag":
        page.mouse.move(word["left"] + 1, height)
        page.mouse.down()
        page.mouse.move(word["right"] - 1, height, steps=3)
        page.mouse.up()
    else:
        page.mouse.dblclick(word["left"] + 10, height)
    page.keyboard.type("x")
    expect(exercise.locator(".cm-content")).to_be_focused()
    assert code_in(exercise) == starter().replace("return None", "return x")


def test_a_wrapped_line_hangs_from_its_indentation(visit):
    exercise = visit(LAB, **PHONE).locator("#ex-predict")
    write(exercise, "if True:\n        first = a + b + c + d + e + f + g + h + i + j + last")
    expect(exercise.locator(".cm-line")).to_have_count(2)
    start, rows = place_of(exercise, "first"), exercise.locator(".cm-line").last
    wrapped = rows.evaluate(ROWS_OF, rows.text_content().strip())
    assert len(wrapped) > 1
    assert all(row["left"] > start["left"] for row in wrapped[1:])


def test_no_run_of_resets_loses_code(visit):
    page = visit(LAB)
    exercise = page.locator("#ex-predict")
    editor, versions = exercise.locator(".cm-content"), exercise.locator(".versions pre")
    write(exercise, "# <b>mine</b>")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button(exercise, "Edit")).to_be_focused()
    button(exercise, "Reset").dblclick()
    says(exercise, "Back to the starting code.")
    write(exercise, "x")
    expect(exercise.locator(".feedback")).to_be_empty()
    button(exercise, "Reset").click()
    page.reload()
    measures.wait_until_ready(page)
    button(exercise, "Undo reset").click()
    expect(exercise.locator(".code-box")).to_have_text("x")

    exercise.get_by_text("Earlier versions (1)").click()
    expect(versions).to_have_text(["# <b>mine</b>"])
    assert measures.axe_violations(page) == []
    button(exercise, "Bring back: Version 1").click()
    button(exercise, "Edit").click()
    expect(editor).to_have_text("# <b>mine</b>")
    expect(versions).to_have_text(["x"])

    button(exercise, "Delete: Version 1").click()  # Playwright answers "Cancel".
    expect(versions).to_have_text(["x"])
    page.once("dialog", lambda dialog: dialog.accept())
    button(exercise, "Delete: Version 1").click()
    expect(exercise.locator(".versions")).to_be_hidden()
    expect(editor).to_have_text("# <b>mine</b>")
