"""What Review says will come back does, on the day that it names."""

import io
import re
from datetime import datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support import measures, reader
from support.built import markup
from support.reader import (
    CHAPTER,
    CHOICE,
    DRILL,
    OPEN,
    REVIEW,
    answer,
    expect_due,
    miss,
    self_mark,
    submit,
)


def next_review(page):
    status = page.locator(".review-status")
    expect(status).to_contain_text("Nothing is due")
    return datetime.strptime(re.search(r"\d+ \w+ \d+", status.inner_text())[0], "%d %B %Y")


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
@pytest.mark.parametrize("misses", [0, 1, 4])
def test_gaps_are_whole_local_days_and_grow(visit, site, zone, misses):
    page = visit("about:blank", wait=False, timezone_id=zone)

    def open_at(moment, address=REVIEW):
        page.clock.set_fixed_time(moment.replace(tzinfo=ZoneInfo(zone)))
        page.goto(site + address)
        measures.wait_until_ready(page)

    # The clocks change in both zones during the weeks that follow.
    days = [datetime(2027, 3, 10)]
    for minute in range(misses):
        open_at(days[0] + timedelta(minutes=minute), CHAPTER)
        miss(page)
    open_at(days[0] + timedelta(minutes=30), REVIEW if misses else CHAPTER)
    answer(page)
    for _ in range(4):
        open_at(days[-1] + timedelta(hours=23, minutes=59))
        days.append(next_review(page))
        open_at(days[-1] - timedelta(minutes=1))
        assert next_review(page) == days[-1]
        open_at(days[-1] + timedelta(minutes=1))
        expect_due(page, 1)
        answer(page)
    gaps = [(later - earlier).days for earlier, later in pairwise(days)]
    assert gaps[0] >= 1
    assert all(shorter < longer for shorter, longer in pairwise(gaps)), gaps


def test_an_open_page_notices_midnight(visit):
    page = visit(CHAPTER, timezone_id="UTC")
    answer(page)
    review = visit(REVIEW, context=page.context)
    review.clock.set_fixed_time(next_review(review).replace(tzinfo=ZoneInfo("UTC")))
    expect(review.locator(CHOICE)).to_be_visible()


def test_answering_again_early_leaves_the_gap_alone(visit):
    page = visit(CHAPTER)
    answer(page)
    review = visit(REVIEW, context=page.context)
    due = next_review(review)
    for days in (0, 1):
        page.clock.set_fixed_time(datetime.now() + timedelta(days))
        page.reload()
        answer(page)
        review.reload()
        assert next_review(review) == due


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("which", [CHOICE, DRILL])
def test_an_answer_copied_from_ours_comes_back(visit, which, reload):
    page = visit(CHAPTER)
    question = page.locator(which)
    question.get_by_text("Show the answer").click()
    page.wait_for_function("Object.keys(localStorage).some(key => key.includes('task:'))")
    if reload:
        page.reload()
    if which == CHOICE:
        question.locator("[data-right]").click()
    else:
        submit(question, reader.variant_on_show(question)["value"])
    expect(question.locator(".feedback")).to_contain_text("doesn’t count as remembered")
    expect_due(visit(REVIEW, context=page.context), 1)


def test_the_latest_self_mark_stands(visit):
    page = visit(CHAPTER)
    review = visit(REVIEW, context=page.context)
    for words, state, due in [("Got it", "✓ done", 0), ("Not yet", "", 1), ("Got it", "✓ done", 0)]:
        self_mark(page, words)
        expect(page.locator(f"{OPEN} .task-state")).to_have_text(state)
        expect_due(review, due)


def test_a_drill_missed_after_a_right_answer_comes_back_and_the_promise_ends(visit):
    page = visit(CHAPTER)
    question = page.locator(DRILL)
    submit(question, reader.variant_on_show(question)["value"])
    question.get_by_role("button", name="New numbers").click()
    feedback = submit(question, 999)
    expect(feedback).to_contain_text("waiting on the Review page")
    again = visit(REVIEW, context=page.context).locator(DRILL)
    assert reader.variant_on_show(again) != reader.variant_on_show(question)
    expect(submit(again, reader.variant_on_show(again)["value"])).to_contain_text("Right")
    expect(feedback).not_to_contain_text("waiting")


