"""The playground's scales tell the truth, to its reader and to whoever opens its link."""

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

from costfn import axis_ratio, best_fit, compute_cost, datasets
from support.built import drag, type_value
from support.figures import (
    as_rounded,
    cost_shown,
    followed,
    line_shown,
    link,
    numbers_in,
    playground,
    press,
    scales,
    spot,
    state_in,
)

SIX, BEST_SHOWN = datasets.six_houses, "#best=1&data=six_houses"


def ring_shape(figure):
    """The spread of the map's innermost ring on the screen, less its size."""
    path = figure.locator(".map .contours path").first.get_attribute("d")
    spread = np.cov(np.reshape(numbers_in(path.replace("-", "−")), (-1, 2)).T)
    return (spread / spread.trace()).ravel()


def ratio_shown(figure):
    return numbers_in(figure.locator(".map .title").text_content())[0]


def test_moving_a_point_straight_up_keeps_the_bowls_shape(visit):
    figure = playground(visit, BEST_SHOWN)
    figure.get_by_role("combobox", name="Point").select_option(label="3")
    axes, shape, star = scales(figure), ring_shape(figure), spot(figure, ".surface .star")
    assert ratio_shown(figure) == round(axis_ratio(SIX.x), 2)
    for lift in (
        lambda: type_value(figure, "y", 700),
        lambda: figure.locator(".data-line").press("Shift+ArrowDown"),
        # A hand neither lands on the middle of a point nor goes quite straight.
        lambda: drag(figure.page, spot(figure, ".selected", 10), 3, -15),
    ):
        lift()
        assert spot(figure, ".surface .star") != star
        assert scales(figure) == axes
        assert ring_shape(figure) == approx(shape, abs=0.01)
        assert ratio_shown(figure) == round(axis_ratio(SIX.x), 2)
    drag(figure.page, spot(figure, ".selected"), -120, 0)
    assert ratio_shown(figure) == round(axis_ratio(state_in(link(figure))[0]), 2) != 8.53
    assert scales(figure) == axes


def test_the_marker_rises_when_the_cost_does(visit):
    figure = playground(visit, BEST_SHOWN)
    axes, before = scales(figure), [spot(figure, f"{v} .marker")[1] for v in (".curve", ".surface")]
    type_value(figure, "slope w", 99)
    assert cost_shown(figure) > compute_cost(*SIX, *SIX.start)
    assert spot(figure, ".curve .marker")[1] < before[0]
    assert spot(figure, ".surface .marker")[1] < before[1]
    assert scales(figure) == axes


def test_a_star_out_of_view_is_pointed_to_and_refitting_brings_it_back(visit):
    figure = playground(visit, BEST_SHOWN)
    type_value(figure, "y", 700)
    for arrows in (2, 0):
        expect(figure.locator(".star.away")).to_have_count(arrows)
        expect(figure.locator(".star:visible")).to_have_count(2)
        theirs = followed(visit, figure)
        assert (scales(theirs), cost_shown(theirs)) == (scales(figure), cost_shown(figure))
        press(figure, "Refit axes")


def test_a_bowl_that_has_left_the_axes_says_how_to_bring_it_back(visit):
    figure = playground(visit)
    expect(figure.locator(".remark")).not_to_contain_text("Refit axes")
    type_value(figure, "y", 750)
    expect(figure.locator(".remark")).to_contain_text("Press Refit axes")
    press(figure, "Refit axes")
    expect(figure.locator(".remark")).not_to_contain_text("Refit axes")


def test_years_read_as_years_and_their_best_line_is_one_press_away(visit):
    x, y = [1990, 2000, 2010, 2020], [5000, 9000, 11000, 18000]
    points = "~".join(f"{a}_{b}" for a, b in zip(x, y, strict=True))
    figure = playground(visit, f"#points={points}&data=six_houses")
    ticks = figure.locator(".data-line .ticks text:not(.name)").all_text_contents()
    assert {"2000", "10k"} <= set(ticks)
    assert not any("," in tick for tick in ticks)
    press(figure, "Best line")
    assert line_shown(figure) == approx(best_fit(x, y))
    expect(figure.locator(".map .marker.away")).to_have_count(0)


def test_correcting_a_typo_takes_the_axes_back(visit):
    figure = playground(visit, "#data=portland_houses")
    axes = scales(figure)
    for name, typo, meant in (("y", 250000, 250), ("slope w", 135, 0.135)):
        type_value(figure, name, typo)
        assert scales(figure) != axes
        assert scales(followed(visit, figure)) == scales(figure)
        type_value(figure, name, meant)
        assert scales(figure) == axes


@pytest.mark.parametrize(
    "query",
    [
        "w=1&b=0&errors=squares&best=0&points=1_2~3_4&data=three_points",
        "w=0.135&b=-71.5&errors=dashes&best=1&data=portland_houses",
        "w=100&b=150&errors=dashes&best=1&points=1_9000~1.1_-250.5~1.2_-9000&data=six_houses",
    ],
)
def test_a_released_link_opens_with_its_best_line_in_reach(visit, query):
    figure = playground(visit, f"?{query}")
    x, y, w, b = state_in(f"#{query}")
    assert "?" not in figure.page.url
    assert state_in(figure.page.url) == (list(x), list(y), w, b)
    expect(figure.get_by_role("alert")).to_have_count(0)
    assert cost_shown(figure) == as_rounded(compute_cost(x, y, w, b))
    for slider, best in zip(figure.get_by_role("slider").all(), best_fit(x, y), strict=True):
        assert float(slider.get_attribute("min")) < best < float(slider.get_attribute("max"))


@pytest.mark.parametrize(
    "query",
    [
        "w=1&b=2&errors=dashes&best=0&points=1_2~3",
        "w=<img src=x>&data=six_houses",
        "w=1e200&data=six_houses",
        "data=constructor",
        "points=1_2~3&data=six_houses",
        "axes=0_1&data=six_houses",
        pytest.param(f"points={'~'.join(['1_2'] * 2001)}&data=six_houses", id="2001 points"),
    ],
)
def test_a_damaged_link_gives_a_message_and_the_default(visit, query):
    figure = playground(visit, f"#{query}")
    expect(figure.get_by_role("alert")).to_contain_text("This link is damaged")
    assert cost_shown(figure) == compute_cost(*SIX, *SIX.start)
