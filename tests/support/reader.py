"""What a reader does with questions, and what the browser then holds."""

import json

from playwright.sync_api import expect

from costbook.pipeline.paths import ROOT
from support import released

PREFIX = "costfn:/book/:"
CHAPTER, REVIEW = "chapters/building-the-cost.html", "chapters/review.html"
CHOICE, OPEN, DRILL = "#q-half-mse", "#q-why-square", "#q-cost-by-hand"
# Released readers hold records like these. Never edit a sample: add one for a new format.
SAMPLES = [json.loads(path.read_bytes()) for path in sorted(ROOT.glob("tests/fixtures/storage-*"))]


def context_holding(visit, records, **options):
    """The chapters that the records belong to are required."""
    for key, record in records.items():
        kind, _, name = key.partition(":")
        released.require(record["address"] if kind == "place" else released.HOME_OF.get(name, ""))
    page = visit("404.html", **options)
    texts = {PREFIX + k: v if isinstance(v, str) else json.dumps(v) for k, v in records.items()}
    page.evaluate("all => Object.assign(localStorage, all)", texts)
    return page.context


def answer(page, question=CHOICE):
    page.locator(f"{question} [data-right]").click()
    expect(page.locator(f"{question} .task-state")).to_have_text("✓ done")


def miss(page, question=CHOICE):
    page.locator(f"{question} .option:not([data-right])").first.click()
    expect(page.locator(f"{question} .feedback")).to_have_attribute("data-tone", "wrong")


def self_mark(page, words, question=OPEN):
    page.locator(f"{question} details.answer").evaluate("node => node.open = true")
    page.locator(question).get_by_role("button", name=words).click()


def submit(question, text):
    question.locator(".attempt input").fill(str(text))
    question.locator(".attempt input").press("Enter")
    return question.locator(".feedback")


def variant_on_show(question):
    blanks = question.evaluate(
        "q => [...q.querySelectorAll('[data-blank]')].map(b => [b.dataset.blank, b.textContent])"
    )
    variants = json.loads(question.get_attribute("data-variants"))
    return next(v for v in variants if all(v["blanks"][name] == text for name, text in blanks))


def expect_due(page, count):
    expect(page.locator("#summary tfoot td").last).to_have_text(str(count))
