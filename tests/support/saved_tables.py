"""Model-written tables of made-up data, as spreadsheets and other programs save them.

Each has its true points. Where the readers should ask first, it has the words that name the cause,
and the reader's answer.
"""

from typing import NamedTuple

from costbook.pipeline.paths import ROOT

MARKS = [[1.5, 41], [2.5, 58], [4, 66], [5.5, 72]]
HOUSES = [[850, 120000], [1200, 235000], [2100, 310500]]


class Saved(NamedTuple):
    content: bytes
    points: list
    cause: str = ""
    leave_out: tuple = ()
    decimal: str | None = None
    names: tuple = ("hours", "mark")


def _text(text, *details, encoding="utf-8", **more):
    return Saved(text.encode(encoding), *details, **more)


def _windows(text, *details, **more):
    return _text(text.replace("\n", "\r\n"), *details, **more)


def _file(name, *details, **more):
    return {name: Saved((ROOT / "tests/fixtures/tables" / name).read_bytes(), *details, **more)}


def _pasted(name, number, *details, **more):
    """A long paste, whose true points are its full rows."""
    lines = (ROOT / "tests/fixtures/tables" / name).read_text("utf-8").splitlines()[1:]
    points = [list(map(number, line.split())) for line in lines if len(line.split()) == 2]
    return _file(name, points, *details, **more)


SALES = {"names": ("size", "price")}
PUPILS = "name,hours,mark\nAnn,1.5,41\nBo,2.5,58\nCy,4,66\nDi,5.5,72\n"
EUROPEAN = PUPILS.replace(",", ";").replace(".", ",")

