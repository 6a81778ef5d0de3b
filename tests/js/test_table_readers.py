"""One table of files as people save them, which the teacher's and the learner's readers share."""

import io
import zipfile

import pytest
from pytest import approx

from costfn import best_fit, compute_cost
from costfn._table import read_columns
from support.own_data import FITS, FOLDER, in_browser
from support.saved_tables import MARKS, PUPILS, SAVED

CLEAN = "Größe,Preis\n1.5,1200\n-2,950.25\n3,40\n"
POINTS = [[1.5, 1200], [-2, 950.25], [3, 40]]
TABS = CLEAN.replace(",", "\t")
GERMAN = CLEAN.replace(",", ";").replace(".", ",")

SAME = {
    "clean": CLEAN,
    "tabs": TABS,
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": GERMAN,
    "decimal commas and tabs": TABS.replace(".", ","),
    "quoted decimal commas": 'Größe,Preis\n"1,5",1200\n-2,"950,25"\n3,40',
    "BOM": CLEAN.encode("utf-8-sig"),
    "Windows text": GERMAN.replace("\n", "\r\n").encode("cp1252"),
    "Unicode text": TABS.replace("\n", "\r\n").encode("utf-16"),
    "old Mac lines": CLEAN.replace("\n", "\r"),
    "title": "Flats, sold in 2024\n\n" + CLEAN,
    "padded title": "Flats;\nYear 2024;\n;\n" + GERMAN,
    "separator hint": "sep=;\n" + GERMAN,
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n,\n"),
    "header case and spaces": CLEAN.replace("Größe,Preis", " GRÖSSE , preis\u00a0"),
    "text columns": 'Ort,Größe,Note,Preis\nSüd,1.5,"a, b",1200\nOst,-2,"c\nd",950.25\n,3,,40',
    "row numbers": ",Größe,Preis\n0,1.5,1200\n1,-2,950.25\n2,3,40",
    "trailing delimiters": CLEAN.replace("\n", ",\n"),
    "thousands, settled": TABS.replace("1200", "1,200"),
    "German thousands, settled": GERMAN.replace("1200", "1.200"),
    "spaced thousands": GERMAN.replace("1200", "1\u202f200"),
    "spaces": CLEAN.replace(",", "   "),
    "NumPy's header": "# " + CLEAN.replace(",", " "),
    "signs": "Größe\tPreis\n+1.5\t$1,200.00\n−2\t950.25 €\n3%\t4e1",
}


def workbook():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(zipfile.ZipInfo("xl/workbook.xml"), "<workbook/>")
    return content.getvalue()


# Each with the words that both readers use for its cause.
REPORTED = {
    "empty cell": (CLEAN.replace("950.25", ""), "line 3 has no Preis"),
    "short row": (CLEAN + "7\n", "line 5 has no Preis"),
    "gap in the first row": (CLEAN.replace("1.5", ""), "line 2 has no Größe"),
    "first row all missing": (CLEAN.replace("1.5,1200", "NA,NA"), "line 2 has no Größe"),
    "typo": (CLEAN.replace("40", "4O"), "line 4 has “4O” for Preis"),
    "infinity": (CLEAN.replace("40", "inf"), "line 4 has “inf” for Preis"),
    "gap after a two-line cell": (SAME["text columns"] + "\n\nX,4,,", "line 7 has no Preis"),
    "bare thousands": (CLEAN.replace("1200", "1,200"), "line 2 has more cells than the header"),
    "total": (SAME["text columns"] + "\nTotal,2.5,,2190.25", "line 6 looks like a summary"),
    "open quote": (CLEAN.replace("40", '"40') + "5,6\n", "line 4 has a quotation mark"),
    "1,234": ("Größe\tPreis\n1\t999\n2\t1,234", "line 3 has 1,234"),
    "1.234": ("Größe;Preis\n1;999\n2;1.234", "line 3 has 1.234"),
    "quoted 1,234": ('Größe,Preis\n1,999\n2,"1,234"', "line 3 has 1,234"),
    "both marks": ("Größe;Preis\n1;1.5\n2;2,5\n3;1,234", "line 4 has 1,234"),
    "workbook": (workbook(), "as CSV"),
    "empty": ("", "two columns"),
    "three decimals": ("Größe,Preis\n1.234,5.678", "line 2 has 1.234"),
    "numbers above the header": ("Year,2024\n" + CLEAN, "line 1 is above the header"),
    "gap between spaces": (CLEAN.replace(",", " ") + "7", "line 5 has fewer cells"),
    "unnamed mean": (CLEAN + "0.83,730.08", "line 5 looks like a summary"),
}


