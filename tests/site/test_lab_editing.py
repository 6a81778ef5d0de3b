import pytest
from playwright.sync_api import expect

from support import measures
from support.built import PHONE
from support.lab_reader import LAB, ROWS_OF, button, code_in, place_of, says, starter, write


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
