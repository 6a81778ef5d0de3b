"""Finish the pages that Quarto has just written, and record what the rest of the site needs."""

from bs4 import BeautifulSoup

from costbook.pipeline import figures, maths, ojs, tools
from costbook.pipeline.paths import SITE
from costbook.pipeline.steps import STEPS
from costbook.pipeline.summary import summarise

# Quarto writes the template's slot empty, and navigation.py fills it.
UNFINISHED = b"<!--slot:head--><!--/slot:head-->"


def finish() -> None:
    """Every unfinished page, so one that a failed build left behind is picked up too."""
    sources = {path: path.read_bytes() for path in sorted(SITE.rglob("*.html"))}
    pages = {
        path: BeautifulSoup(source, "html.parser")
        for path, source in sources.items()
        if UNFINISHED in source
    }
    requests = {
        path: {
            "formulas": maths.find(soup),
            "pictures": figures.find(soup, path),
            "ojs": ojs.find(soup, path),
        }
        for path, soup in pages.items()
    }
    # One call for all the pages: starting Node costs more than the work.
    replies = tools.node(
        "transform",
        {"pages": [(path.name, each) for path, each in requests.items()]},
    )
    for (path, soup), reply in zip(pages.items(), replies, strict=True):
        maths.replace(soup, reply["formulas"])
        figures.replace(soup, path, reply["pictures"])
        ojs.replace(soup, path, reply["ojs"])
        for step in STEPS:
            step(soup, path)
        summarise(soup, path, reply["ojs"]["libraries"]).save()
        path.write_bytes(soup.encode().replace(UNFINISHED, UNFINISHED.replace(b"><", b"> <")))
