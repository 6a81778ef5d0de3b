"""The "Your data" dialog on its own, added to a built page."""

import pytest
from playwright.sync_api import expect
from pytest import approx

from costfn import best_fit
from support import measures
from support.own_data import FITS, FOLDER, bundled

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

    def choose(self, axis, column):
        self.node.get_by_role("combobox", name=axis, exact=True).select_option(label=column)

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
    own.choose("x", "hours")
    gaps = own.node.get_by_role("listitem")
    expect(gaps).to_have_text(["Line 5 has no hours.", "Line 7 has “abs” for mark."])
    own.press("Plot it")
    expect(own.node.get_by_label("On line 4, 1,234 means")).to_be_focused()
    own.page.keyboard.press("ArrowDown")
    own.press("Plot it")
    expect(own.node.get_by_label("Leave out these 2 rows")).to_be_focused()
    own.page.keyboard.press("Space")
    expect(own.status).to_contain_text("2 rows to plot, and 2 rows left out.")
    assert own.plot()["points"] == [[2, 1234], [9, 66]]

    own.ask()
    own.choose("x", "age")
    expect(own.node.get_by_label("Leave out this row")).not_to_be_checked()


def test_keys_alone_and_labels(dialog):
    own = dialog()
    own.page.keyboard.type("2019,2020\n1,2\n3,4")
    expect(own.status).to_have_text("3 rows to plot.")
    for key in ["Tab"] * 5 + ["Enter"]:
        own.page.keyboard.press(key)
    points = [[2019, 2020], [1, 2], [3, 4]]
    assert own.answer() == {"title": "Your data", "points": points, "xLabel": "x", "yLabel": "y"}

    own.ask()
    own.node.get_by_label("The first row holds").check()
    own.choose("x", "2020")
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
    expect(own.status).to_contain_text("Line 2 has 2e12. Values must be within ±1,000,000,000,000")
    for content, words in [
        (b"1,2\n" * 2001, "2,001 rows. The limit is 2,000."),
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
    own.box.fill("1,2\n" * 3)
    expect(own.status).to_have_text("3 rows to plot.")
    own.open("most.csv", b"1,1e12\n" * 2000)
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
