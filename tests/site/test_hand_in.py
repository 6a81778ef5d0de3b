"""The printed summary shows the work that the record holds, and claims no more."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support import measures, reader
from support.built import markup
from support.reader import CHAPTER, CHOICE, DRILL, OPEN, REVIEW, SAMPLES

LAB = "chapters/lab.html"


def box_for(review, question):
    return review.locator(f"#work-choices [data-questions~={question[1:]}]")


def entry(review, task, address=CHAPTER):
    label = markup(address).select_one(task)["aria-label"]
    return review.locator("#work li").filter(has=review.get_by_text(label, exact=True))


def printed(review):
    sheets = PdfReader(io.BytesIO(review.pdf())).pages
    return " ".join(" ".join(sheet.extract_text() for sheet in sheets).split())


def test_a_reader_who_wrote_and_one_who_clicked_through_print_differently(visit):
    ids = [f"#{tag['id']}" for tag in markup(CHAPTER).select(".question[data-kind=open]")]
    plain, full = [], []
    for writes in (True, False):
        page = visit(CHAPTER)
        for question in ids:
            if writes:
                page.locator(f"{question} textarea").fill(f"<img src=x> my answer to {question}")
            reader.self_mark(page, "Got it", question)
        if not writes:
            reader.miss(page)
        reader.answer(page)
        review = visit(REVIEW, context=page.context)
        plain.append(review.locator("#summary td:nth-child(2)").all_inner_texts())
        assert "Self-marked" not in printed(review)
        box_for(review, OPEN).check()
        expect(review.locator("#work h3")).to_have_count(1)
        expect(review.locator("#work img")).to_have_count(0)
        full.append(printed(review))
        box_for(review, OPEN).uncheck()
        expect(review.locator("#work")).to_be_hidden()
    wrote, clicked = full
    assert plain[0] == plain[1]
    assert all(f"<img src=x> my answer to {question}" in wrote for question in ids)
    assert (wrote.count("No written answer"), clicked.count("No written answer")) == (0, len(ids))
    assert "Right at the" in wrote
    assert "Right at the" not in clicked
    assert "Right later" in clicked
    assert all("self-reported" in text and "tick its chapters" not in text for text in full)


def test_the_preview_follows_the_record_and_never_calls_a_copied_answer_right(visit):
    page = visit(CHAPTER)
    review = visit(REVIEW, context=page.context)
    box_for(review, CHOICE).check()
    expect(entry(review, CHOICE)).to_contain_text("Not tried.")
    page.locator(CHOICE).get_by_text("Show the answer").click()
    expect(entry(review, CHOICE)).to_contain_text("Looked at the answer first. Not answered.")
    page.locator(f"{CHOICE} [data-right]").click()
    expect(entry(review, CHOICE)).to_contain_text("Missed, or looked at the answer first.")
    expect(entry(review, CHOICE)).not_to_contain_text("Right")
    reader.submit(page.locator(DRILL), 999)
    expect(entry(review, DRILL)).to_contain_text("Answer: 999")


@pytest.mark.parametrize("sample", SAMPLES)
def test_work_in_every_released_format_is_shown(visit, sample):
    review = visit(REVIEW, context=reader.context_holding(visit, sample))
    for box in review.locator("#work-choices input").all():
        box.check()
    task = sample["task:q-why-square"]
    expect(entry(review, OPEN)).to_contain_text("Self-marked “Not yet”, and later “Got it”.")
    notes = [task["note"], *task.get("otherNotes", [])]
    expect(entry(review, OPEN).locator(".written")).to_have_text(notes)
    exercise = entry(review, "#ex-predict", LAB)
    expect(exercise).to_contain_text("Passed the first check.")
    assert exercise.locator("pre").text_content() == sample["code:ex-predict"]["code"].rstrip()
    assert measures.axe_violations(review) == []


def test_starter_code_is_not_handed_in_as_the_readers(visit):
    starter = markup(LAB).select_one("#ex-predict")["data-starter"]
    records = {"code:ex-predict": {"format": 2, "code": starter, "earlier": []}}
    review = visit(REVIEW, context=reader.context_holding(visit, records))
    review.locator("#work-choices [data-exercises*=ex-predict]").check()
    expect(entry(review, "#ex-predict", LAB)).to_contain_text("Not tried.")
    expect(review.locator("#work pre")).to_have_count(0)
