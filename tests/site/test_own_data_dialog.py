"""The "Your data" dialog on its own, added to a built page."""

import pytest
from playwright.sync_api import expect
from pytest import approx

from costfn import best_fit
from support import measures
from support.own_data import FITS, FOLDER, bundled
from support.saved_tables import MARKS, PUPILS, SAVED

MESSY = (
    "Survey\n\nname\tage\thours\tmark\nA\t17\t2\t1,234\nB\t18\t\t50\nC\t16\t9\t66\nD\t17\t4\tabs"
)


@pytest.fixture(scope="module")
def script():
    return bundled("assets/js/figures/own-data/dialog.js")


class Dialog:
    def __init__(self, page):
        self.page, self.node = page, page.get_by_role("dialog", name="Your data")
        self.box, self.status = self.node.get_by_role("textbox"), self.node.get_by_role("status")
        self.ask()

    def ask(self):
        self.page.evaluate("() => { window.answer = ownData.askForData(); }")

    def press(self, name):
        self.node.get_by_role("button", name=name).click()

    def choose(self, menu, option):
        self.node.get_by_role("combobox", name=menu).select_option(label=option)

    def line(self, number):
        return self.node.get_by_role("checkbox", name=f"Use line {number}", exact=True)

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.box.press("ControlOrMeta+v")

    def open(self, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open a CSV file")
        chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})

    def answer(self):
        expect(self.node).to_be_hidden()
        return self.page.evaluate("answer")

    def plot(self):
        self.press("Plot it")
        return self.answer()


@pytest.fixture
def dialog(visit, script):
    def opened(**options):
        page = visit("chapters/playground.html", **options)
        page.add_script_tag(content=script)
        return Dialog(page)

    return opened


def test_saved_files_give_their_fit_and_nothing_is_sent(dialog):
    own, requests = dialog(), []
    own.page.on("request", lambda request: requests.append(request.url))
    for name, fit in FITS.items():
        own.box.fill("")
        expect(own.status).to_be_empty()
        own.open(name, (FOLDER / name).read_bytes())
        expect(own.status).to_contain_text("rows to plot")
        expect(own.node.get_by_text("couldn’t be read")).to_be_visible(visible="ansi" in name)
        data = own.plot()
        assert (data["title"], data["xLabel"], data["yLabel"]) == (name[:-4], "Stunden", "Punkte")
        assert best_fit(*zip(*data["points"], strict=True)) == approx(fit[:2], abs=5e-7)
        own.ask()
    assert set(requests) <= {own.page.locator("[rel=next]").evaluate("link => link.href")}


def test_doubts_and_gaps_wait_for_the_reader(dialog):
    own = dialog()
    own.box.fill(MESSY)
    own.choose("x, across", "hours")
    gaps = own.node.get_by_role("listitem")
    expect(gaps).to_have_text(["Line 5 has no hours.", "Line 7 has “abs” for mark."])
    own.press("Plot it")
    expect(own.node.get_by_label("On line 4, 1,234 means")).to_be_focused()
    own.page.keyboard.press("ArrowDown")
    own.press("Plot it")
    expect(own.node.get_by_role("button", name="Leave them out")).to_be_focused()
    own.page.keyboard.press("Space")
    expect(own.status).to_contain_text("2 rows to plot, and 2 rows left out.")
    expect(own.node.get_by_role("button", name="Plot it")).to_be_focused()
    assert own.plot()["points"] == [[2, 1234], [9, 66]]

    own.ask()
    own.choose("x, across", "age")
    expect(own.status).to_have_text("3 rows to plot, and 1 row left out.")


def test_every_row_is_shown_and_can_be_kept_or_left_out(dialog):
    own = dialog()
    own.box.fill(f"Class 9\n{PUPILS}Summe,13.5,237\nAnzahl,4,4")
    expect(own.node.locator("td:last-child")).to_have_text(
        [
            *("Not used: Class 9", "Header", "Ann", "Bo", "Cy", "Di"),
            "Summe looks like a summary of the rows above",
            "Anzahl follows the summary on line 7",
        ]
    )
    dots = [own.node.locator(f"path.{it}").get_attribute("d") for it in ("used", "doubted")]
    assert [path.count("M") for path in dots] == [4, 2]
    own.press("Plot it")
    own.press("Leave them out")
    own.line(3).uncheck()
    assert own.plot()["points"] == MARKS[1:]

    own.ask()
    own.line(8).check()
    own.box.press("ControlOrMeta+Home")
    own.box.press("Enter")
    assert own.plot()["points"] == [*MARKS[1:], [4, 4]]

    own.ask()
    own.box.fill("a,b\n1,1\n2,2\n3,3\n6,6\n7,7")
    own.press("Keep them")
    expect(own.status).to_have_text("5 rows to plot.")


