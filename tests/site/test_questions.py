import json

import pytest
from playwright.sync_api import expect

from book import PHONE, markup, pages_with, stored

CHAPTERS = pages_with("main > .question, main > div:not(#review) > .question")


def tab_to(page, target):
    for _ in range(120):
        if target.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {target}")


def press(page, target):
    tab_to(page, target)
    page.keyboard.press("Enter")


def variant_on_show(question):
    blanks = question.evaluate(
        "q => [...q.querySelectorAll('[data-blank]')].map(b => [b.dataset.blank, b.textContent])"
    )
    variants = json.loads(question.get_attribute("data-variants"))
    return next(v for v in variants if all(v["blanks"][name] == text for name, text in blanks))


def answer_by_keyboard(page, question, right):
    kind = question.get_attribute("data-kind")
    if kind == "numeric":
        tab_to(page, question.locator("input"))
        if not question.locator("input").is_editable():
            page.keyboard.press("Enter")
        page.keyboard.press("ControlOrMeta+A")
        page.keyboard.type(f"{variant_on_show(question)['value']:.2f}" if right else "999")
        page.keyboard.press("Enter")
        return
    if kind == "open" and not right:
        press(page, question.locator("summary"))
    if right:
        page.keyboard.press("Shift+Tab")
    press(page, question.locator("[data-right]" if right else "button:not([data-right])").first)


def test_every_question_by_keyboard_then_reload_then_review(visit, site):
    page, ids = visit("index.html"), []
    for address in CHAPTERS:
        page.goto(site + address)
        page.wait_for_selector("#switch-theme[aria-pressed]")
        for question in page.locator(".question").all():
            for right in (False, True):
                answer_by_keyboard(page, question, right)
                feedback = question.locator(".feedback")
                expect(feedback).to_have_attribute("data-tone", "right" if right else "wrong")
                assert len(feedback.inner_text()) > 5
            ids.append(question.get_attribute("id"))
        page.reload()
        expect(page.locator(".question .task-state:empty")).to_have_count(0)
        expect(page.locator("[aria-current] small")).to_contain_text(
            f"{page.locator('.question').count()} of"
        )
    assert len(ids) >= 33

    page.goto(site + "chapters/review.html")
    served = []
    for position in range(1, len(ids) + 1):
        expect(page.locator(".review-status")).to_have_text(f"{position} of {len(ids)} to review.")
        served.append(page.locator(".question:visible").get_attribute("id"))
        page.locator("#review > button").press("Enter")
    assert sorted(served) == sorted(ids)


@pytest.mark.parametrize("address", pages_with("h1 .chapter-number"))
def test_every_chapter_has_a_question_that_marks_itself(address):
    assert markup(address).select("[data-kind=choice], [data-kind=numeric]")


def submit(question, text):
    question.locator("input").fill(text)
    question.locator("input").press("Enter")
    return question.locator(".feedback")


@pytest.mark.parametrize(
    ("text", "words"),
    [(text, "Right") for text in ("0.58", ".58", "0,58", "7/12", " 0.583 ")]
    + [("−0.58", "Not quite"), ("0.59", "check your rounding")],
)
def test_typed_forms(visit, site, text, words):
    page = visit("about:blank", wait=False)
    body = str(markup("chapters/parameters.html")).replace('"value":3}', f'"value":{7 / 12}}}')
    page.route(
        "**/parameters.html", lambda route: route.fulfill(body=body, content_type="text/html")
    )
    page.goto(site + "chapters/parameters.html")
    expect(page.locator("#q-flat-line button")).to_be_enabled()
    expect(submit(page.locator("#q-flat-line"), text)).to_contain_text(words)


def test_unreadable_input_is_not_counted_and_stays_text(visit):
    page = visit("chapters/building-the-cost.html")
    expect(submit(page.locator("#q-cost-by-hand"), "<i>half</i>")).to_have_attribute(
        "data-tone", "plain"
    )
    assert not any("task:" in key for key in stored(page))


def test_each_slip_is_named_and_each_try_has_new_numbers(visit):
    question = visit("chapters/building-the-cost.html").locator("#q-cost-by-hand")
    for index, words in ((0, "left out the half"), (1, "didn’t square"), (3, "didn’t average")):
        variant = variant_on_show(question)
        typed = f"{variant['slips'][index][0]:.2f}".replace("-", "−")
        expect(submit(question, typed)).to_contain_text(words)
        expect(question.get_by_text(variant["blanks"]["working"])).to_be_visible()
        question.get_by_role("button", name="New numbers").click()
        assert variant_on_show(question) != variant


def test_a_question_answered_on_the_map(visit):
    question = visit("chapters/contours.html", **PHONE).locator("#q-find-the-line")
    question.locator("svg [data-option=C]").tap()
    expect(question.locator(".feedback")).to_contain_text("swaps the two")
    question.locator("svg [data-option=B]").tap()
    expect(question.locator(".feedback")).to_contain_text("B is right")
