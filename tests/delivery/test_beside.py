"""A data set, a drill and numeric questions, with no edit under src/."""

import pytest
from playwright.sync_api import expect

from support import measures


@pytest.fixture(scope="module")
def page(open_teachers):
    opened = open_teachers("chapters/beside.html")
    measures.wait_until_ready(opened)
    return opened


def answer(question, text):
    question.get_by_label("Your answer").fill(text)
    question.get_by_role("button", name="Check").click()
    return question.locator(".feedback")


def test_the_data_set_reaches_cells_and_scenes_without_its_other_columns(page, teachers_book):
    expect(page.locator("main")).to_contain_text("add up to 228.")
    expect(page.locator("#fig-revision .readout .cost")).to_contain_text("J")
    assert page.faults == []
    files = [path for path in (teachers_book / "_site").rglob("*") if path.is_file()]
    assert [path for path in files if b"private-1" in path.read_bytes()] == []


def test_the_drill_knows_its_slip_and_its_answer(page):
    question = page.locator("#q-small-step")

    def step():
        slope, alpha = map(float, question.locator("[data-blank]").all_text_contents()[:2])
        return f"{slope * alpha:.3f}"

    expect(answer(question, f"-{step()}")).to_contain_text("A distance has no sign.")
    question.get_by_role("button", name="New numbers").click()
    expect(answer(question, step())).to_contain_text("Right.")


def test_the_tolerance_suits_the_answer(page):
    small, large = page.locator("#q-small"), page.locator("#q-large")
    expect(small).to_contain_text("to 4 decimal places")
    expect(answer(small, "0")).to_contain_text("too low")
    expect(answer(small, "0.004")).to_contain_text("Right.")
    expect(answer(large, "3333")).to_contain_text("Right.")
