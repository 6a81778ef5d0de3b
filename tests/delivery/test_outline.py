"""One tiny book that uses every book-level setting, read as a site and as a PDF."""

import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

from support import chromium, measures, scratch, server

PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="36" height="36">'
    '<circle cx="4.5" cy="4.5" r="4" fill="%s"/></svg>'
)
PROFILE = """
css: mine.css
toc: true
book:
  page-footer:
    left: "© *Our school*, in {{< meta lang >}}. [Begin](chapters/one.qmd)"
    right: [{text: Terms, href: terms.qmd}]
"""


def chapter(name, text="", front=""):
    return (
        f"{front}# Title {name} {{#sec-{name}}}\n\nWord{name}. {text}\n\n## About $x^2$\n\n"
        f"![Spot](../day.svg){{#fig-{name} fig-alt=Spot}}\n\n"
        f"::: {{#q-{name} .question}}\nAsk{name}?\n\n::: answer\nBecause.\n:::\n:::\n"
    )


FILES = {
    "index.qmd": "# Start {.unnumbered}\n\n## First\n\n"
    "See @sec-extra, @fig-extra, @sec-three and [a part](chapters/part.qmd#sec-part).\n",
    "terms.qmd": "---\ntitle: Terms\n---\n\nNone.\n",
    "chapters/part.qmd": chapter("part"),
    "chapters/one.qmd": chapter("one", "[Soon](two.qmd) and [later](three.qmd)."),
    "chapters/two.qmd": chapter("two", front="---\ndraft: true\n---\n\n"),
    "chapters/three.qmd": chapter(
        "three", "@sec-extra, @fig-extra", "---\ntoc: false\nrepo-actions: false\n---\n\n"
    ),
    "chapters/extra.qmd": chapter("extra"),
    "chapters/bank.qmd": "# Bank {.unnumbered}\n\n<!--slot:questions--><!--/slot:questions-->\n",
    "handout.txt": "Take one.",
    "day.svg": PICTURE % "teal",
    "night.svg": PICTURE % "gold",
    "mine.css": "h1 { font-size: 31px; }",
    "_quarto-school.yml": PROFILE,
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    part = [f"chapters/{name}.qmd" for name in ("one", "two")]
    folder = scratch.tiny_book(
        tmp_path_factory.mktemp("outline") / "book",
        FILES,
        chapters=[
            "index.qmd",
            {"part": "chapters/part.qmd", "chapters": part},
            {"text": "---"},
            {"href": "chapters/three.qmd", "text": "Short & sweet"},
            {"href": "handout.txt", "text": "Handout"},
            "chapters/bank.qmd",
        ],
        appendices=["chapters/extra.qmd"],
        favicon="day.svg",
        sidebar={"logo": {"light": "day.svg", "dark": "night.svg"}},
        repo_url="https://example.org/us/book/",
        repo_branch="live",
        repo_subdir="text",
        repo_actions=["edit", "source"],
        issue_url="https://example.org/tell",
    )
    status, log = scratch.render(folder, "--profile", "school")
    assert status == 0, log
    return folder


@pytest.fixture(scope="module")
def browser():
    with chromium.launch() as running:
        yield running


def markup(book, name):
    return BeautifulSoup((book / f"_site/{name}.html").read_bytes(), "html.parser")


def words(tags):
    return [" ".join(tag.get_text().split()) for tag in tags]


def test_the_contents_show_parts_rules_labels_and_appendices(book):
    contents = markup(book, "index").select_one("#contents")
    assert words(contents.select("p, hr, .name")) == [
        *("Start here", "Title part", "Title one", "", "Short & sweet", "Handout", "Bank"),
        *("Appendices", "Title extra"),
    ]
    assert words(contents.select(".number:not(:empty)")) == ["1", "3", "A"]
    pages = contents.select("a:not(.sections a)")
    assert all((book / "_site" / link["href"]).is_file() for link in pages)
    assert markup(book, "chapters/one").select_one("a[rel=prev]")["href"].endswith("part.html")


def test_the_first_page_lists_its_sections_but_not_its_hidden_heading(book):
    assert words(markup(book, "index").select(".on-this-page > ul > li")) == ["First"]


def test_an_appendix_is_lettered(book):
    labels = markup(book, "chapters/extra").select(".eyebrow, .chapter-title, .task-label")
    assert words(labels) == ["Appendix A · 1 min", "Title extra", "Question A.1"]
    assert words(markup(book, "chapters/three").select(".quarto-xref")) == [
        "Appendix A",
        "Figure A.1",
    ]


def test_the_pdf_agrees_with_the_site(book):
    pages = [" ".join(p.extract_text().split()) for p in PdfReader(book / "_site/tiny.pdf").pages]
    assert any(page.startswith("Title part Wordpart") for page in pages)
    text = " ".join(pages)
    assert "See Appendix A, Figure A.1, Chapter 3 and a part" in text
    assert "Chapter 1 · Title part Title one" in text
    assert "Chapter 3 Title three" in text
    assert "Appendix A Title extra" in text
    assert set(re.findall(r"Question [\dA.]+", text)) == {
        f"Question {label}" for label in ("1", "1.1", "3.1", "A.1")
    }
    assert re.findall(r"Figure ([\dA.]+): ", text) == ["1", "1.1", "3.1", "A.1"]
    assert "two" not in text


def test_a_draft_is_nowhere_in_the_site(book):
    for path in (book / "_site").rglob("*"):
        if path.suffix in (".html", ".json", ".qmd"):
            assert not re.search(rb"Title two|(Word|Ask)two|two\.html", path.read_bytes()), path
    assert words(markup(book, "chapters/two").select("p")) == [
        "This page is a draft, and is not published."
    ]
    assert words(markup(book, "chapters/one").select("main > p a")) == ["later"]
    assert "Askone" in markup(book, "chapters/bank").get_text()
    assert "Wordextra" in (book / "_site/search-index.json").read_text("utf-8")


def test_each_page_links_to_its_source(book):
    assert [link["href"] for link in markup(book, "chapters/one").select(".repository a")] == [
        "https://example.org/us/book/edit/live/text/chapters/one.qmd",
        "https://example.org/us/book/blob/live/text/chapters/one.qmd",
        "https://example.org/tell",
    ]
    assert not markup(book, "chapters/three").select(".repository, .on-this-page")


@pytest.mark.parametrize(("theme", "logo"), [("light", "day.svg"), ("dark", "night.svg")])
def test_the_styles_logo_sections_and_footer_work(book, browser, theme, logo):
    with server.serve(book / "_site") as site:
        page = browser.new_page(color_scheme=theme)
        page.goto(site + "chapters/extra.html")
        measures.wait_until_ready(page)
        expect(page.locator("h1")).to_have_css("font-size", "31px")
        expect(page.locator(".logo:visible")).to_have_js_property("src", site + logo)
        expect(page.locator("link[rel=icon]")).to_have_js_property("href", site + "day.svg")
        page.locator(".on-this-page a:has(.katex)").click()
        expect(page.locator("h2:target")).to_have_count(1)
        expect(page.locator(".page-footer .left")).to_have_text("© Our school, in en-GB. Begin")
        page.get_by_role("link", name="Terms").click()
        expect(page).to_have_title("Terms · Tiny")
        page.get_by_role("link", name="Begin").click()
        expect(page).to_have_url(site + "chapters/one.html")


@pytest.mark.parametrize("at_root", [True, False])
@pytest.mark.parametrize("missing", ["gone", "chapters/gone.html", "chapters/one.html/a/b/"])
def test_the_404_page_finds_the_book(book, browser, at_root, missing):
    with server.serve(book / "_site", server.Conditions(at_root=at_root)) as site:
        page = browser.new_page()
        page.goto(site + missing)
        expect(page.locator(".top-bar")).to_have_css("position", "fixed")
        expect(page.locator("h1")).to_have_css("font-size", "31px")
        expect(page.locator(".skip-link")).to_have_js_property("href", f"{site}{missing}#main")
        expect(page.get_by_text("Begin")).to_have_js_property("href", site + "chapters/one.html")
        measures.wait_until_ready(page)
        page.get_by_label("Search the book").first.click()
        page.get_by_label("Words to find").fill("Wordthree")
        found = re.compile(re.escape(site + "chapters/three.html?mark=Wordthree#"))
        expect(page.locator("#search a")).to_have_attribute("href", found)
        page.get_by_role("button", name="Close", exact=True).click()
        page.get_by_role("link", name="Go to the start").click()
        expect(page).to_have_url(site + "index.html")


@pytest.mark.parametrize("mode", ["unlinked", "visible"])
def test_a_draft_may_be_published(tmp_path, mode):
    files = {"index.qmd": "# Start {.unnumbered}\n\n[Soon](chapters/two.qmd)\n"}
    files |= {"chapters/two.qmd": chapter("two"), "day.svg": PICTURE % "teal"}
    settings = {"drafts": ["chapters/two.qmd"], "site_url": "https://example.org/book/"}
    book = scratch.tiny_book(
        tmp_path / "book", files, chapters=list(files)[:2], draft_mode=mode, **settings
    )
    status, log = scratch.render(book)
    assert status == 0, log
    draft, start = markup(book, "chapters/two"), markup(book, "index")
    assert words(draft.select(".eyebrow")) == ["Draft · Chapter 1 · 1 min"]
    listed = [
        start.select('#contents a[href$="two.html"]'),
        start.select('main a[href$="two.html"]'),
        not draft.select("meta[name=robots]"),
        "Wordtwo" in (book / "_site/search-index.json").read_text("utf-8"),
        "two.html" in (book / "_site/sitemap.xml").read_text("utf-8"),
        "Wordtwo" in "".join(p.extract_text() for p in PdfReader(book / "_site/tiny.pdf").pages),
    ]
    assert list(map(bool, listed)) == [mode == "visible"] * len(listed)