SAVED = {
    **_file(
        "brackets-first-rows.csv",
        [[-2.5, -120], [-1, -40], [0.5, 30], [1.5, 80], [3, 150]],
        names=("change", "profit"),
    ),
    **_file("mean-then-sd.csv", MARKS, "line 7 is labelled like a summary", (6, 7)),
    **_file("np-savetxt.csv", MARKS),
    **_file("one-column-decimal-comma.csv", [], "two columns"),
    **_file("pandas-index-dropna.csv", MARKS),
    **_file("paste-minimal.txt", [[1200, 250], [2100, 410]], "line 3 has no", (3,), ".", **SALES),
    **_pasted(
        "paste30-de-gap2.txt",
        lambda cell: float(cell.replace(",", ".")),
        "line 22 has no Punkte",
        (22,),
        names=("Stunden", "Punkte"),
    ),
    **_pasted(
        "paste30-us-both-gap.txt",
        lambda cell: int(cell.replace(",", "")),
        "line 22 has no price",
        (22,),
        ".",
        **SALES,
    ),
    **_file(
        "sheets-de-thousands-euro.csv",
        [[50, 120000], [70, 235000], [90, 310500]],
        "line 2 has 120.000 €",
        decimal=",",
    ),
    **_file("space-decimal-comma.csv", [[1.5, 410.5], [2.5, 580.5], [4.1, 660.2]]),
    **_file("total-de.csv", MARKS, "line 6 looks like a summary", (6,)),
    **_file("total-then-source.csv", MARKS, "line 6 looks like a summary", (6, 7)),
    **_file("units-row.csv", MARKS, "line 2 has “h” for hours", (2,)),
    "lakhs": _text(
        "size\tprice\n850\t45,00,000\n1200\t₹1,20,50,000\n",
        [[850, 4500000], [1200, 12050000]],
        **SALES,
    ),
    "total, then count": _text(
        PUPILS + "Total,13.5,237\nCount,4,4\n", MARKS, "line 7 is labelled like", (6, 7)
    ),
    "first pupil absent": _text(
        PUPILS.replace("Ann", "Al,absent,absent\nAnn"), MARKS, "line 2 has “absent”", (2,)
    ),
    "Excel, accounting format": _windows(
        'size,price\n850," $120,000.00 "\n"1,200"," $235,000.00 "\n"2,100"," $(310,500.00)"\n',
        [*HOUSES[:2], [2100, -310500]],
        encoding="utf-8-sig",
        **SALES,
    ),
    "Excel, AutoSum with no label": _windows(
        "hours,mark\n1.5,41\n2.5,58\n4,66\n5.5,72\n13.5,237\n", MARKS, "line 6 looks like", (6,)
    ),
    "Excel, a table's total row": _windows(PUPILS + "Total,,237\n", MARKS, "line 6", (6,)),
    "Excel, German subtotals": _windows(
        "Klasse;hours;mark\nA;1,5;41\nA;2,5;58\nA Ergebnis;4;99\nB;4;66\nB;5,5;72\n"
        "B Ergebnis;9,5;138\nGesamtergebnis;13,5;237\n",
        MARKS,
        "line 4 looks like",
        (4, 7, 8),
        encoding="cp1252",
    ),
    "Excel, pivot table": _windows(
        "\tValues\t\nRow Labels\thours\tmark\nAnn\t1.5\t41\nBo\t2.5\t58\nCy\t4\t66\nDi\t5.5\t72\n"
        "(blank)\t\t\nGrand Total\t13.5\t237\n",
        MARKS,
        "line 8 looks like",
        (7, 8),
    ),
    "Excel, merged headings": _windows(",Homework,Exam\n" + PUPILS, MARKS),
    "Excel, error cells": _windows(
        PUPILS + "Ed,3,#DIV/0!\nFay,#N/A,50\n", MARKS, "line 6 has “#DIV/0!”", (6, 7)
    ),
    "Excel, French mean rounded": _windows(
        EUROPEAN + ";;\nMoyenne;3,4;59\nÉcart type;1,8;13\n",
        MARKS,
        "line 8 follows the summary on line 7",
        (7, 8),
        encoding="cp1252",
    ),
    "Excel, Swiss thousands": _windows(
        "size;price\n850;120’000\n1’200;235’000\n2’100;310’500\n", HOUSES, **SALES
    ),
    "Excel, Unicode text with quoted thousands": _windows(
        'size\tprice\n850\t"120,000"\n"1,200"\t"235,000"\n"2,100"\t"310,500"\n',
        HOUSES,
        "line 2 has 120,000",
        decimal=".",
        encoding="utf-16",
        **SALES,
    ),
    "Excel, range that starts at C3": _windows(
        ",,,,\n,,,,\n,,hours,mark,\n,,1.5,41,\n,,2.5,58,\n,,4,66,\n,,5.5,72,\n,,,,\n", MARKS
    ),
    "Excel, statistics beside the data": _windows(
        "hours,mark,,,\n1.5,41,,slope,7.16\n2.5,58,,intercept,35.1\n4,66,,,\n5.5,72,,,\n", MARKS
    ),
    "Excel, lowest and highest before the mean": _windows(
        EUROPEAN + "Minimo;1,5;41\nMassimo;5,5;72\nMedia;3,375;59,25\n",
        MARKS,
        "line 6 looks like",
        (6, 7, 8),
    ),
    "Sheets, form responses": _windows(
        "Timestamp,hours,mark\n03/02/2025 09:15:02,1.5,41\n03/02/2025 09:16:40,2.5,58\n"
        "03/02/2025 09:20:11,4,66\n03/02/2025 10:01:59,5.5,72",
        MARKS,
    ),
    "Sheets, Brazilian prices": _windows(
        'size,price\n850,"R$ 120.000,00"\n1200,"R$ 235.000,00"\n2100,"R$ 310.500,00"',
        HOUSES,
        **SALES,
    ),
    "Numbers, with the table's name": _windows("Table 1\n" + EUROPEAN + ";;\n;;\n", MARKS),
    "Calc, wrapped headings": _text(
        '"hours\n(a week)","mark\n(%)"\n1.5,41%\n2.5,58%\n4,66%\n5.5,72%\n',
        MARKS,
        names=("hours (a week)", "mark (%)"),
    ),
    "gradebook, with points possible": _text(
        PUPILS.replace("Ann", "    Points Possible,10,100\nAnn"), MARKS, "line 2", (2,)
    ),
    "statistics office, whole country first": _windows(
        "Tabelle 12;;\nStand: 2024;;\nLand;size;price\nInsgesamt;4150;665500\nNord;850;120000\n"
        "Mitte;1200;235000\nSüd;2100;310500\n__________\n",
        HOUSES,
        "line 4 looks like",
        (4, 8),
        **SALES,
    ),
    "R, write.table": _text(
        '"hours" "mark"\n"1" 1.5 41\n"2" 2.5 58\n"3" 4 66\n"4" 5.5 72\n', [], "more cells"
    ),
}
