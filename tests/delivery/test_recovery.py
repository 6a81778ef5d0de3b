"""What stops a build is named at its source, all at once, and doesn't spoil the next build."""

import re
import shutil

from support import scratch

START = "# Start {.unnumbered}\n\n"


def errors(log):
    return sorted(re.findall(r"ERROR in (.*)", log))


def pages(book):
    return sorted(path.stem for path in (book / "_site").rglob("*.html"))


def test_settings_that_would_be_ignored_stop_the_build_before_it_starts(tmp_path):
    files = {
        "index.qmd": "---\nlightbox: true\nmy-own-name: 1\n---\n\n" + START,
        "_brand.yml": "color: {primary: red}",
        "_quarto.yml.local": "format: {html: {theme: cosmo}, docx: default}",
        "chapters/a.qmd": "# A",
        "chapters/_metadata.yml": "fontsize: 20pt",
    }
    refused = {
        "navbar": {"left": ["index.qmd"]},
        "announcement": "Hello",
        "comments": {"hypothesis": True},
        "sharing": ["twitter"],
        "google-analytics": "G-1",
        "repo-actions": ["edit"],
        "favicon": "absent.png",
    }
    chapters = ["index.qmd", "chapters/a.qmd"]
    book = scratch.tiny_book(tmp_path / "book", files, chapters=chapters, **refused)
    status, log = scratch.render(book)
    assert status != 0
    assert {" ".join(line.split()[:2]) for line in errors(log)} == {
        *(f"_quarto.yml: `{name}`" for name in refused),
        "_quarto.yml.local: `theme`",
        "_quarto.yml.local: `docx`",
        "_brand.yml: this",
        "index.qmd: `lightbox`",
        "chapters/_metadata.yml: `fontsize`",
    }
    assert "Traceback" not in log
    assert pages(book) == []


def test_every_dead_link_is_reported_at_its_source(tmp_path):
    files = {
        "index.qmd": START + "[The lab](chapters/lab.ipynb?download), [fine](chapters/a.qmd)."
        "\n\n## Welcome {#sec-welcome}",
        "chapters/a.qmd": "# A\n\n[Why](cut.qmd#sec-cut), @fig-cut, @sec-welcome, [b](b.qmd#x).",
        "chapters/b.qmd": "# B\n\n[Ah](soon.html) [@eq-x]{.content-visible when-format=typst}",
        "chapters/soon.qmd": "---\ndraft: true\n---\n\n# Soon {#sec-soon}",
        "chapters/cut.qmd": "# Cut {#sec-cut}",
    }
    status, log = scratch.render(scratch.tiny_book(tmp_path / "b", files, chapters=list(files)[:4]))
    assert status != 0
    assert [line.removesuffix(". Change or remove it.") for line in errors(log)] == [
        "chapters/a.qmd: @fig-cut names nothing numbered in the book",
        "chapters/a.qmd: @sec-welcome has no number in the PDF, "
        "so only a link in words can lead to it",
        "chapters/a.qmd: the link to ../chapters/b.html#x names no place on that page",
        "chapters/a.qmd: the link to cut.qmd#sec-cut names a chapter that is not in the book",
        "chapters/b.qmd: the PDF refers to #eq-x, but doesn't contain it",
        "chapters/b.qmd: the link to soon.html leads to a draft",
        "index.qmd: the link to chapters/lab.ipynb?download leads to nothing in the book",
    ], log


def test_a_failed_or_interrupted_render_does_not_spoil_the_next(tmp_path):
    files = {
        "index.qmd": START,
        "chapters/good.qmd": "# Good\n\n[On](bad.qmd)",
        "chapters/bad.qmd": "# Bad\n\n$\\nonsense$",
        "chapters/far.qmd": "# Far\n\n![](https://example.org/a.png)",
        "chapters/old.qmd": "---\nnotebook: true\n---\n\n# Old\n\nWordold.",
    }
    book = scratch.tiny_book(tmp_path / "book", files, chapters=list(files))
    status, log = scratch.render(book, "--to", "html")
    assert status != 0
    assert [line.split(":")[0] for line in errors(log)] == ["chapters/bad.qmd", "chapters/far.qmd"]
    assert pages(book) == ["404", "good", "index", "old"]
    assert (book / "_site/chapters/old.ipynb").exists()

    # Ctrl-C leaves Quarto's raw pages, in the site or beside their sources.
    raw = book / "_site/chapters/far.html"
    raw.write_text('<!--unfinished--><main><span class="math">\\nonsense</span>')
    shutil.copy(raw, book / "chapters/bad.html")
    (book / "chapters/old.qmd").unlink()
    settings = book / "_quarto.yml"
    settings.write_text(settings.read_text().replace("  - chapters/old.qmd\n", ""))
    status, log = scratch.render(book, "chapters/good.qmd", "--to", "html")
    assert status == 0, log
    assert pages(book) == ["404", "good", "index"]
    assert not (book / "_site/chapters/old.ipynb").exists()
    assert "Wordold" not in (book / "_site/search-index.json").read_text("utf-8")