CHANCE = (PUPILS + "Ed,3.375,59.25\nFay,6,80\n").encode()
# The browser needs no names to be given, so for these files its questions differ from Python's.
BROWSER_CAUSES = {
    "space-decimal-comma.csv": "decimal commas",
    "Excel, merged headings": "line 2 has “hours”",
}
PYTHON_CAUSES = {"np-savetxt.csv": "under a header"}


def points_in(content, *names, **answers):
    x, y = read_columns(content, *names, **answers)
    return [list(pair) for pair in zip(x.values, y.values, strict=True)]


def saved(content):
    return content if isinstance(content, bytes) else content.encode()


@pytest.fixture(scope="module")
def browser_read():
    files = {name: (FOLDER / name).read_bytes() for name in FITS}
    files |= SAME | {name: content for name, (content, _) in REPORTED.items()}
    cases = {name: {"bytes": list(saved(content))} for name, content in files.items()}
    for name, table in SAVED.items():
        cases[name] = {"bytes": list(table.content)}
        cases[name, "answered"] = cases[name] | {"decimal": table.decimal}
    cases["kept"] = {"bytes": list(CHANCE), "keep": [6]}
    return dict(zip(cases, in_browser("read", list(cases.values())), strict=True))


@pytest.mark.parametrize("name", SAME)
def test_a_variant_gives_the_clean_points(name, browser_read):
    x, y = read_columns(saved(SAME[name]), "Größe", "Preis")
    assert [list(pair) for pair in zip(x.values, y.values, strict=True)] == POINTS
    reading = browser_read[name]
    assert (reading["points"], reading["questions"]) == (POINTS, [])
    assert [x.label.casefold(), y.label.casefold()] == ["grösse", "preis"]
    # The browser has no name to compare with, so the dialog points out the unread letters.
    size = "gr\ufffd\ufffde" if name == "Windows text" else "grösse"
    assert [label.casefold() for label in reading["labels"]] == [size, "preis"]


@pytest.mark.parametrize("name", REPORTED)
def test_a_fault_is_named(name, browser_read):
    content, words = REPORTED[name]
    with pytest.raises(ValueError, match=words):
        read_columns(saved(content), "Größe", "Preis")
    [cause] = browser_read[name]["questions"]
    assert words in cause.replace("Line", "line")


@pytest.mark.parametrize("name", FITS)
def test_the_study_files_give_their_fit(name, browser_read):
    columns = read_columns((FOLDER / name).read_bytes(), "Stunden", "Punkte")
    for x, y in [c.values for c in columns], zip(*browser_read[name]["points"], strict=True):
        line = best_fit(x, y)
        assert (*line, compute_cost(x, y, *line)) == approx(FITS[name], abs=5e-7)


@pytest.mark.parametrize("name", SAVED)
def test_python_gives_the_true_points_or_asks(name):
    table = SAVED[name]
    if cause := PYTHON_CAUSES.get(name, table.cause):
        with pytest.raises(ValueError, match=cause) as question:
            read_columns(table.content, *table.names)
        if table.leave_out:
            assert f"leave_out = {list(table.leave_out)}" in str(question.value)
    if table.points and name not in PYTHON_CAUSES:
        answers = {"decimal": table.decimal, "leave_out": table.leave_out}
        assert points_in(table.content, *table.names, **answers) == table.points


@pytest.mark.parametrize("name", SAVED)
def test_the_browser_gives_the_true_points_or_asks(name, browser_read):
    table, asked = SAVED[name], "; ".join(browser_read[name]["questions"])
    cause = BROWSER_CAUSES.get(name, table.cause)
    assert cause in asked if cause else not asked
    if cause != "decimal commas":
        assert browser_read[name, "answered"].get("points", []) == table.points


def test_keeping_a_row_clears_those_after_it(browser_read):
    everyone = [*MARKS, [3.375, 59.25], [6, 80]]
    with pytest.raises(ValueError, match=r"line 7 follows .* keep = \[6\]"):
        read_columns(CHANCE, "hours", "mark")
    assert points_in(CHANCE, "hours", "mark", keep=[6]) == everyone
    assert (browser_read["kept"]["points"], browser_read["kept"]["questions"]) == (everyone, [])


def test_leave_out_always_leaves_a_line_out():
    assert points_in(PUPILS.encode(), "hours", "mark", leave_out=[2], keep=[2]) == MARKS[1:]