def test_a_new_paste_replaces_the_last_and_a_short_one_corrects_it(dialog):
    own = dialog(permissions=["clipboard-read", "clipboard-write"])
    own.paste(PUPILS)
    own.line(2).uncheck()
    own.paste(PUPILS.removesuffix("72\n"))
    own.paste("99\n")
    assert own.plot()["points"] == [*MARKS[:3], [5.5, 99]]
    own.ask()
    own.box.focus()
    own.page.keyboard.insert_text("1\t2\n3\t5")
    assert own.plot()["points"] == [[1, 2], [3, 5]]


def test_the_reader_settles_the_delimiter(dialog):
    own, table = dialog(), SAVED["space-decimal-comma.csv"]
    own.open("marks.csv", table.content)
    expect(own.status).to_contain_text("could be decimal commas")
    own.press("Plot it")
    expect(own.node.get_by_role("combobox", name="Between columns")).to_be_focused()
    own.choose("Between columns", "Spaces")
    assert own.plot()["points"] == table.points


def test_a_long_table_is_one_stop_for_tab(dialog):
    own = dialog(permissions=["clipboard-read", "clipboard-write"])
    own.paste("".join(f"{row}\t{row % 7}\n" for row in range(10, 2010)))
    expect(own.status).to_have_text("2,000 rows to plot.")
    own.node.locator("select").last.focus()
    for key in ["Tab", "End", "ArrowUp", "Space", "Tab", "Tab", "Enter"]:
        own.page.keyboard.press(key)
    assert [x for x, _ in own.answer()["points"]] == [*range(10, 2008), 2009]


def test_keys_alone_and_labels(dialog):
    own = dialog()
    own.page.keyboard.type("2019,2020\n1,2\n3,4")
    expect(own.node.get_by_role("listitem")).to_contain_text("Line 1 could be a header")
    for key in ["Tab", "Tab", "Enter", "Enter"]:
        own.page.keyboard.press(key)
    points = [[2019, 2020], [1, 2], [3, 4]]
    assert own.answer() == {"title": "Your data", "points": points, "xLabel": "x", "yLabel": "y"}

    own.ask()
    own.choose("Header", "Line 1")
    own.choose("x, across", "2020")
    data = own.plot()
    assert (data["xLabel"], data["yLabel"], data["points"]) == ("2020", "2019", [[2, 1], [4, 3]])

    own.ask()
    own.box.fill(f"<b>x</b>,{'y' * 99}\n1,2")
    data = own.plot()
    assert (data["xLabel"], data["yLabel"]) == ("<b>x</b>", "y" * 39 + "…")


def test_refusals_and_cancel_lose_nothing(dialog):
    own = dialog()
    own.press("Plot it")
    expect(own.status).to_have_text("Paste some data, or open a file.")
    own.box.fill("1,2\n3,2e12")
    expect(own.node.get_by_role("listitem")).to_contain_text("2e12, which is beyond ±1,000,000,")
    for content, words in [
        (b"1" * 1_000_001, "limit of 1 MB"),
        (b"PK\3\4\0\0", "Save a workbook as CSV"),
    ]:
        own.open("data.csv", content)
        expect(own.status).to_contain_text(words)
    for leave in (lambda: own.press("Cancel"), lambda: own.page.keyboard.press("Escape")):
        leave()
        assert own.answer() is None
        own.ask()
        expect(own.box).to_have_value("1,2\n3,2e12")
    own.open("more.csv", b"1,2\n" * 2001)
    expect(own.status).to_have_text("This has 2,001 rows. The limit is 2,000.")
    own.box.fill("1,2\n" * 3)
    expect(own.status).to_have_text("3 rows to plot.")
    own.open("most.csv", b"1,1e12\n" * 1999 + b"2,0")
    expect(own.status).to_have_text("2,000 rows to plot.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(("width", "height"), [(390, 664), (1366, 650)])
def test_it_fits_and_passes_axe(dialog, scheme, width, height):
    own = dialog(color_scheme=scheme, viewport={"width": width, "height": height})
    own.box.fill(MESSY)
    own.press("Plot it")
    assert measures.axe_violations(own.page) == []
    for part in own.node, own.status, own.node.get_by_role("button", name="Plot it"):
        expect(part).to_be_in_viewport(ratio=1)
