"""A teacher's edits, rendered by plain Quarto in a folder with a space and an accent."""

import re
import shutil

import pytest
import yaml
from playwright.sync_api import expect

from support import chromium, measures, scratch, server

PLOT = """
```{ojs}
viewof k = Inputs.range([0, 9], {value: 2, step: 1, label: "k"})
html`<p id="twice">${d3.sum([k, k])}</p>`
Plot.dot([[k, k]]).plot({className: "mine"})
```
"""


@pytest.fixture
def project(tmp_path):
    folder = scratch.copy_project(tmp_path / "mon dépôt")
    settings = yaml.safe_load((folder / "_quarto.yml").read_bytes())
    settings["book"]["chapters"] = ["index.qmd", "chapters/new.qmd"]
    settings["book"]["site-url"] = "https://example.org/book/"
    (folder / "_quarto.yml").write_text(yaml.safe_dump(settings))
    (folder / "index.qmd").write_text("# Start {.unnumbered}\n\nHello.\n")
    shutil.copy(folder / "chapters/_template.qmd", folder / "chapters/new.qmd")
    return folder


def render(project, **settings):
    process = scratch.quarto(project, "render", "--to", "html", **settings)
    return process.communicate()[0], process.returncode


def built(project):
    log, status = render(project)
    assert status == 0, log
    files = [path for path in (project / "_site").rglob("*") if path.is_file()]
    return {path.name: path.read_bytes() for path in files if path.name != "sitemap.xml"}


def test_the_template_works_builds_the_same_twice_and_is_never_stale(project):
    chapter = project / "chapters/new.qmd"
    chapter.write_bytes((chapter.read_text("utf-8") + PLOT).replace("\n", "\r\n").encode())
    first = built(project)
    assert b"costs 12,500" in first["new.html"]
    assert built(project) == first

    data = project / "src/costfn/data/datasets.toml"
    data.write_text(data.read_text("utf-8").replace("[300, 500]", "[300, 600]"), "utf-8")
    assert b"costs 25,000" in built(project)["new.html"]

    with server.serve(project / "_site") as site, chromium.launch() as browser:
        page = browser.new_page()
        page.goto(site + "chapters/new.html")
        measures.wait_until_ready(page)
        expect(page.locator(".readout .cost")).to_have_text("J = 25,000")
        page.get_by_role("slider").last.press("ArrowRight")
        expect(page.locator("#twice")).to_have_text("6")
        expect(page.locator("svg.mine circle")).to_have_count(1)
        page.goto(site + "no/such/page")
        page.get_by_role("link", name="Go to the start").click()
        expect(page).to_have_url(site + "index.html")


QUESTION = "::: {#q-a .question}\nWhy?\n\n%s\n:::\n\n"
ANSWER = "::: answer\nBecause.\n:::"


MISTAKES = {
    "#q-a needs one ::: answer": QUESTION % "",
    "#q-a is used twice": QUESTION % ANSWER * 2,
    "under wrong option B": QUESTION % f"- [x] a\n- [ ] b\n\n{ANSWER}",
    "no attribute called valeu": QUESTION.replace("}", ' valeu="3"}') % ANSWER,
    "blank {bb}": QUESTION.replace("}", ' drill="error"}') % f"({{w}},{{bb}})\n\n{ANSWER}",
    "would accept 0 for 0.004": QUESTION.replace("}", ' value="0.004" places="2"}') % ANSWER,
    "too small to type": QUESTION.replace("}", ' value="5e-17"}') % ANSWER,
    "needs the class .question": QUESTION.replace("question", "qestion") % ANSWER,
    "no attribute called reserve. It takes none": '::: {.live reserve="17 26"}\nA\n:::',
    "a Mermaid": "```{mermaid}\nflowchart LR\n  A --> B\n```",
    "the page would contact example.org": "![](https://example.org/a.png)",
    "line 4: This cell has a syntax error": "```{ojs}\nx = = 1\n```",
    "textbf{this} is LaTeX": "Read \\textbf{this}.",
    "label{a} works only in LaTeX": "\\begin{equation}\\label{a} 1 \\end{equation}",
    "KaTeX": "$\\nonsense$",
}


def test_one_render_names_the_mistake_in_every_chapter(tmp_path):
    files = {f"chapters/c{n}.qmd": f"# New\n\n{text}\n" for n, text in enumerate(MISTAKES.values())}
    home = {"index.qmd": "# Start"}
    book = scratch.tiny_book(tmp_path / "book", home | files, chapters=[*home, *files])
    status, log = scratch.render(book, "--to", "html")
    assert status != 0
    said = dict(re.findall(r"ERROR in (\S+): (.*)", log))
    assert said.keys() == files.keys()
    for name, words in zip(files, MISTAKES, strict=True):
        assert words in said[name]


def test_a_slip_is_named_at_its_chapter_when_the_pdf_is_made_too(project):
    (project / "chapters/new.qmd").write_text("# New\n\n" + QUESTION % "")
    status, log = scratch.render(project)
    assert status != 0
    assert re.findall(r"ERROR in (\S+): #q-a needs one", log) == ["chapters/new.qmd"]


def test_a_missing_tool_is_named(project):
    (project / "chapters/new.qmd").write_text("# New\n")
    tools = project / "only these tools"
    tools.mkdir()
    for name in ("bash", "basename", "dirname", "uname", "env", "which", "python3"):
        (tools / name).symlink_to(shutil.which(name))
    log, status = render(project, PATH=str(tools))
    assert status != 0
    assert "node is needed but is not on PATH" in log
