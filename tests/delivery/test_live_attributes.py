"""The stage sizes itself, but a chapter that gives `reserve` and `above` still builds."""

from playwright.sync_api import expect

from support import chromium, measures, scratch, server

FIGURE = """
::: {%s}
```{python}
#| fig-alt: "Three points, and a line that runs below them."
figures.core.line_on_data(datasets.three_points)
```
```{ojs}
book.explorer("three_points")
```
:::
"""
CHAPTER = (
    "# Start\n\n{{< include chapters/_setup.qmd >}}\n"
    + FIGURE % ".live"
    + FIGURE % '.live reserve="17.1 26.2" above="6.4 12.7"'
)


def test_reserve_and_above_change_nothing(tmp_path):
    folder = scratch.tiny_book(tmp_path / "book", {"index.qmd": CHAPTER}, chapters=["index.qmd"])
    status, log = scratch.render(folder, "--to", "html")
    assert status == 0, log
    with server.serve(folder / "_site") as site, chromium.launch() as browser:
        page = browser.new_page()
        page.goto(site + "index.html")
        measures.wait_until_ready(page)
        expect(page.locator(".readout .cost")).to_have_text(["J ≈ 0.583"] * 2)
        plain, tuned = (plot.bounding_box() for plot in page.locator(".data-line").all())
        assert (tuned["width"], tuned["height"]) == (plain["width"], plain["height"])
