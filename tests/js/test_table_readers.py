"""One table of files as people save them, which the teacher's and the learner's readers share."""

import io
import zipfile

import pytest
from pytest import approx

from costfn import best_fit, compute_cost
from costfn._table import read_columns
from support.own_data import FITS, FOLDER, in_browser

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
    "padded title": "Flats;\nYear;2024\n;\n" + GERMAN,
    "separator hint": "sep=;\n" + GERMAN,
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n,\n"),
    "header case and spaces": CLEAN.replace("Größe,Preis", " GRÖSSE , preis\u00a0"),
    "text columns": 'Ort,Größe,Note,Preis\nSüd,1.5,"a, b",1200\nOst,-2,"c\nd",950.25\n,3,,40',
    "row numbers": ",Größe,Preis\n0,1.5,1200\n1,-2,950.25\n2,3,40",
    "trailing delimiters": CLEAN.replace("\n", ",\n"),
    "thousands, settled": TABS.replace("1200", "1,200"),
    "German thousands, settled": GERMAN.replace("1200", "1.200"),
    "spaced thousands": GERMAN.replace("1200", "1\u202f200"),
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
    "total": (SAME["text columns"] + "\nTotal,2.5,,2190.25", "line 6 looks like a total"),
    "open quote": (CLEAN.replace("40", '"40') + "5,6\n", "line 4 has a quotation mark"),
    "1,234": ("Größe\tPreis\n1\t999\n2\t1,234", "line 3 has 1,234"),
    "1.234": ("Größe;Preis\n1;999\n2;1.234", "line 3 has 1.234"),
    "quoted 1,234": ('Größe,Preis\n1,999\n2,"1,234"', "line 3 has 1,234"),
    "both marks": ("Größe;Preis\n1;1.5\n2;2,5\n3;1,234", "line 4 has 1,234"),
    "workbook": (workbook(), "as CSV"),
    "empty": ("", "semicolon"),
    "spaces for commas": (CLEAN.replace(",", " "), "semicolon"),
}


def saved(content):
    return content if isinstance(content, bytes) else content.encode()


@pytest.fixture(scope="module")
def browser_read():
    files = {name: (FOLDER / name).read_bytes() for name in FITS}
    files |= SAME | {name: content for name, (content, _) in REPORTED.items()}
    readings = in_browser("read", [list(saved(content)) for content in files.values()])
    return dict(zip(files, readings, strict=True))


@pytest.mark.parametrize("name", SAME)
def test_a_variant_gives_the_clean_points(name, browser_read):
    x, y = read_columns(saved(SAME[name]), "Größe", "Preis")
    assert [list(pair) for pair in zip(x.values, y.values, strict=True)] == POINTS
    reading = browser_read[name]
    assert (reading["points"], reading["unusable"]) == (POINTS, [])
    assert [x.label.casefold(), y.label.casefold()] == ["grösse", "preis"]
    # The browser has no name to compare with, so the dialog points out the unread letters.
    size = "gr\ufffd\ufffde" if name == "Windows text" else "grösse"
    assert [label.casefold() for label in reading["labels"]] == [size, "preis"]


@pytest.mark.parametrize("name", REPORTED)
def test_a_fault_is_named(name, browser_read):
    content, words = REPORTED[name]
    with pytest.raises(ValueError, match=words):
        read_columns(saved(content), "Größe", "Preis")
    reading = browser_read[name]
    said = [f"line {row['line']} {row['reason']}" for row in reading.get("unusable", [])]
    if doubt := reading.get("doubt"):
        assert reading["points"] == []
        said.append(f"line {doubt['line']} has {doubt['cell']}")
    [cause] = said or [reading["refusal"].replace("Line", "line")]
    assert words in cause


@pytest.mark.parametrize("name", FITS)
def test_the_study_files_give_their_fit(name, browser_read):
    columns = read_columns((FOLDER / name).read_bytes(), "Stunden", "Punkte")
    for x, y in [c.values for c in columns], zip(*browser_read[name]["points"], strict=True):
        line = best_fit(x, y)
        assert (*line, compute_cost(x, y, *line)) == approx(FITS[name], abs=5e-7)


def test_three_decimals_between_commas_are_decimals():
    content = b"x,y\n1.234,5.678\n"
    assert [column.values for column in read_columns(content, "x", "y")] == [[1.234], [5.678]]
    assert in_browser("read", [list(content)])[0]["points"] == [[1.234, 5.678]]
