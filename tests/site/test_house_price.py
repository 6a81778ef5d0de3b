"""The house that chapter 1 asks about and chapter 4 prices."""

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

import costfn
from costbook.figures.core import HOUSE_SIZE
from costfn import datasets
from support import measures
from support.built import markup, type_value
from support.figures import LAPTOP, UPRIGHT, numbers_in, press, spot, stage, touch

ASKS, ANSWERS = "chapters/parameters.html", "chapters/surface.html"
HOUSES = datasets.portland_houses
BEST = costfn.best_fit(*HOUSES)
MISS = costfn.typical_miss(costfn.compute_cost(*HOUSES, *BEST))
SMALLEST, LARGEST = HOUSES.x.min(), HOUSES.x.max()
NO_STORAGE = "Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('no'); }})"


def guess(page, typed):
    box = page.locator("#guess-house")
    box.get_by_label("Your guess").fill(typed)
    press(box, "Guess")
    return box.get_by_role("status")


def drawn(figure, selector):
    """A path's corners, as sizes and prices."""
    edges, path = (figure.locator(part).get_attribute("d") for part in (".edges", selector))
    left, top, bottom, right = numbers_in(edges)
    across, down = np.reshape(numbers_in(path), (-1, 2)).T
    sizes = np.interp(across, [left, right], HOUSES.view["x"][:2])
    return sizes, np.interp(down, [top, bottom], HOUSES.view["y"][1::-1])


def checked_size(figure):
    """The size that the figure shows, once everything else in it has been held to Python."""
    size = float(figure.get_by_role("textbox").input_value())
    price = costfn.predict(size, *BEST)
    prediction, miss, remark = figure.locator(".readout > :not(.spoken)").all_inner_texts()
    known = SMALLEST <= size <= LARGEST
    assert prediction == f"prediction ≈\u2009${1000 * price:,.0f}"
    assert figure.locator("text.line").text_content() == f"${1000 * price:,.0f}"
    assert numbers_in(miss) == ([round(1000 * MISS)] if known else [])
    assert numbers_in(remark) == [SMALLEST, LARGEST]
    assert ("rely on" in remark) != known
    left, top, bottom, right = numbers_in(figure.locator(".live-layer .edges").get_attribute("d"))
    marker = numbers_in(figure.locator(".marker").get_attribute("transform").replace(",", " "))
    place = [
        np.interp(size, HOUSES.view["x"][:2], [left, right]),
        np.interp(price, HOUSES.view["y"][:2], [bottom, top]),
    ]
    assert marker == approx(place, abs=0.1)
    return size


def test_the_price_by_keyboard(visit):
    figure = stage(visit(ANSWERS, **LAPTOP), "fig-house-price")
    assert checked_size(figure) == HOUSE_SIZE
    for key, size in (("ArrowRight", HOUSE_SIZE + 10), ("Home", 0), ("End", 5000)):
        figure.get_by_role("slider").press(key)
        assert checked_size(figure) == size
    assert measures.axe_violations(figure.page) == []
    for size in (SMALLEST - 1, SMALLEST, LARGEST, LARGEST + 1):
        type_value(figure, HOUSES.x_label, size)
        assert checked_size(figure) == size
    figure.get_by_role("button", name="Reset").press("Enter")
    assert checked_size(figure) == HOUSE_SIZE
    sizes, prices = drawn(figure, ".miss-band")
    assert sizes == approx([SMALLEST, LARGEST, LARGEST, SMALLEST], abs=1)
    assert prices - costfn.predict(sizes, *BEST) == approx([MISS, MISS, -MISS, -MISS], abs=0.3)


def test_the_price_by_touch(visit):
    page = visit(ANSWERS, **UPRIGHT)
    figure = stage(page, "fig-house-price")
    height = figure.locator(".read-off").bounding_box()["height"]
    touch(page, spot(figure, ".marker"), (80, 0))
    assert HOUSE_SIZE + 1000 < checked_size(figure) < LARGEST
    touch(page, spot(figure, ".marker"), (-165, 0))
    assert checked_size(figure) < SMALLEST
    assert figure.locator(".read-off").bounding_box()["height"] == height
    figure.get_by_role("slider").tap()
    assert checked_size(figure) == approx(2500, abs=50)


def test_a_guess_is_read_as_people_write_prices_and_recalled_later(visit, site):
    page = visit(ASKS)
    for typed in ("290", " 290 K", "$290k", "$290,000", "290000", "290 000", "290 thousand"):
        expect(guess(page, typed)).to_contain_text("Your guess is $290,000.")
    for typed in ("", "lots", "-290", "0.3", "1e20", "<b>290</b>"):
        expect(guess(page, typed)).to_contain_text("in thousands of dollars")
    expect(guess(page, "312,5")).to_contain_text("Your guess is $312,500.")
    expect(guess(page, "$293,000")).to_have_attribute("data-tone", "plain")
    page.goto(site + ANSWERS)
    expect(page.locator("[data-guess]")).to_have_text("You guessed $293,000.")


@pytest.mark.parametrize("script", [None, NO_STORAGE], ids=["another tab", "storage blocked"])
def test_a_guess_that_was_not_kept_is_asked_for(visit, script):
    page = visit(ASKS, script=script)
    expect(guess(page, "300")).to_contain_text("$300,000")
    later = visit(ANSWERS, context=page.context, script=script)
    expect(later.locator("[data-guess]")).to_have_text("Do you still have your guess?")


def test_only_the_later_chapter_gives_the_price():
    price = f"{costfn.predict(HOUSE_SIZE, *BEST):.0f}"
    assert price not in markup(ASKS).main.get_text()
    assert f"about ${price},000" in markup(ANSWERS).main.get_text()
