"""Work saved to a file, and loaded in another browser profile."""

import json

import pytest
from playwright.sync_api import expect

from support import measures
from support.built import stored
from support.reader import CHAPTER, OPEN, PREFIX, REVIEW, SAMPLES, answer, context_holding

MARKUP = "<img src=x onerror=alert(1)>"


def save(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save my work to a file").click()
    return download.value.path().read_bytes()


@pytest.fixture
def load(tmp_path):
    """From a real file, since Playwright is slow to pass a large buffer."""

    def choose(page, content):
        file = tmp_path / "wörk.json"
        file.write_bytes(content)
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Load", exact=True).click()
        chooser.value.set_files(file)
        return page.locator("#transfer-status")

    return choose


def file_of(records, **fields):
    return json.dumps({"kind": "costfn work", "format": 2, "records": records} | fields).encode()


def test_two_profiles_keep_both_their_work_and_a_second_load_changes_nothing(visit, load):
    sample = SAMPLES[0]
    saved = save(visit(REVIEW, context=context_holding(visit, sample)))
    code = {"code:ex-predict": {"format": 1, "code": "# laptop", "beforeReset": None}}
    chapter = visit(CHAPTER, context=context_holding(visit, code))
    chapter.locator(f"{OPEN} textarea").fill("on the laptop")
    answer(chapter)
    review = visit(REVIEW, context=chapter.context)

    expect(load(review, saved)).to_contain_text("Loaded your work on 3 questions and exercises")
    assert measures.axe_violations(review) == []
    expect(chapter.locator(f"{OPEN} textarea")).to_have_value("on the laptop")
    expect(chapter.locator(f"{OPEN} .other-notes li")).to_have_text(
        [sample["task:q-why-square"]["note"]]
    )
    expect(chapter.locator("[aria-current=page]")).to_contain_text("2 of")
    after = stored(review)
    history = json.loads(after[f"{PREFIX}task:q-half-mse"])["reviews"]
    assert [each["right"] for each in history] == [False, True]
    lab = visit("chapters/lab.html", context=chapter.context).locator("#ex-predict")
    for words in ("# laptop", "b + x * w", "# earlier"):
        expect(lab).to_contain_text(words)

    before = stored(review)
    for again in (saved, b"\xef\xbb\xbf" + saved.replace(b',"', b',\r\n"')):
        review.reload()
        expect(load(review, again)).to_contain_text("already here")
        assert stored(review) == before


def test_what_a_file_holds_stays_text(visit, load):
    task = SAMPLES[1]["task:q-why-square"] | {"note": MARKUP, "otherNotes": [MARKUP + "!"]}
    review = visit(REVIEW)
    expect(load(review, file_of({"task:q-why-square": task}))).to_contain_text("Loaded")
    chapter = visit(CHAPTER, context=review.context)
    expect(chapter.locator(f"{OPEN} .other-notes li")).to_have_text([MARKUP + "!"])
    expect(chapter.locator("main img")).to_have_count(0)


GOOD = SAMPLES[1]
HUGE = {"format": 2, "code": "x" * 6_000_000, "earlier": []}
BAD_FILES = {
    "isn’t a file of work": [b"", b"size,price\n1,2", b"\x89PNG\x00\xff", b"null", b'{"a": 1}'],
    "damaged": [
        file_of(GOOD)[:-40],
        file_of(None),
        file_of(GOOD | {"task:q-a": {"format": 2}}),
        file_of(GOOD | {"__proto__:a": {}}),
    ],
    "newer version": [file_of(GOOD, format=99), file_of(GOOD | {"task:q-a": {"format": 99}})],
    "over 20 MB": [b" " * 20_000_001],
    "no room": [file_of(GOOD | {"code:ex-search": HUGE})],
}


@pytest.mark.parametrize("words", BAD_FILES)
def test_a_file_that_cannot_be_loaded_changes_nothing(visit, load, words):
    page = visit(REVIEW, context=context_holding(visit, SAMPLES[0]))
    before = stored(page)
    for content in BAD_FILES[words]:
        page.reload()
        expect(load(page, content)).to_contain_text(words)
        assert stored(page) == before


def test_there_is_no_file_until_there_is_work(visit):
    page = visit(REVIEW)
    page.get_by_role("button", name="Save my work").click()
    expect(page.locator("#transfer-status")).to_have_text("There is no work to save yet.")
