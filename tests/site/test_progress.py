"""Stored records: that they open, stay apart, and survive trouble."""

import pytest
from playwright.sync_api import expect

from support.built import stored
from support.reader import (
    CHAPTER,
    OPEN,
    PREFIX,
    REVIEW,
    SAMPLES,
    answer,
    context_holding,
    expect_due,
    miss,
)

BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
FULL = """for (let size = 1 << 22, key = 0; size; ) {
  try { localStorage.setItem(key++, 'x'.repeat(size)) } catch { size >>= 1 }
}"""


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["place:last"]["format"])
def test_every_released_format_opens_whole(visit, sample):
    context = context_holding(visit, sample)
    resume = visit("index.html", context=context).get_by_role("link", name="Continue: The bowl")
    assert resume.get_attribute("href").endswith(sample["place:last"]["address"])
    page = visit(CHAPTER, context=context)
    expect(page.locator(f"{OPEN} textarea")).to_have_value(sample["task:q-why-square"]["note"])
    others = sample["task:q-why-square"].get("otherNotes", [])
    expect(page.locator(f"{OPEN} .other-notes li")).to_have_text(others)
    expect(page.locator("[aria-current=page]")).to_contain_text("1 of")
    lab = visit("chapters/lab.html", context=context).locator("#ex-predict")
    assert lab.locator(".code-box code").text_content() == sample["code:ex-predict"]["code"]
    expect(lab.locator(".task-state")).to_have_text("✓ done")
    expect(lab).to_contain_text("# earlier")
    expect_due(visit(REVIEW, context=context), 2)
    expect(page.locator("#notice")).to_be_empty()


def test_two_tabs_keep_each_others_work(visit):
    one = visit(CHAPTER)
    two = visit(CHAPTER, context=one.context)
    answer(one)
    answer(two, "#q-sum-limits")
    for page in (one, two):
        expect(page.locator("[aria-current=page]")).to_contain_text("2 of")


def test_another_book_on_the_same_origin_is_apart(visit, site):
    page = visit(CHAPTER)
    answer(page)
    other = visit(site.replace("/book/", "/other/") + CHAPTER, context=page.context)
    expect(other.locator("[aria-current=page]")).to_contain_text("to try")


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
        ('{"format":99,"score":9}', "newer version"),
    ],
)
def test_a_record_that_cannot_be_read_is_not_overwritten(visit, record, words):
    page = visit(CHAPTER, context=context_holding(visit, {"task:q-half-mse": record}))
    answer(page)
    expect(page.locator("#notice")).to_contain_text(words)
    assert stored(page)[f"{PREFIX}task:q-half-mse"] == record


def test_work_is_saved_and_the_notice_goes_once_there_is_room(visit):
    page = visit(CHAPTER, script=FULL)
    answer(page)
    expect(page.locator("#notice")).to_contain_text("can’t save")
    page.evaluate("localStorage.clear()")
    answer(page, "#q-sum-limits")
    expect(page.locator("#notice")).to_be_empty()
    assert f"{PREFIX}task:q-half-mse" in stored(page)


@pytest.mark.parametrize("side", ["start", "end"])
def test_a_notice_leaves_the_control_in_use_uncovered(visit, side):
    page = visit(CHAPTER, script=BLOCKED, viewport={"width": 390, "height": 664})
    box = page.locator(f"{OPEN} textarea")
    box.evaluate("(node, block) => node.scrollIntoView({block})", side)
    box.fill("mine")
    notice, control = page.locator("#notice > div").bounding_box(), box.bounding_box()
    assert notice["y"] > control["y"] + control["height"] or (
        control["y"] > notice["y"] + notice["height"]
    )


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_work(visit):
    page = visit(CHAPTER, script="asked = 0; navigator.storage.persist = async () => ++asked")
    assert page.evaluate("asked") == 0
    answer(page)
    answer(page, "#q-sum-limits")
    assert page.evaluate("asked") == 1


def test_reset_asks_first_clears_damage_and_keeps_lab_code(visit):
    records = SAMPLES[0] | {"task:q-sum-limits": "{", "code:ex-search": "null"}
    page = visit(REVIEW, context=context_holding(visit, records))
    expect(page.locator("#notice")).to_contain_text("can’t be read")
    for choice, left in (("Keep my progress", records), ("Erase it", ["code:ex-predict"])):
        page.get_by_role("button", name="Reset progress").click()
        page.get_by_role("button", name=choice).click()
        expect(page.locator(".review-status")).to_contain_text(
            "1 more" if left is records else "yet"
        )
        assert set(stored(page)) == {PREFIX + key for key in left}
    expect(page.locator("#notice")).to_be_empty()


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_nothing_is_promised_for_review(visit, site, script):
    page = visit(CHAPTER, script=script)
    miss(page)
    expect(page.locator(".promise")).to_have_text("This try couldn’t be saved for the Review page.")
    page.goto(site + REVIEW)
    expect(page.locator(".review-status")).to_contain_text("storage is blocked or full")
