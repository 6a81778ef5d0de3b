"""The three scenes, against Python."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

import costfn
from costbook.figures.core import HOUSE_LEVELS
from costfn import compute_cost, datasets
from support.built import drag, type_value
from support.figures import (
    LAPTOP,
    UPRIGHT,
    as_rounded,
    cost_shown,
    line_shown,
    numbers_in,
    picture,
    press,
    spot,
    stage,
    touch,
)

HOUSES, POINTS = datasets.portland_houses, datasets.three_points
STILL = {**LAPTOP, "reduced_motion": "reduce"}
COUNT_PAINTS = """const clear = CanvasRenderingContext2D.prototype.clearRect;
window.paints = 0;
CanvasRenderingContext2D.prototype.clearRect = function (...area) {
  paints++;
  clear.apply(this, area);
};"""

# Labels that overlap, and labels or markers that leave the picture.
MISPLACED = """panel => {
  const frame = panel.getBoundingClientRect();
  const marks = [...panel.querySelectorAll("text, .marker")].map((mark) => (
    {name: mark.textContent, box: mark.getBoundingClientRect(), away: mark.matches(".away")}
  )).filter(({box}) => box.width);
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return marks.filter(({name, box, away}, index) => away
    || box.left < frame.left || box.right > frame.right
    || box.top < frame.top || box.bottom > frame.bottom
    || name && marks.slice(0, index).some((other) => other.name && meet(box, other.box))
  ).map(({name}) => name || "marker");
}"""


def view_menu(figure):
    return figure.get_by_role("combobox", name="View", exact=True)


def test_each_slice_stays_behind_until_they_are_a_bowl(visit):
    figure = stage(visit("chapters/surface.html", **STILL), "fig-build-bowl")
    opening, (x, y) = picture(figure), POINTS
    # It opens on the slopes of the last chapter's parabola.
    assert numbers_in(" ".join(figure.locator(".curve .ticks text").all_text_contents()))[0] == -1
    for key, b, slices in (("ArrowRight", 0.5, 2), ("End", 8, 17), ("ArrowLeft", 7.5, 17)):
        figure.get_by_role("slider").press(key)
        w = x @ (y - b) / (x @ x)
        assert line_shown(figure) == [approx(w, abs=5.1e-4)]
        assert cost_shown(figure) == as_rounded(compute_cost(x, y, w, b))
        assert figure.locator(".behind").get_attribute("d").count("M") == slices
        expect(figure.locator(".remark")).to_have_text(f"{slices} of 33 slices in place")
    figure.get_by_role("slider").press("Home")
    expect(figure.get_by_role("status")).to_contain_text("a bowl. slice at b = −8")
    assert picture(figure) != opening
    press(figure, "Reset")
    assert (picture(figure), cost_shown(figure)) == (opening, 0)


def test_the_marker_and_the_line_follow_each_other(visit):
    page = visit("chapters/surface.html", script=COUNT_PAINTS, **STILL)
    figure, paints = stage(page, "fig-surface"), page.evaluate("paints")
    marks = {".surface .marker": "transform", ".data-line .errors": "d", ".fit.line": "d"}
    for move in (
        lambda: drag(page, spot(figure, ".surface .marker"), 30, 40),
        lambda: drag(page, spot(figure, ".grip"), 0, -40),
        lambda: figure.locator(".surface").press("Shift+ArrowRight"),
        lambda: figure.locator(".surface").press("Shift+ArrowDown"),
    ):
        before = {mark: figure.locator(mark).get_attribute(name) for mark, name in marks.items()}
        move()
        for mark, name in marks.items():
            expect(figure.locator(mark)).not_to_have_attribute(name, before[mark])
        assert cost_shown(figure) == as_rounded(compute_cost(*HOUSES, *line_shown(figure)))
    assert page.evaluate("paints") == paints > 0
    expect(figure.get_by_role("status")).to_contain_text(
        figure.locator(".readout .cost").inner_text()
    )


def test_landmarks_read_exactly_from_every_side(visit):
    page = visit("chapters/surface.html", **STILL)
    figure, views, walls = stage(page, "fig-surface"), [], set()
    for name in ("slope w", "intercept b", "cost J", "best", "poor"):
        expect(figure.locator(".surface").get_by_text(name)).to_be_visible()
    for _ in range(4):
        page.mouse.click(*spot(figure, ".star", 3, -3))
        assert cost_shown(figure) == 2058.13
        page.mouse.click(*spot(figure, ".landmark"))
        views.append(picture(figure))
        walls.add(figure.locator(".surface").get_by_text("wall").text_content())
        box = figure.locator(".surface").bounding_box()
        drag(page, (box["x"] + 5, box["y"] + 5), 175, 0)
        expect(view_menu(figure)).to_have_value("")
        assert cost_shown(figure) == 18287.92
    assert (len(set(views)), walls) == (4, {"near wall", "far wall"})
    figure.get_by_role("button", name="Best line").press("Enter")
    assert line_shown(figure) == approx(costfn.best_fit(*HOUSES), rel=1e-4)
    assert cost_shown(figure) == 2058.13
    view_menu(figure).select_option("Along the valley")
    press(figure, "Reset")
    assert (picture(figure), cost_shown(figure)) == (views[0], 18287.92)


@pytest.mark.parametrize("size", [(1366, 650), (360, 540)])
def test_no_view_or_slider_hides_the_marker_or_crowds_a_label(visit, size):
    window = dict(zip(("width", "height"), size, strict=True))
    page = visit("chapters/surface.html", viewport=window, reduced_motion="reduce")
    figure = stage(page, "fig-surface")
    for view in ("Across the valley", "Along the valley", "From above"):
        press(figure, "Poor line")
        view_menu(figure).select_option(view)
        assert figure.locator(".surface").evaluate(MISPLACED) == []
        for slider, key in ((0, "End"), (1, "End"), (0, "Home"), (1, "Home"), (0, "End")):
            figure.get_by_role("slider").nth(slider).press(key)
            assert figure.locator(".surface").evaluate(MISPLACED) == [], (view, slider, key)


def test_a_finger_turns_the_bowl_sideways_and_scrolls_upwards(visit):
    page = visit("chapters/surface.html", **UPRIGHT)
    figure = stage(page, "fig-surface")
    opening, top, cost = picture(figure), page.evaluate("scrollY"), cost_shown(figure)
    touch(page, spot(figure, ".star", 40, 20), (-40, 0), (-40, 20))
    turned = picture(figure)
    assert (turned != opening, page.evaluate("scrollY")) == (True, top)
    touch(page, spot(figure, ".star", 60, 30), (3, -70))
    page.wait_for_function(f"scrollY > {top + 30}")
    assert (picture(figure), cost_shown(figure)) == (turned, cost)


def test_the_cut_rises_and_becomes_the_map(visit):
    figure = stage(visit("chapters/contours.html", **STILL), "fig-cut-bowl")
    opening, least = picture(figure), compute_cost(*HOUSES, *costfn.best_fit(*HOUSES))
    height, remark = figure.get_by_role("slider", name="cut at J"), figure.locator(".remark")
    height.press("Home")
    expect(remark).to_have_text(f"No line costs so little: the least is about {least:,.2f}.")
    type_value(figure, "cut at J", f"{least:.2f}")
    expect(remark).to_contain_text("the best line")
    height.press("End")
    expect(figure.get_by_role("status")).to_contain_text("J = 20,000")
    expect(figure.locator(".surface").get_by_text("J = 20,000")).to_be_visible()

    view_menu(figure).select_option("From above")
    expect(remark).to_contain_text("the bowl is a map")
    rings = numbers_in(" ".join(figure.locator(".surface .cost text").all_text_contents()))
    assert rings == HOUSE_LEVELS
    ticks = figure.locator(".surface .ticks")
    star = spot(figure, ".star")
    for axis, ends in enumerate([("0.1", "0.2"), ("100", "200")]):
        pixels = [spot(figure, f".surface .ticks >> text='{end}'")[axis] for end in ends]
        low, high = map(float, ends)
        read = low + (high - low) * (star[axis] - pixels[0]) / (pixels[1] - pixels[0])
        assert read == approx(costfn.best_fit(*HOUSES)[axis], rel=0.04)
    expect(ticks.get_by_text("cost J")).to_have_count(0)
    press(figure, "Reset")
    assert picture(figure) == opening


def test_the_cut_shows_lines_that_cost_its_height(visit):
    figure = stage(visit("chapters/contours.html", **STILL), "fig-cut-bowl")
    houses, height = figure.locator(".data-line"), figure.get_by_role("slider", name="cut at J")
    height.press("End")
    expect(figure.locator(".lettered:visible")).to_have_text(list("PQRPQR"))
    plot = houses.locator(".examples").evaluate("path => DOMRect.fromRect(path.getBBox()).toJSON()")
    paths = [path.get_attribute("d") for path in houses.locator(".fit.line[d]").all()]
    assert len(paths) == 3
    for path in paths:
        across, down = np.array(re.findall(r"-?[\d.]+", path), float).reshape(2, 2).T
        x = HOUSES.x.min() + (across - plot["x"]) / plot["width"] * np.ptp(HOUSES.x)
        y = HOUSES.y.max() - (down - plot["y"]) / plot["height"] * np.ptp(HOUSES.y)
        assert compute_cost(*HOUSES, *np.polyfit(x, y, 1)) == approx(20_000, rel=0.02)
    height.press("Home")
    expect(figure.locator(".lettered:visible, .fit.line[d]")).to_have_count(0)


def test_reset_stops_a_turn_that_is_under_way(visit):
    figure = stage(visit("chapters/contours.html", **LAPTOP), "fig-cut-bowl")
    opening = figure.locator(".surface .star").get_attribute("transform")
    view_menu(figure).select_option("From above")
    expect(figure.locator(".surface .star")).not_to_have_attribute("transform", opening)
    press(figure, "Reset")
    expect(figure.locator(".surface .star")).to_have_attribute("transform", opening)
