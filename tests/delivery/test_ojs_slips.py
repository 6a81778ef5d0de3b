"""What stops the build, on the markup that Quarto writes for a cell, without running Quarto."""

import base64
import json

import pytest
from bs4 import BeautifulSoup

from costbook.pipeline import tools
from costbook.pipeline.faults import PageFault
from costbook.pipeline.page import hosts, ojs, ojs_slips

REFUSED = {
    'book.explorer("six_housez")': 'no data set called "six_housez". Choose from',
    "book.costCurve(`two`)": 'no data set called "two"',
    'book.explorer("six_houses", {views: ["line", "mpa"]})': '"mpa". Choose from line, map',
    'book.explorer("six_houses", {"tools": ["bets"]})': '"bets". Choose from walk',
    'book.explorer("six_houses", {errors: "square"})': '"square". Choose from dashes',
    'viewof v = book.parameterSlider("six_houses", "W")': '"W". Choose from w, b',
    'book.explore("six_houses")': 'book has nothing called "explore". Choose from',
    "book.run()": 'nothing called "run"',
    'lodash = require("lodash")': "require loads code from another host. Save",
    'import {chart} from "@d3/bar-chart"': '"@d3/bar-chart" from another host. Save',
    'import {a} from "https://example.org/a.js"': "from another host. Save",
    'import("lodash")': '"lodash" from another host',
    'import {a} from "./far.js"': './far.js imports "https://example.org/a.js"',
    'import {b} from "./near.js"': 'doesn\'t export "b". It exports a.',
    'import {a} from "./cells.ojs"': "use an include",
    'import {a} from "./absent.js"': "./absent.js is not in the site",
    'FileAttachment("absent.csv").csv()': "absent.csv is not in the site",
    'FileAttachment("/absent.csv").text()': "There is no file /absent.csv",
    'FileAttachment("near.js").xlsx()': ".xlsx() needs a library from another host",
    "FileAttachment(String(1))": "requires a single literal string",
    "aq.table({})": '"aq" is not defined. Define it',
    "viewof absent": '"viewof absent" is not defined',
}
INLINE = {
    "htl.html`<span>${absent}</span>`": '"absent" is not defined',
    'htl.html`<span>${all.join(” and ")}</span>`': "Markdown has changed its quotes",
}
ACCEPTED = [
    'book.slider("any label", {min: 0, max: 1, step: 1, value: 0})',
    'name = "six_houses"\nbook.explorer(name, {views: [name]})',
    '[{title: 1}].map(book => book.title("x"))',
    'import {a as b} from "/chapters/near.js"\nb',
    "width = 3\nwidth",
]


def markup(source, body='<div id="ojs-cell-1"></div>'):
    cells = {"contents": [{"cellName": "ojs-cell-1", "source": source}]}
    encoded = base64.b64encode(json.dumps(cells).encode()).decode()
    return BeautifulSoup(
        f'<script src="quarto-ojs-runtime.js"></script><link href="quarto-ojs.css">{body}'
        f'<script type="ojs-module-contents">{encoded}'
        '</script><script type="module">interpretFromScriptTags()</script>',
        "html.parser",
    )


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    root = tmp_path_factory.mktemp("slips")
    for folder in ("chapters", "_site/chapters"):
        (root / folder).mkdir(parents=True)
    prose = 'See `{ojs} absent` and ${all.join(" and ")}.'
    (root / "chapters/a.qmd").write_text(f"# A\n\n{prose}\n" + "\n{{< include _b.qmd >}}\n")
    (root / "chapters/_b.qmd").write_text("\n".join(REFUSED))
    (root / "_site/chapters/near.js").write_text("export const a = 1")
    (root / "_site/chapters/far.js").write_text('export {a} from "https://example.org/a.js"')
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ojs_slips, "ROOT", root)
        for module in (ojs, ojs_slips):
            patch.setattr(module, "SITE", root / "_site")
        yield root / "_site/chapters/a.html"


def compiled(soups, page):
    requests = [("a", {"formulas": [], "pictures": [], "ojs": ojs.find(s, page)}) for s in soups]
    return [reply["ojs"] for reply in tools.node("transform", {"pages": requests})]


@pytest.fixture(scope="module")
def replies(page):
    sources = [*REFUSED, *ACCEPTED, *INLINE]
    return dict(zip(sources, compiled(map(markup, sources), page), strict=True))


@pytest.mark.parametrize(("line", "source"), list(enumerate(REFUSED, 1)))
def test_a_slip_is_named_at_its_line_in_an_included_file(page, replies, line, source):
    with pytest.raises(PageFault, match=rf"chapters/_b\.qmd, line {line}: ") as stop:
        ojs.replace(markup(source), page, replies[source])
    assert REFUSED[source] in str(stop.value)


@pytest.mark.parametrize("source", ACCEPTED)
def test_sound_code_is_accepted_and_loads_no_library(replies, source):
    assert replies[source].get("libraries") == ["inspector"], replies[source]


def test_a_page_is_sent_the_figures_that_it_names_or_all_if_it_hands_book_on(page):
    sources = ['book.descent("six_houses")', "[book].map(String)"]
    named, handed_on = compiled(map(markup, sources), page)
    assert set(named["calls"]) == {"run", "descent"}
    assert set(handed_on["calls"]) > {"run", "descent", "explorer"}


@pytest.mark.parametrize("source", INLINE)
def test_a_slip_in_an_inline_expression_is_named_at_its_line(page, replies, source):
    with pytest.raises(PageFault, match=rf"chapters/a\.qmd, line 3: .*{INLINE[source]}"):
        ojs.replace(markup(source), page, replies[source])


@pytest.mark.parametrize(
    ("soup", "words"),
    [
        (markup("1", '<div class="question"><div id="ojs-cell-1"></div></div>'), "Review shows"),
        (markup("1", '<span class="math">{w}/</span>{b}'), "read as a formula"),
        (BeautifulSoup("<p><code>{ojs} absent</code></p>", "html.parser"), "line 3: An inline"),
    ],
    ids=["in a question", "two expressions", "no cell"],
)
def test_ojs_that_would_leave_a_hole_is_refused(page, soup, words):
    with pytest.raises(PageFault, match=words):
        ojs.find(soup, page)


def test_another_host_is_refused_in_code_but_not_in_data_from_python(page):
    data = json.dumps({"contents": [{"name": "link", "value": "https://example.org/a"}]})
    soups = [
        markup("link", f'<script type="ojs-define">{data}</script>'),
        markup('FileAttachment("https://example.org/a.csv").csv()'),
    ]
    for soup, reply in zip(soups, compiled(soups, page), strict=True):
        ojs.replace(soup, page, reply)
    hosts.refuse_other_hosts(soups[0], page)
    with pytest.raises(PageFault, match=r"would contact example\.org"):
        hosts.refuse_other_hosts(soups[1], page)
