import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from book import stored
from pipeline.paths import ROOT

PREFIX = "costfn:/book/:"
CHAPTER, REVIEW = "chapters/building-the-cost.html", "chapters/review.html"
# Released readers hold records like these. Never edit the sample: add one for a new format.
SAMPLE = json.loads((ROOT / "tests/fixtures/storage-format-1.json").read_bytes())
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
FULL = """for (let size = 1 << 22, key = 0; size; ) {
  try { localStorage.setItem(key++, 'x'.repeat(size)) } catch { size >>= 1 }
}"""


def context_holding(visit, records):
    page = visit("chapters/about.html")
    page.evaluate(
        "all => Object.assign(localStorage, all)", {PREFIX + k: v for k, v in records.items()}
    )
    return page.context


def with_sample(visit):
    return context_holding(visit, {key: json.dumps(record) for key, record in SAMPLE.items()})


def answer(page, question="q-half-mse"):
    page.locator(f"#{question} [data-right]").click()
    expect(page.locator(f"#{question} .task-state")).to_have_text("✓ done")


def test_format_1_opens_whole(visit):
    context = with_sample(visit)
    resume = visit("index.html", context=context).get_by_role("link", name="Continue: The bowl")
    assert resume.get_attribute("href").endswith(SAMPLE["place:last"]["address"])
    page = visit(CHAPTER, context=context)
    expect(page.locator("#q-why-square textarea")).to_have_value(
        SAMPLE["task:q-why-square"]["note"]
    )
    expect(page.locator("[aria-current]")).to_contain_text("1 of")
    lab = visit("chapters/lab.html", context=context).locator("#ex-predict")
    assert lab.locator(".code-box code").text_content() == SAMPLE["code:ex-predict"]["code"]
    expect(lab.get_by_role("button", name="Undo reset")).to_be_visible()
    expect(lab.locator(".task-state")).to_have_text("✓ done")
    expect(visit(REVIEW, context=context).locator(".review-status")).to_contain_text("1 of 2")


def test_a_right_answer_comes_back_later_and_then_later_still(visit, site):
    page, now = visit(CHAPTER), datetime.now()
    answer(page)
    gaps = []
    for _ in range(2):
        page.goto(site + REVIEW)
        status = page.locator(".review-status")
        expect(status).to_contain_text("Nothing is due")
        due = datetime.strptime(status.inner_text().split(" on ")[1], "%d %B %Y.") + timedelta(1)
        gaps.append(due - now)
        page.clock.set_fixed_time(now := due)
        page.reload()
        answer(page)
    assert gaps[0] < gaps[1]


def test_continue_returns_to_the_section(visit):
    page = visit(CHAPTER)
    page.locator("#step-5-halve-it").evaluate("node => node.scrollIntoView()")
    page.wait_for_function("localStorage['costfn:/book/:place:last'].includes('step-5')")
    page.locator(".brand").click()
    page.get_by_role("link", name="Continue: Building the cost").click()
    expect(page.locator("#step-5-halve-it")).to_be_in_viewport()


def test_two_tabs_keep_each_others_work(visit):
    one = visit(CHAPTER)
    two = visit(CHAPTER, context=one.context)
    answer(one)
    answer(two, "q-sum-limits")
    for page in (one, two):
        expect(page.locator("[aria-current]")).to_contain_text("2 of")


def test_another_book_on_the_same_origin_is_apart(visit, site):
    page = visit(CHAPTER)
    answer(page)
    other = visit(site.replace("/book/", "/other/") + CHAPTER, context=page.context)
    expect(other.locator("[aria-current]")).to_contain_text("to try")


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_book_works_and_says_so(visit, script):
    page = visit(CHAPTER, script=script)
    answer(page)
    expect(page.locator("#notice")).to_contain_text("can’t save")


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ('{"format":1,"sol', "can’t be read"),
        ('{"format":1,"solved":true,"reviews":[null],"note":""}', "can’t be read"),
        ("null", "can’t be read"),
        ('{"format":2,"score":9}', "newer version"),
    ],
)
def test_a_record_that_cannot_be_read_is_not_overwritten(visit, record, words):
    page = visit(CHAPTER, context=context_holding(visit, {"task:q-half-mse": record}))
    answer(page)
    expect(page.locator("#notice")).to_contain_text(words)
    assert stored(page)[f"{PREFIX}task:q-half-mse"] == record


def test_reset_asks_first_and_keeps_lab_code(visit):
    page = visit(REVIEW, context=with_sample(visit))
    for choice, left in (("Keep my progress", SAMPLE), ("Erase it", ["code:ex-predict"])):
        page.get_by_role("button", name="Reset progress").click()
        page.get_by_role("button", name=choice).click()
        expect(page.locator(".review-status")).to_contain_text(
            "1 of 2" if left is SAMPLE else "yet"
        )
        assert set(stored(page)) == {PREFIX + key for key in left}


def test_the_printed_summary_has_progress_and_what_is_due(visit):
    page = visit(REVIEW, context=with_sample(visit))
    page.emulate_media(media="print")
    expect(page.locator(".question:visible")).to_have_count(2)
    expect(page.get_by_role("row", name="Building the cost").locator("td").last).to_have_text("2")
