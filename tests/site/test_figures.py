"""The sliders, the surface and the further chapters' figures."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

import costfn
from costbook.text import num
from costfn import compute_cost, datasets
from support.built import PHONE, centre_of, drag, shown_cost, swipe, type_value

HOUSES, POINTS = datasets.portland_houses, datasets.three_points
SWEEP = """async (figure, positions) => {
  const sliders = figure.querySelectorAll('[type=range]'), seen = [];
  for (const position of positions) {
    position.forEach((value, index) => {
      sliders[index].value = value;
      sliders[index].dispatchEvent(new Event('input', {bubbles: true}));
    });
    await new Promise(requestAnimationFrame);
    await new Promise(resolve => setTimeout(resolve));
    const [dot, axes] = ['.marker', '.edges']
      .map(part => figure.querySelector('.curve ' + part).getBoundingClientRect());
    const [x, y] = [dot.x + dot.width / 2, dot.y + dot.height / 2];
    seen.push({
      cost: figure.querySelector('.readout .cost').textContent,
      text: [...figure.querySelectorAll('.live-layer :is(text, span)')]
        .map(n => n.textContent).join('|'),
      across: (x - axes.left) / axes.width,
      up: (axes.bottom - y) / axes.height,
    });
  }
  return seen;
}"""
SLOPES = [step / 10 for step in range(-10, 31)]
INTERCEPTS = [step / 10 for step in range(-20, 31)]


@pytest.mark.parametrize(
    ("figure", "positions"),
    [
        ("#fig-slider-w", [[w] for w in SLOPES]),
        ("#fig-slider-wb", [[w, b] for w in SLOPES for b in INTERCEPTS]),
    ],
    ids=["41 positions", "2091 positions"],
)
def test_every_slider_position(visit, figure, positions):
    page = visit("chapters/one-parameter.html")
    costs = [compute_cost(*POINTS, *[*position, 0][:2]) for position in positions]
    seen = page.locator(figure).evaluate(SWEEP, positions)
    for (w, *_), cost, shown in zip(positions, costs, seen, strict=True):
        assert float(shown["cost"].removeprefix("J = ")) == approx(cost, abs=5.1e-4)
        assert shown["across"] == approx((w + 1) / 4, abs=0.005)
        assert shown["up"] == approx(cost / max(costs) / 1.05, abs=0.005)
        assert not re.search(r"\+ ?[−-]|[−+]0(\.0*)?(?![.\d])|-\d|NaN", shown["text"])


def test_trail_reveal_and_reset(visit):
    figure = visit("chapters/one-parameter.html").locator("#fig-slider-w")
    for expected in ("J = 0.373", "J = 0.21"):
        figure.get_by_role("slider").press("ArrowRight")
        expect(figure.locator(".readout .cost")).to_have_text(expected)
    assert figure.locator(".trail").get_attribute("d").count("M") == 3
    assert figure.locator(".cost-curve").get_attribute("d") is None
    figure.get_by_label("Show the whole curve").check()
    assert figure.locator(".cost-curve").get_attribute("d")
    figure.get_by_role("button", name="Reset").click()
    expect(figure.locator(".readout .cost")).to_have_text("J = 0.583")
    assert figure.locator(".trail").get_attribute("d").count("M") == 1


def picture(surface):
    return surface.locator("canvas").evaluate("canvas => canvas.toDataURL()")


def test_surface_turns_by_mouse_and_keyboard_and_resets(visit):
    page = visit("chapters/surface.html")
    surface = page.locator(".surface")
    views = [picture(surface)]
    drag(page, centre_of(surface), 90, 30)
    views.append(picture(surface))
    surface.press("ArrowUp")
    views.append(picture(surface))
    assert len(set(views)) == 3
    page.get_by_role("button", name="Reset view").click()
    assert picture(surface) == views[0]
    for name in ("slope w", "intercept b", "cost J", "best", "poor"):
        expect(surface.get_by_text(name)).to_be_visible()


def test_surface_reads_out_pythons_cost(visit):
    page = visit("chapters/surface.html")
    page.mouse.move(*centre_of(page.locator(".surface .marker")))
    text = page.locator(".readout span").first.inner_text().replace("−", "-")
    w, b = map(float, re.findall(r"-?[\d.]+", text))
    assert (w, b) == approx((0.06, 50), rel=0.2)
    assert shown_cost(page) == approx(compute_cost(*HOUSES, w, b), abs=0.006)


def test_a_finger_turns_the_surface_sideways_and_scrolls_the_page_upwards(visit):
    page = visit("chapters/surface.html", **PHONE)
    surface = page.locator(".surface")
    start, before = centre_of(surface), picture(surface)
    top = page.evaluate("scrollY")
    swipe(page, start, 100, 0)
    assert (picture(surface) != before, page.evaluate("scrollY")) == (True, top)
    swipe(page, start, 0, -150)
    assert page.evaluate("scrollY") > top + 50


def test_stray_point_pulls_only_the_squared_line(visit):
    figure = visit("chapters/why-squares.html").locator("#fig-stray-point")
    type_value(figure, "ringed point", 12)
    x, y = datasets.seven_points.x, np.r_[datasets.seven_points.y[:-1], 12]
    expect(figure.locator(".readout .best")).to_contain_text(num(costfn.best_fit(x, y).w, 4))
    expect(figure.locator(".readout .other")).to_contain_text(
        num(costfn.best_absolute_fit(x, y).w, 4)
    )
    expect(figure.locator(".fit.best")).to_have_css("stroke-dasharray", "none")
    figure.get_by_label("Flat lines only").check()
    expect(figure.locator(".readout")).to_contain_text(f"the mean, {num(y.mean(), 2)}")
    expect(figure.locator(".readout")).to_contain_text(f"the median, {num(np.median(y))}")


def test_units_change_the_shape_and_not_the_fit(visit):
    figure = visit("chapters/shape-of-the-bowl.html").locator("#fig-bowl-shape")
    for unit, ratio in (("sq ft", "5,877"), ("1000 sq ft", "7.01"), ("standardised", "1")):
        figure.get_by_role("combobox").select_option(unit)
        expect(figure.locator(".readout .cost")).to_have_text(f"axis ratio {ratio}")
        expect(figure.locator(".readout .best")).to_have_text("least J = 2,058.13")
    figure.get_by_role("slider").press("Home")
    expect(figure.locator(".readout .cost")).to_contain_text("trough")


def test_descent_steps_as_python_does_then_diverges_honestly(visit):
    figure = visit("chapters/gradient-descent.html").locator("#fig-descent")
    type_value(figure, "step size α", "0,4")
    for line in costfn.gradient_descent(*POINTS, 0, 0, 0.4, 10)[1:]:
        figure.get_by_role("button", name="Step").click()
        assert shown_cost(figure) == approx(compute_cost(*POINTS, *line), abs=0.006)
    expect(figure.locator(".remark")).to_contain_text("J is rising")
    figure.get_by_role("button", name="Run").click()
    expect(figure.locator(".remark")).to_contain_text("Diverged")
    route, axes = (figure.locator(f".map {part}").bounding_box() for part in (".route", ".edges"))
    assert axes["x"] < route["x"] < route["x"] + route["width"] < axes["x"] + axes["width"]
    figure.get_by_role("button", name="Reset").click()
    assert shown_cost(figure) == 2.333


def test_descent_does_not_animate_under_reduced_motion(visit):
    page = visit("chapters/gradient-descent.html", reduced_motion="reduce")
    page.get_by_role("button", name="Run").click()
    assert "Settled" in page.locator(".remark").inner_text()
