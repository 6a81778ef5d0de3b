"""A reader's own data, from the playground's button to a link that someone else opens."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

from costfn import best_fit, compute_cost
from support import measures
from support.built import type_value
from support.figures import (
    as_rounded,
    cost_shown,
    line_shown,
    link,
    numbers_in,
    playground,
    press,
    scales,
    spot,
)
from support.own_data import FITS, FOLDER

BEST_SHOWN = "?best=1&data=six_houses"
X, Y = np.array([1, 2, 4, 5, 8]), np.array([3, 4, 9, 8, 15])
AWKWARD = {
    "years": (1990 + 4 * X, 350 + Y),
    "tiny": (X * 1e-9, Y * 1e-14),
    "huge": (X * 1e10, Y * -5e10),
    "steep": (X * 1e-9, Y * 1e10),
    "shallow": (X * 1e11, Y * 1e-7),
}


def bring(figure, file):
    press(figure, "Your data…")
    with figure.page.expect_file_chooser() as chooser:
        press(figure.page, "Open a CSV file…")
    chooser.value.set_files(file)
    expect(figure.page.locator("#own-data-text")).not_to_have_value("")
    press(figure.page, "Plot it")
    expect(figure.get_by_role("combobox", name="Data")).to_have_value("own")


def csv(x, y):
    rows = "".join(f"{a:.10g},{b:.10g}\n" for a, b in zip(x, y, strict=True))
    return {"name": "mine.csv", "mimeType": "text/csv", "buffer": f"<i>&x=,C++ é\n{rows}".encode()}


def best_shown(figure):
    return numbers_in(figure.locator(".remark").inner_text().replace("− ", "−"))[:3]


def seen(figure):
    return scales(figure), line_shown(figure), cost_shown(figure), best_shown(figure)


@pytest.mark.parametrize("name", FITS)
def test_a_saved_file_gives_its_fit(visit, name):
    figure = playground(visit, BEST_SHOWN)
    bring(figure, FOLDER / name)
    assert best_shown(figure) == approx(FITS[name], rel=5e-5)
    assert cost_shown(figure) > 2 * FITS[name][2]
    expect(figure.locator(".data-line .name").first).to_contain_text(
        re.compile("hours|Stund", re.I)
    )
    expect(figure.locator(".away")).to_have_count(0)
    press(figure, "Undo")
    assert cost_shown(figure) == 9850


@pytest.mark.parametrize("kind", AWKWARD)
def test_values_of_any_size_read_truly_and_make_a_link(visit, kind):
    figure, (x, y) = playground(visit, BEST_SHOWN), AWKWARD[kind]
    bring(figure, csv(x, y))
    w, b, least = best_shown(figure)
    assert (w, b) == approx(best_fit(x, y), rel=1e-4, abs=0)
    assert least == as_rounded(compute_cost(x, y, *best_fit(x, y)))
    curve = figure.locator(".cost-curve").bounding_box()
    assert spot(figure, ".curve .marker")[1] < curve["y"] + curve["height"] + 2
    opening = line_shown(figure)
    for slider in figure.get_by_role("slider").all():
        slider.press("ArrowRight")
    assert all(np.greater(line_shown(figure), opening))
    assert cost_shown(figure) == as_rounded(compute_cost(x, y, *line_shown(figure)))
    assert not re.search("NaN|Infinity", figure.inner_html())
    theirs = playground(visit, "?" + link(figure).split("?")[1])
    assert seen(theirs) == seen(figure)
    assert theirs.locator(".data-line .name").all_text_contents() == ["<i>&x=", "C++ é"]
    type_value(figure, "slope w", w)
    type_value(figure, "intercept b", b)
    expect(figure.locator(".remark")).to_contain_text("You have found it")


def test_500_rows_make_a_link_that_opens(visit):
    figure = playground(visit, BEST_SHOWN)
    bring(figure, FOLDER / "study500.csv")
    assert seen(playground(visit, "?" + link(figure).split("?")[1])) == seen(figure)


def test_too_much_for_a_link_says_so_and_survives_a_reload(visit):
    figure, random = playground(visit, BEST_SHOWN), np.random.default_rng(0)
    page, x = figure.page, random.uniform(0, 20, 2000).round(2)
    y = (3 * x + random.normal(30, 8, 2000)).round(2)
    bring(figure, csv(x, y))
    assert cost_shown(figure) == as_rounded(compute_cost(x, y, *line_shown(figure)))
    before = seen(figure)
    for name, words in (("Add point", "limit is 2,000"), ("Copy link", "too much data")):
        figure.get_by_role("button", name=name).press("Enter")
        expect(page.locator("#notice")).to_contain_text(words)
    assert "?" not in page.url
    page.evaluate("new Promise(done => { onhashchange = done; location.hash = 'things-to-try'; })")
    page.reload()
    measures.wait_until_ready(page)
    assert seen(figure) == before
