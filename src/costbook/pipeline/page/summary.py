"""What the rest of the site needs to know about one page, kept between renders."""

import copy
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from costbook.pipeline.page import flat_maths, maths, passages
from costbook.pipeline.paths import BUILD, SITE, read_json, write_json
from costbook.pipeline.quarto import Markup

PICTURE_DRILLS = ".on-picture, #review"
WORDS_A_MINUTE = 150
MINUTES_A_TASK = {"question": 0.5, "exercise": 4}
# Answers, controls and second copies of formulas: none of it counts as reading.
NOT_PROSE = (
    "details, .katex-html, annotation, svg, script, .needs-js, .task-label, .option, "
    ".eyebrow, h1, .live, nav"
)


@dataclass
class Summary:
    address: str
    title: str
    number: str
    description: str
    minutes: int
    questions: dict[str, str]
    exercises: list[str]
    passages: list[passages.Passage]
    glyphs: dict[str, str]
    letters: str
    live: bool
    libraries: list[str]
    toolkit: list[str]  # What it needs from figures/toolkit.js.
    extras: list[str] = field(default_factory=list)  # Style sheets that few pages need.

    def save(self) -> None:
        write_json(_record(self.address), asdict(self))

    @staticmethod
    def load(address: str) -> "Summary | None":
        if not (_record(address).exists() and (SITE / address).exists()):
            return None
        record = read_json(_record(address))
        # After an upgrade or a change of branch, the record may have other fields.
        return Summary(**record) if record.keys() == {f.name for f in fields(Summary)} else None

    @property
    def tasks(self) -> list[str]:
        return [*self.questions, *self.exercises]

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}" if self.number else self.title


def summarise(soup: BeautifulSoup, path: Path, libraries: list[str], calls: list[str]) -> Summary:
    main = soup.find_all("main")[0]
    words = _words(copy.copy(main))
    tasks = sum(len(soup.select(f".{kind}")) * time for kind, time in MINUTES_A_TASK.items())
    return Summary(
        address=path.relative_to(SITE).as_posix(),
        title=_text(soup.select_one(Markup.CHAPTER_TITLE) or soup.h1),
        number=_text(soup.select_one(Markup.CHAPTER_NUMBER)),
        description=_text(soup.select_one(".lede")),
        minutes=max(1, round(words / WORDS_A_MINUTE + tasks)),
        questions={str(tag["id"]): str(tag) for tag in soup.select(".question")},
        exercises=[str(tag["id"]) for tag in soup.select(".exercise")],
        passages=passages.find(main),
        glyphs=maths.glyphs(soup),
        letters="".join(sorted(filter(str.isalpha, set(soup.get_text())))),
        live=bool(soup.select_one(Markup.OJS_PLACE)),
        libraries=libraries,
        toolkit=sorted({*calls, *["pictureAnswers"] * bool(soup.select_one(PICTURE_DRILLS))}),
        extras=str(main.get("data-extras", "")).split(),
    )


def forget(address: str) -> None:
    _record(address).unlink(missing_ok=True)


def _record(address: str) -> Path:
    return BUILD / "pages" / f"{address}.json"


def _text(tag: Tag | None) -> str:
    if not tag:
        return ""
    plain = copy.copy(tag)
    for formula in plain.select(".katex"):
        formula.replace_with(flat_maths.plain(formula.find_all("math")[0]))
    return " ".join(plain.get_text().split())


def _words(main: Tag) -> int:
    for tag in main.select(NOT_PROSE):
        tag.extract()
    return len(main.get_text().split())
