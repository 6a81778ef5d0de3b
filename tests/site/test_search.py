"""Search: what it finds, in what order, and where a result opens."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from costbook.pipeline.page.passages import FENCE
from costbook.pipeline.paths import SITE
from support import budgets, measures, released
from support.built import PAGES, markup
from support.searching import SMALL_PHONE, follow, search, titles

INDEX = (SITE / "search-index.json").read_text(encoding="utf-8")
FIRST = {
    "cost": "Cost function",
    "loss function": "Cost function",
    "what is a cost function?": "Cost function",
    "loss": "Loss",
    "residual": "Residual",
    "hypothesis": "Model",
    "bias": "Intercept",
    "intercept": "Intercept",
    "MSE": "Mean squared error",
    "RMSE": "Typical miss",
    "derivative": "Derivative",
    "outliers": "Outlier",
    "feature scaling": "Feature scaling",
    "normal equation": "Normal equation",
    "theta": "θ, β",
    "θ0": "θ₀, β₀, bias",
    "r^2": "R squared",
    "what does m mean": "m",
    "∂": "∂",
    "coef_": "coef_",
    "x.shape[0]": "x.shape[0]",
    "gradiant decent": "Gradient descent",
    "parab": "Parabola",
    "label": "Target",
    "L2 loss": "L2 loss",
    "degrees of freedom": "Degrees of freedom",
    "extrapolate": "Extrapolation",
}
# Each has a common word and a rarer one. The pattern fits the title of a passage that answers it.
ANSWERED = {
    "can the cost be negative": "negative|^J$",
    "my cost is nan": "NaN",
    "why is it called J": "(called|letter|name) J|^J$",
    "what if all x are the same": "[Tt]rough|all the x values",
    "indentation error": "[Ii]ndentation",
    "is lower cost always better": "Overfitting|can’t see",
    "what do the circles mean": "[Cc]ontour|[Ee]llipse|map",
    "privacy": "Your data",
    "why square the errors": "^Step 2",
    "why not absolute error": "not.*absolute",
}


@pytest.fixture
def page(visit):
    released.require_all()  # What a search finds depends on every chapter.
    return visit("chapters/about.html", **SMALL_PHONE)


def test_the_definition_or_the_answer_comes_first(page):
    assert {query: titles(page, query)[0] for query in FIRST} == FIRST


def test_a_rare_word_outweighs_a_common_one(page):
    found = {query: titles(page, query)[:3] for query in ANSWERED}
    fits = {query: any(re.search(ANSWERED[query], t) for t in found[query]) for query in found}
    assert {query: found[query] for query in found if not fits[query]} == {}
    for query in ("can the cost be negative", "my cost is nan", "why is it called J"):
        assert "index.html" not in search(page, query).first.get_attribute("href")


def test_the_passage_that_teaches_a_term_comes_just_after_its_definition(page):
    for term, chapter in {"contour": "contours", "learning rate": "gradient-descent"}.items():
        expect(search(page, term).first).to_have_attribute("href", re.compile("#term-"))
        expect(search(page, term).nth(1)).to_have_attribute("href", re.compile(f"/{chapter}.html"))


def test_american_spellings_find_the_same(page):
    for british in ("vectorised", "standardise", "minimise", "optimisation", "centre", "colours"):
        american = british.replace("is", "iz").replace("tre", "ter").replace("our", "or")
        assert titles(page, american) == titles(page, british) != []


def test_a_word_does_not_match_its_neighbours(page):
    for query, allowed in {
        "loss": "loss",
        "RMSE": "rmse|typical miss|root mean squared error",
        "standardise": "standardis.*|z-scores",
    }.items():
        marked = {text.lower() for text in search(page, query).locator("mark").all_inner_texts()}
        assert marked
        assert [text for text in marked if not re.fullmatch(allowed, text)] == []


def test_prose_comes_before_plotting_code(page):
    for query in ("intercept", "minimum", "slope"):
        shows_code = search(page, query).evaluate_all(
            "all => all.map(a => !!a.querySelector('code'))"
        )
        assert not any(shows_code[:5])
    expect(search(page, "clabel").locator("code mark")).to_have_text("clabel")


def test_the_count_is_true_and_every_result_can_be_reached(page):
    passages = [passage for chapter in json.loads(INDEX) for passage in chapter["passages"]]
    texts = [" ".join(block["text"] for block in passage["blocks"]) for passage in passages]
    count = sum(
        bool(re.search(r"(?<![a-z])(cost(s|ing)?|objective|J)(?![a-z])", text, re.I))
        for text in texts
    )
    links = search(page, "cost")
    assert count > 50
    expect(links).to_have_count(count)
    expect(page.locator("#search [role=status]")).to_have_text(f"{count} results for “cost”")
    assert len(set(links.evaluate_all("all => all.map(a => a.href)"))) == count
    follow(page, links.last)


def test_the_status_says_what_was_not_found_and_keeps_it_as_text(page):
    status = page.locator("#search [role=status]")
    search(page, "<zzz>")
    expect(status).to_have_text("No results for “<zzz>”")
    search(page, "hiking boots")
    expect(status).to_have_text("1 result for “hiking boots”. None has “boots”.")
    search(page, "L2 loss")
    expect(status).to_have_text(re.compile(r"results? for “L2 loss”$"))
    search(page, "L7 loss")
    expect(status).to_contain_text("None has “L7”.")


def test_escape_closes_at_the_first_press(page):
    search(page, "slope")
    page.keyboard.press("Escape")
    expect(page.locator("#search")).to_be_hidden()
    expect(page.locator("#open-search")).to_be_focused()


@pytest.mark.parametrize("start", ["chapters/about.html", "chapters/contours.html"])
def test_a_match_in_a_caption_opens_with_its_figure_in_view(visit, start):
    released.require("chapters/contours.qmd")
    caption = markup("chapters/contours.html").select_one("#fig-contours figcaption")
    page = visit(start, **SMALL_PHONE)
    words = " ".join(re.findall("[a-z]{4,}", caption.get_text())[:12])
    follow(page, search(page, words).and_(page.locator(f"[href$='#{caption['id']}']")))
    expect(page.locator("#fig-contours svg:visible").first).to_be_in_viewport(ratio=0.95)


def test_excerpts_keep_their_maths(page):
    entry = search(page, "typical miss units").and_(page.locator("[href$=term-typical-miss]"))
    expect(entry).to_contain_text("√(2J), in the units of y")
    assert "∑_{i=1}^{m}" in INDEX
    expect(search(page, "y hat").locator("sup").first).to_have_text("(i)")


def test_reopening_starts_a_new_query(page):
    search(page, "slope")
    page.get_by_role("button", name="Close", exact=True).tap()
    page.locator("#open-search").tap()
    page.keyboard.type("hiking")
    expect(page.get_by_label("Words to find")).to_have_value("hiking")
    page.keyboard.press("Enter")
    expect(page.locator("main mark")).to_have_text("hiking", ignore_case=True)


@pytest.mark.parametrize("start", ["chapters/about.html", "chapters/lab.html"])
@pytest.mark.parametrize(
    ("query", "title", "marked"),
    [
        ("vectorised", "Write it yourself", "vectorised"),  # Far down a long section.
        ("indentation", "Just the Python that you need", "Indentation"),  # In a closed aside.
        ("clabel", "Six houses", "clabel"),
        ("sigma", "The worked version", "∑"),
    ],
)
def test_a_result_opens_on_its_match(visit, start, query, title, marked):
    released.require("chapters/lab.qmd")
    page = visit(start, **SMALL_PHONE)
    marks = follow(page, search(page, query).filter(has=page.locator("b", has_text=title)))
    expect(marks.first).to_contain_text(marked)
    expect(page.locator(":focus mark").first).to_be_visible()
    expect(page).to_have_url(re.compile(r"lab\.html#[\w-]+$"))


def test_a_second_result_replaces_the_marks_and_leaves_the_text_alone(visit):
    released.require_all()
    page = visit("chapters/notation.html", **SMALL_PHONE)
    before = page.text_content("main")
    for query in ("median", "median", "trough"):
        marks = follow(page, search(page, query).first)
        assert {text.lower() for text in marks.all_inner_texts()} == {query}
        expect(page.locator("main mark mark")).to_have_count(0)
    assert page.text_content("main") == before
    page.go_back()
    expect(page.locator("#term-median")).to_be_in_viewport()


def test_answers_stay_out_and_asides_are_in():
    def longest_words(address, selector):
        for block in markup(address).select(f":is({selector}) :is(p, li, pre)"):
            prose = (text for text in block.strings if text.parent.name != "annotation")
            yield " ".join(max(prose, key=len, default="").split())

    def words_in(selector):
        found = {words for address in PAGES for words in longest_words(address, selector)}
        return {words for words in found if len(words) > 50}

    blocks = (b for each in json.loads(INDEX) for p in each["passages"] for b in p["blocks"])
    text = "\n".join(block["text"].replace(FENCE, "") for block in blocks)
    answers = words_in(".question, .predict, .hint, .solution")
    asides = words_in("details.side-note")
    assert released.absent() or (len(answers) > 50 and len(asides) > 10)
    assert [words for words in answers if words in text] == []
    assert [words for words in asides if words not in text] == []
    assert not (SITE / "search.json").exists()


def test_only_a_search_fetches_the_index_and_it_is_small(page):
    def fetched():
        return page.evaluate("performance.getEntriesByType('resource').map(e => e.name).join()")

    before = measures.bytes_fetched(page)
    assert not re.search("search|dialog|landing", fetched())
    search(page, "cost")
    assert "search-index.json" in fetched()
    added = budgets.search_allowance()
    assert measures.bytes_fetched(page) - before < 47_000 + added
    assert len(gzip.compress(INDEX.encode())) < 33_000 + added
