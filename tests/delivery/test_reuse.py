"""A render runs its cells once. The preview runs them again after any edit but one to prose."""

import re
import shutil
import sqlite3
import subprocess
import time

from pypdf import PdfReader

from support import preview, scratch


def chapter(code, before=""):
    return f"# Chapter\n\n{before}\n\n```{{python}}\n{code}\n```\n"


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def executed(book, *arguments):
    """The chapters whose cells ran, each as often as it ran."""
    status, log = scratch.render(book, *arguments)
    assert status == 0, log
    assert "without encryption" not in log
    return sorted(re.findall(r"Executing '(\w+)", log))


def page(book, name):
    return (book / f"_site/{name}.html").read_text("utf-8")


PLOT = "#| fig-alt: A line\nimport matplotlib.pyplot as plt\nplt.plot([1, 2]);"
# Each is a way in which a result can change with no change to the project.
OUTSIDE = """import glob, os, shutil, sqlite3, tempfile, uuid, library
print('file', open('../../note.txt').read())
print(len(glob.glob('../../runs/*/result.csv')), 'runs')
print('library', library.WORD)
print('row', *sqlite3.connect('../../marks.db').execute('select * from marks').fetchone())
print('shell', os.environ['WORD'])
print('random', uuid.uuid4())
shutil.copy2('../../note.txt', tempfile.mkdtemp(), follow_symlinks=False);"""
FILES = {
    "index.qmd": chapter(PLOT) + "\nSix is `{python} 2 * 3`.\n",
    "chapters/same.qmd": "---\nnotebook: true\n---\n\n" + chapter(OUTSIDE, "Upper words."),
    "chapters/more/same.qmd": "---\nnotebook: true\n---\n\n# Lower\n\nLower words.",
}


def test_every_render_runs_its_cells_once_and_shows_a_change_outside_the_project(
    tmp_path, monkeypatch
):
    book = scratch.tiny_book(tmp_path / "book", FILES, chapters=list(FILES))
    (tmp_path / "runs/a").mkdir(parents=True)
    database = sqlite3.connect(tmp_path / "marks.db", autocommit=True)
    database.executescript("pragma journal_mode=wal; create table marks as select '' as word")

    def shown_with(word, *arguments):
        (tmp_path / "note.txt").write_text(word)
        (book / "chapters/library.py").write_text(f"WORD = '{word}'")
        database.execute("update marks set word = ?", [word])
        monkeypatch.setenv("WORD", word)
        assert executed(book, *arguments) == ["index", "same"]
        text = page(book, "chapters/same")
        assert all(f"{way} {word}" in text for way in ("file", "library", "row", "shell"))
        return re.search(r"(\d) runs.*(random [\w-]+)", text, re.S).groups()

    runs, drawn = shown_with("first")
    assert runs == "0"
    assert drawn in "".join(
        each.extract_text() for each in PdfReader(book / "_site/tiny.pdf").pages
    )
    (tmp_path / "runs/a/result.csv").touch()
    runs, drawn_again = shown_with("second", "--to", "html")
    database.close()
    assert runs == "1"
    assert drawn_again != drawn
    assert all(words in page(book, "index") for words in ("Six is 6", "A line"))
    for name, words in [("same", "Upper words"), ("more/same", "Lower words")]:
        assert words in (book / f"_site/chapters/{name}.ipynb").read_text("utf-8")

    (tmp_path / "note.txt").unlink()
    status, log = scratch.render(book, "chapters/same.qmd", "--to", "html")
    assert status != 0
    assert "No such file" in log


def test_new_npm_pins_in_a_scratch_copy_leave_the_original_packages(tmp_path):
    original, copy = tmp_path / "node_modules", tmp_path / "copy"
    (original / "kept").mkdir(parents=True)
    (original / "kept/index.js").touch()
    copy.mkdir()
    scratch.link_entries(original, copy / "node_modules")
    (copy / "package.json").write_text("{}")
    (copy / "package-lock.json").write_text('{"lockfileVersion": 3, "packages": {"": {}}}')
    subprocess.run([shutil.which("npm"), "ci", "--offline", "--no-audit"], cwd=copy, check=True)
    assert not (copy / "node_modules/kept").exists()
    assert (original / "kept/index.js").exists()


def test_the_preview_follows_every_edit_and_runs_no_cell_for_prose(tmp_path):
    # The cell makes one edit itself, so that it falls in the middle of a render.
    cell = """import pathlib, uuid, local
from costbook import word
print(word.WORD, local.WORD, open('marks.csv').read(), f'run-{uuid.uuid4()}')
if word.WORD == 'Midway':
    pathlib.Path(word.__file__).write_text("WORD = 'Afterwards'")"""
    files = {
        "index.qmd": "# Start",
        "chapters/a.qmd": chapter(cell, "Old prose"),
        "chapters/local.py": "WORD = 'Old module'",
        "chapters/marks.csv": "Old marks",
        "src/costbook/word.py": "WORD = 'Before'",
    }
    book = scratch.tiny_book(tmp_path / "book", files, chapters=list(files)[:2])
    with preview.opened(book, "chapters/a.html") as page:

        def run_shown_after(file, old, new):
            time.sleep(1)  # The preview tells edits apart by the second.
            edit(book / file, old, new)
            page.get_by_text(new).wait_for()
            return re.search(r"run-\S+", page.inner_text("main"))[0]

        first = re.search(r"run-\S+", page.inner_text("main"))[0]
        assert run_shown_after("chapters/a.qmd", "Old prose", "New prose") == first
        second = run_shown_after("chapters/marks.csv", "Old marks", "New marks")
        assert run_shown_after("chapters/local.py", "Old module", "Newer module") != second != first
        edit(book / "src/costbook/word.py", "Before", "Midway")
        page.get_by_text("Afterwards").wait_for()
        with (book / "assets/styles/site.css").open("a") as styles:
            styles.write("main { tab-size: 7 }")
        page.wait_for_function("getComputedStyle(document.querySelector('main')).tabSize === '7'")
