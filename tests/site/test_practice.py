"""Drills on the picture, the table that finds a slip, predictions, and fair options."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from costbook.drills.maps import LEVELS, VIEW
from support import measures, released
from support.built import PHONE, markup, pages_with, stored
from support.figures import touch
from support.reader import CHAPTER, CHOICE, DRILL, PREFIX, REVIEW, miss, submit, variant_on_show

MAPS = "chapters/contours.html"
DRILLS = ["#q-mark-the-point", "#q-draw-the-line", "#q-between-rings", "#q-which-costs-less"]


def on_show(question):
    record = stored(question.page).get(f"{PREFIX}task:{question.get_attribute('id')}", "{}")
    index = (json.loads(record).get("drill") or {}).get("variant", 0)
    return json.loads(question.get_attribute("data-variants"))[index]


def pixel(question, panel, axes, values):
    frame = question.locator(f".{panel} .edges")
    frame.evaluate("node => node.scrollIntoView({block: 'center'})")
    box = frame.bounding_box()
    across, up = (
        (value - VIEW[axis][0]) / (VIEW[axis][1] - VIEW[axis][0])
        for axis, value in zip(axes, values, strict=True)
    )
    return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]


def by_keys(question, variant, right):
    picture, value = question.get_by_role("application"), variant["value"]
    if isinstance(value, list):
        w, b = value[0] * 2, value[1] + (0 if right else 1)
        keys = ["ArrowLeft", "ArrowRight"]
        keys += ["ArrowRight" if w > 0 else "ArrowLeft"] * abs(int(w))
        keys += ["ArrowUp" if b > 0 else "ArrowDown"] * abs(int(b))
    else:
        keys = ["ArrowRight"] * (value + (1 if right else 2))
    for key in [*keys, "Enter"]:
        picture.press(key)


def drag_finger(page, start, end):
    touch(page, start, (end[0] - start[0], end[1] - start[1]))


def by_touch(question, variant, right):
    page, picture, value = question.page, variant["picture"], variant["value"]
    if picture["task"] == "point-to-line":
        w, b = value[0], value[1] + (0 if right else 1)
        # Lift the flat line off the floor, tilt it by its left handle, then lift it into place.
        for start, end in (
            ((2, 0), (2, 3)),
            ((0.2, 3), (2.8, 3 - w)),
        ):
            drag_finger(page, *(pixel(question, "data-line", "xy", at) for at in (start, end)))
        now = int(
            question.locator("output")
            .inner_text()
            .split("x ")[-1]
            .replace("−", "-")
            .replace(" ", "")
        )
        x = 2.5
        drag_finger(page, *(pixel(question, "data-line", "xy", (x, w * x + at)) for at in (now, b)))
    else:
        lines = picture["lines"]
        wrong = lines[1 - value] if len(lines) == 2 else (3, 5)
        target = lines[value if len(lines) == 2 else 0] if right else wrong
        page.touchscreen.tap(*pixel(question, "map", "wb", target))
    question.get_by_role("button", name="Check").tap()


@pytest.mark.parametrize("which", DRILLS)
@pytest.mark.parametrize("give", [by_keys, by_touch])
def test_a_picture_drill_wrong_then_right(visit, which, give):
    page = visit(MAPS, script="Math.random = () => 0", **PHONE)
    question = page.locator(which)
    feedback = question.locator(".feedback")
    question.get_by_role("button", name="Check").click()
    expect(feedback).to_contain_text("on the picture first")
    give(question, on_show(question), right=False)
    expect(feedback).to_contain_text("Not quite")
    expect(question.locator(".cross:visible, .band.error, .lettered.error")).to_have_count(1)
    before = feedback.inner_text()
    page.reload()
    expect(feedback).to_have_text(before, use_inner_text=True)
    page.evaluate("scrollTo(0, 0)")
    assert measures.axe_violations(page) == []
    question.get_by_role("button", name="New map").click()
    give(question, on_show(question), right=True)
    expect(feedback).to_contain_text("Right")


def test_a_wrong_line_is_told_what_differs(visit):
    question = visit(MAPS).locator(DRILLS[0])
    w, b = on_show(question)["value"]
    question.page.mouse.click(*pixel(question, "map", "wb", (w + (0.5 if w >= 0 else -0.5), b - 1)))
    question.get_by_role("button", name="Check").click()
    expect(question.locator(".feedback")).to_contain_text("is too steep and starts too low")


def test_every_map_whose_rings_must_be_read_labels_them_all(visit):
    page = visit(MAPS, script="Math.random = () => 0", **PHONE)
    question = page.locator(DRILLS[2])
    for _ in json.loads(question.get_attribute("data-variants")):
        expect(question.locator(".map .cost text")).to_have_text([str(level) for level in LEVELS])
        question.locator(".new-numbers").dispatch_event("click")


def test_a_picture_drill_returns_on_review_with_a_way_back(visit):
    page = visit(MAPS)
    by_keys(page.locator(DRILLS[0]), on_show(page.locator(DRILLS[0])), right=False)
    review = visit(REVIEW, context=page.context)
    expect(review.locator(DRILLS[0]).get_by_role("application")).to_be_visible()
    review.get_by_role("link", name="Reread: From a point to a line").click()
    expect(review.locator("#from-a-point-to-a-line")).to_be_in_viewport()


def test_the_table_finds_the_first_slip_before_any_solution(visit):
    page = visit(CHAPTER, **PHONE)
    question = page.locator(DRILL)
    rows = [row[2:] for row in variant_on_show(question)["table"]]
    cells = [*(value for row in rows for value in row), sum(row[2] for row in rows)]
    submit(question, 999)
    boxes, status = question.locator(".working input"), question.locator(".working [role=status]")
    for index, value in enumerate(cells):
        boxes.nth(index).fill(f"{value + (index in (4, 8)):g}".replace("-", "−"))
    page.reload()
    for index, words in ((4, "first slip is the error"), (8, "first slip is the square")):
        question.get_by_role("button", name="Find my slip").click()
        expect(status).to_contain_text(words)
        expect(boxes.nth(index)).to_have_attribute("aria-invalid", "true")
        assert measures.axe_violations(page) == []
        boxes.nth(index).fill(f"{cells[index]:g}")
        expect(status).to_be_empty()
    boxes.last.press("Enter")
    expect(status).to_contain_text("Right so far. Fill in the cost J.")
    for typed, words in ((cells[-1] / 3, "by 2m, which is 6"), (cells[-1] / 6, "Every step is")):
        boxes.last.fill(f"J = {typed:.2f}")
        boxes.last.press("Enter")
        expect(status).to_contain_text(words)
    page.set_viewport_size({"width": 320, "height": 600})
    for box in boxes.all():
        box.fill("−12.25")
        assert box.evaluate("box => box.scrollWidth - box.clientWidth") == 0
    assert measures.sideways_scroll(page) == 0
    expect(question.locator("details ol")).to_be_hidden()


def test_a_prediction_waits_for_a_guess_responds_to_it_and_is_not_scored(visit):
    page = visit("chapters/one-parameter.html")
    number, choice = page.locator(".predict").all()[:2]
    expect(number.get_by_text("Every error doubles")).to_be_hidden()
    expect(submit(number, 2)).to_contain_text("Too low. The answer is 4.")
    expect(submit(number, "4,0")).to_contain_text("Good guess")
    choice.get_by_role("button", name="Go below zero").click()
    expect(choice.locator(".feedback")).to_contain_text("never negative")
    expect(choice.locator(".feedback").get_by_role("link", name="Figure")).to_be_visible()
    assert not any("task:" in key for key in stored(page))


def test_options_are_shuffled_and_the_feedback_uses_their_new_letters(visit):
    page, orders = visit(CHAPTER), set()
    for _ in range(6):
        page.reload()
        miss(page)
        expect(page.locator(f"{CHOICE} .option b")).to_have_text(list("ABCD"))
        letter = page.locator(f"{CHOICE} .option[data-tone] b").inner_text()
        expect(page.locator(f"{CHOICE} .feedback")).to_contain_text(f"Not {letter}.")
        orders.add(page.locator(f"{CHOICE} .options").inner_text())
        expect(page.locator("#q-sum-limits .option").nth(2)).to_have_attribute("data-right", "")
    assert len(orders) > 1


def test_printed_keys_are_spread_and_no_key_stands_out_by_its_length():
    questions = {
        tag["id"]: tag
        for address in pages_with("[data-kind=choice]")
        for tag in markup(address).select("[data-kind=choice]:has(.taught)")
        if tag["id"] in released.HOME_OF
    }
    # Removing a question leaves the commonest key no commoner, but lowers its fair share.
    removed = sum(len(released.TASKS[page]) for page in released.absent()) / 4
    keys = Counter(tag.select_one("[data-right]")["data-option"] for tag in questions.values())
    assert max(keys.values()) <= len(questions) / 4 + 3 + removed
    for name, tag in questions.items():
        length = {option: len(option.get_text()) for option in tag.select(".option")}
        key = length.pop(tag.select_one("[data-right]"))
        assert key <= 1.3 * max(length.values()) + 3, name