def test_a_miss_in_a_tab_left_open_during_a_reset_comes_back(visit):
    page = visit(CHAPTER)
    miss(page)
    review = visit(REVIEW, context=page.context)
    review.get_by_role("button", name="Reset progress").click()
    review.get_by_role("button", name="Erase it").click()
    expect(review.locator(".review-status")).to_contain_text("Nothing to review")
    miss(page)
    expect(review.locator(CHOICE)).to_be_visible()


def test_a_round_can_be_taken_again_with_clean_questions(visit):
    page = visit(CHAPTER)
    miss(page)
    review = visit(REVIEW, context=page.context)
    miss(review)
    review.get_by_role("button", name="Finish").click()
    expect(review.locator(".review-status")).to_contain_text("1 question still due")
    review.get_by_role("button", name="Go again").click()
    expect(review.locator("#review [data-tone]")).to_have_count(0)
    answer(review)
    assert measures.axe_violations(review) == []
    review.get_by_role("button", name="Finish").click()
    expect(review.locator(".review-status")).to_contain_text("is tomorrow")


def test_typing_on_review_keeps_the_chapters_note_and_its_own(visit):
    page = visit(CHAPTER)
    page.locator(f"{OPEN} textarea").fill("first thought")
    self_mark(page, "Not yet")
    box = visit(REVIEW, context=page.context).locator("#review textarea")
    expect(box).to_have_value("")
    box.press_sequentially("<b>later")
    page.reload()
    expect(page.locator(f"{OPEN} textarea")).to_have_value("first thought")
    expect(page.locator(f"{OPEN} .other-notes li")).to_have_text(["<b>later"])


def test_the_summary_counts_what_the_contents_do_and_prints_on_one_page(visit):
    missed = {"format": 1, "solved": True, "reviews": [{"at": 1, "right": False}], "note": ""}
    ids = [tag["id"] for tag in markup(REVIEW).select(".question")]
    page = visit(REVIEW, context=reader.context_holding(visit, {f"task:{i}": missed for i in ids}))
    expect_due(page, len(ids))
    counts = [text + " done" for text in page.locator("tbody td:nth-child(2)").all_inner_texts()]
    expect(page.locator("#contents [data-tasks]")).to_have_text(counts)
    page.get_by_label("Your name").fill("<i>Zoë")
    (sheet,) = PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
    text = " ".join(sheet.extract_text().split())
    now = datetime.now()
    for words in (markup(REVIEW).select_one(".brand").string, "<i>Zoë", f"{now.day} {now:%B %Y}"):
        assert words in text
    assert "self-reported" in text


@pytest.mark.parametrize("error", [365, -365])
def test_one_answer_with_a_wrong_clock_does_not_put_reviews_off(visit, error):
    page = visit(CHAPTER, timezone_id="UTC")
    start = datetime(2027, 3, 10, 12, tzinfo=ZoneInfo("UTC"))
    for days, act in ((0, miss), (error, answer), (1, miss), (2, answer)):
        page.clock.set_fixed_time(start + timedelta(days))
        page.reload()
        act(page)
    assert next_review(visit(REVIEW, context=page.context)) < datetime(2027, 3, 20)


def test_a_question_answered_only_with_a_fast_clock_is_due_now(visit):
    tries = [{"at": (datetime.now() + timedelta(365)).timestamp() * 1000, "right": True}]
    task = {"format": 1, "solved": True, "reviews": tries, "note": ""}
    review = visit(REVIEW, context=reader.context_holding(visit, {"task:q-half-mse": task}))
    answer(review)
    review.get_by_role("button", name="Finish").click()
    assert next_review(review) < datetime.now() + timedelta(10)


def test_a_double_click_presses_only_the_control_that_it_began_on(visit):
    page = visit(CHAPTER)
    miss(page)
    self_mark(page, "Not yet")
    review = visit(REVIEW, context=page.context)
    review.get_by_role("button", name="Next question").click()
    # Which control moves under the pointer depends on the window, so each is given the second half.
    for selector in (".turn-page a", "#reset-progress", "#review > button"):
        review.locator(selector).first.hover()
        review.mouse.down(click_count=2)
        review.mouse.up(click_count=2)
    expect(review.locator("#confirm-reset")).to_be_hidden()
    expect(review.locator(".review-status")).to_have_text("Last question.")
    assert review.url.endswith(REVIEW)
