import pytest
from playwright.sync_api import expect

from support import released
from support.built import PHONE, markup, pages_with, stored
from support.reader import CHAPTER, CHOICE, DRILL, answer, miss, submit, variant_on_show

CHAPTERS = pages_with("main > .question, main > div:not(#review) > .question")
TYPED_OR_PRESSED = ".question:not([data-kind=picture])"  # test_practice.py has the rest.
NUMBERED = pages_with("h1 .chapter-number")


def tab_to(page, target):
    for _ in range(120):
        if target.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {target}")


def press(page, target):
    tab_to(page, target)
    page.keyboard.press("Enter")


def answer_by_keyboard(page, question, right):
    kind = question.get_attribute("data-kind")
    if kind in ("numeric", "drill"):
        tab_to(page, question.locator(".attempt input"))
        if not question.locator(".attempt input").is_editable():
            press(page, question.locator(".new-numbers"))
        page.keyboard.press("ControlOrMeta+A")
        value, places = variant_on_show(question)["value"], question.get_attribute("data-places")
        page.keyboard.type(f"{value if right else 2 * abs(value) + 999:.{places}f}")
        page.keyboard.press("Enter")
        return
    if kind == "open" and not right:
        press(page, question.locator(".answer summary"))
    if right:
        question.locator("button").first.focus()
    press(page, question.locator("[data-right]" if right else "button:not([data-right])").first)


def test_every_question_by_keyboard_then_reload_then_review(visit, site):
    page, ids = visit("index.html"), []
    for address in CHAPTERS:
        page.goto(site + address)
        page.wait_for_selector("#switch-theme[aria-pressed]")
        for question in page.locator(TYPED_OR_PRESSED).all():
            for right in (False, True):
                answer_by_keyboard(page, question, right)
                feedback = question.locator(".feedback")
                expect(feedback).to_have_attribute("data-tone", "right" if right else "wrong")
                assert len(feedback.inner_text()) > 5
            ids.append((question.get_attribute("id"), question.get_attribute("data-kind")))
        page.reload()
        expect(page.locator(TYPED_OR_PRESSED).locator(".task-state:empty")).to_have_count(0)
        expect(page.locator("[aria-current=page] small")).to_contain_text(
            f"{page.locator(TYPED_OR_PRESSED).count()} of"
        )
    # Each was missed first. A new drill and a changed self-mark have since replaced that.
    ids = [name for name, kind in ids if kind in ("choice", "numeric")]
    assert ids

    page.goto(site + "chapters/review.html")
    served = []
    for more in reversed(range(len(ids))):
        expect(page.locator(".review-status")).to_contain_text(f"{more} more" if more else "Last")
        served.append(page.locator(".question:visible").get_attribute("id"))
        page.locator("#review > button").press("Enter")
    assert sorted(served) == sorted(ids)


@pytest.mark.parametrize("address", list(filter(released.page_at, NUMBERED)))
def test_every_released_chapter_has_a_question_that_marks_itself(address):
    assert markup(address).select("[data-kind=choice], [data-kind=numeric], [data-kind=drill]")


@pytest.mark.parametrize(
    ("text", "words"),
    [(text, "Right") for text in ("0.58", ".58", "0,58", "7/12", " 0.583 ")]
    + [("−0.58", "Not quite"), ("0.59", "check your rounding"), ("0.6", "too few digits")]
    + [("1", "too high")],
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
    for index, words in ((0, "J is half"), (1, "aren’t squared"), (3, "Divide by m")):
        variant = variant_on_show(question)
        typed = f"{variant['slips'][index][0]:.2f}".replace("-", "−")
        expect(submit(question, typed)).to_contain_text(words)
        question.get_by_text("Show the answer").click()
        expect(question.get_by_text(variant["blanks"]["working"])).to_be_visible()
        question.get_by_role("button", name="New numbers").click()
        assert variant_on_show(question) != variant


def test_a_question_answered_on_the_map(visit):
    question = visit("chapters/contours.html", **PHONE).locator("#q-find-the-line")
    question.locator("svg [data-option=B]").tap()
    expect(question.locator(".feedback")).to_contain_text("the wrong way round")
    question.locator("svg [data-option=D]").tap()
    expect(question.locator(".feedback")).to_contain_text("D is right")


def test_a_wrong_number_gets_the_authors_hint(visit):
    question = visit("chapters/parameters.html").locator("#q-flat-line")
    expect(question.get_by_text("zero times anything")).to_be_hidden()
    expect(submit(question, 13)).to_contain_text("zero times anything")


def test_a_worked_drill_outlasts_second_presses_and_a_reload(visit):
    page = visit(CHAPTER)
    question = page.locator(DRILL)
    variant = variant_on_show(question)
    question.locator(".attempt input").fill("999")
    question.get_by_role("button", name="Check").dblclick()
    question.locator(".attempt input").press("Enter")
    for _ in range(2):
        expect(question.locator(".feedback")).to_contain_text("Not quite")
        assert variant_on_show(question) == variant
        expect(question.locator(".working")).to_be_visible()
        expect(question.locator(".attempt input")).to_have_value("999")
        expect(question.locator(".attempt input")).to_have_css(
            "border-top-color", "rgba(0, 0, 0, 0)"
        )
        page.reload()


def test_a_wrong_option_after_the_right_one_is_only_explained(visit):
    page = visit(CHAPTER)
    answer(page)
    miss(page)
    expect(page.locator(f"{CHOICE} .feedback small")).to_have_text("")


def test_feedback_comes_into_the_window(visit):
    page = visit(CHAPTER, **PHONE)
    option = page.locator(f"{CHOICE} .option").first
    option.evaluate("node => node.scrollIntoView({block: 'end'})")
    option.tap()
    expect(page.locator(f"{CHOICE} .feedback")).to_be_in_viewport(ratio=0.99)


def test_closing_the_contents_presses_nothing_beneath(visit):
    page = visit(CHAPTER, **PHONE)
    option = page.locator(f"{CHOICE} .option").first
    option.scroll_into_view_if_needed()
    for y in (option.bounding_box()["y"] + 10, 25):
        page.get_by_role("button", name="Contents", exact=True).tap()
        page.touchscreen.tap(330, y)
        expect(page.locator("#contents")).to_be_hidden()
    assert not any("task:" in key or "theme" in key for key in stored(page))


@pytest.mark.parametrize("file", ["**/page-*.js", "**/toolkit-*.js"])
def test_a_page_whose_scripts_fail_says_so_and_stands_still(visit, site, file):
    page = visit("about:blank", wait=False, strict=False)
    page.route(file, lambda route: route.abort())
    page.goto(site + "index.html", wait_until="commit")
    expect(page.locator("#notice")).to_contain_text("scripts didn’t load")
    expect(page.get_by_text("drag the line")).to_be_hidden()
    expect(page.locator(".static-layer svg")).to_be_visible()


def test_printing_unfolds_answers_in_older_browsers_and_does_not_count_as_looking(visit):
    page = visit(CHAPTER)
    # The events alone, with the screen's styles, leave ::details-content no part to play.
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    ours = page.locator("#q-half-mse details.answer :is(p, li)").first
    expect(ours).to_be_visible()
    page.evaluate("new Promise(done => setTimeout(done))")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(ours).to_be_hidden()
    answer(page)
    expect(page.locator("#q-half-mse .feedback")).not_to_contain_text("doesn’t count")
