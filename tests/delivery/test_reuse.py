"""A chapter's results are reused until something that they depend on changes."""

import re
import shutil
import subprocess

from support import preview, scratch


def chapter(code, before=""):
    return f"# Chapter\n\n{before}\n\n```{{python}}\n{code}\n```\n"


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def executed(book, *arguments, succeeds=True):
    """The chapters whose cells ran, each as often as it ran."""
    status, log = scratch.render(book, *arguments)
    assert (status == 0) == succeeds, log
    assert "without encryption" not in log
    return sorted(re.findall(r"Executing '(\w+)", log))


def page(book, name):
    return (book / f"_site/{name}.html").read_text("utf-8")


def site(book):
    files = (book / "_site").rglob("*")
    return {file: file.read_bytes() for file in files if file.is_file() and file.suffix != ".pdf"}


PLOT = "#| fig-alt: A line\nimport matplotlib.pyplot as plt\nplt.plot([1, 2]);"
PACKAGE = """from costfn import datasets, palette
print(datasets.two_houses.title, palette.COLOURS['paper'], '{}x{}'.format(*size))"""
SIZE = "```{python}\nimport matplotlib\nsize = matplotlib.rcParams['figure.figsize']\n```"
FILES = {
    "index.qmd": chapter(PLOT, "Old words.") + "\nSix is `{python} 2 * 3`.\n",
    "chapters/reads.qmd": chapter("print(open('note.txt').read())"),
    "chapters/note.txt": "first note",
    "chapters/imports.qmd": chapter("import local\nprint(local.WORDS)"),
    "chapters/local.py": "WORDS = 'first module'",
    "chapters/lists.qmd": chapter(
        "import glob\nprint(len(glob.glob('../assets/*.txt')), 'listed')"
    ),
    "assets/spare.txt": "",
    "chapters/asks.qmd": chapter("import os\nprint('there:', os.path.exists('late.txt'))"),
    "chapters/package.qmd": chapter(PACKAGE, SIZE),
    "chapters/includes.qmd": "# Includes\n\n{{< include _part.qmd >}}\n",
    "chapters/_part.qmd": "```{python}\nprint('first', 'part')\n```\n",
}


def test_a_render_runs_only_what_changed_and_shows_every_change(tmp_path):
    chapters = [name for name in FILES if name.endswith(".qmd") and "/_" not in name]
    book = scratch.tiny_book(tmp_path / "book", FILES, chapters=chapters)
    others = ["asks", "imports", "includes", "lists", "package", "reads"]
    assert executed(book) == sorted(["index", *others])  # Once for both formats.
    first = site(book)
    assert executed(book) == []
    assert site(book) == first

    def alone(name, **options):
        return executed(book, f"chapters/{name}.qmd", "--to", "html", **options) == [name]

    assert executed(book, "index.qmd", "--to", "html") == []
    (book / "chapters/note.txt").unlink()
    assert alone("reads", succeeds=False)

    (book / "chapters/note.txt").write_text("second note")
    (book / "chapters/late.txt").touch()
    (book / "assets/spare.txt").unlink()
    edit(book / "index.qmd", "Old words", "New words")
    edit(book / "chapters/local.py", "first", "second")
    edit(book / "chapters/_part.qmd", "first", "second")
    edit(book / "src/costfn/data/datasets.toml", "Two houses", "Two cottages")
    assert executed(book, "--to", "html") == others
    assert all(words in page(book, "index") for words in ("New words", "Six is 6", "A line"))
    shown = ["there: True", "second module", "second part", "0 listed", "cottages", "second note"]
    for name, words in zip(others, shown, strict=True):
        assert words in page(book, f"chapters/{name}")

    for file, old, new, words in [
        ("src/costfn/data/palette.json", "#fdfcf9", "#fdfcf8", "#fdfcf8"),
        ("_quarto.yml", "fig-width: 7", "fig-width: 4", "4.0x5.0"),
        ("pyproject.toml", '"numpy==', '"numpy>=', "4.0x5.0"),
    ]:
        edit(book / file, old, new)
        assert alone("package")
        assert words in page(book, "chapters/package")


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


def test_the_preview_follows_edits_under_src_and_assets(tmp_path):
    # The cell makes the second edit, so that it falls in the middle of a render.
    cell = """import pathlib
from costbook import word
print(word.WORD)
if word.WORD == 'Midway':
    pathlib.Path(word.__file__).write_text("WORD = 'Afterwards'")"""
    files = {"index.qmd": chapter(cell)}
    book = scratch.tiny_book(tmp_path / "book", files, chapters=["index.qmd"])
    (book / "src/costbook/word.py").write_text("WORD = 'Before'")
    with preview.opened(book, "index.html") as page:
        assert "Before" in page.inner_text("main")
        edit(book / "src/costbook/word.py", "Before", "Midway")
        page.get_by_text("Afterwards").wait_for()
        with (book / "assets/styles/site.css").open("a") as styles:
            styles.write("main { tab-size: 7 }")
        page.wait_for_function("getComputedStyle(document.querySelector('main')).tabSize === '7'")
