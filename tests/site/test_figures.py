"""The chapters' smaller figures."""

import math
import re
from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

import costfn
from costbook.text import num
from costfn import compute_cost, datasets
from support.built import type_value
from support.figures import cost_shown, line_shown, numbers_in

HOUSES, POINTS = datasets.portland_houses, datasets.three_points
SWEEP = """async (figure, positions) => {
  const sliders = figure.querySelectorAll('[type=range]'), seen = [];
  for (const position of positions) {
    position.forEach((value, index) => {
      sliders[index].value = value;
      sliders[index].dispatchEvent(new Event('input', {bubbles: true}));
    });
    // The cells run a frame after an input.
    await new Promise(requestAnimationFrame);
    await new Promise(resolve => setTimeout(resolve));
    const [dot, axes] = ['.marker', '.edges']
      .map(part => figure.querySelector('.curve ' + part).getBoundingClientRect());
    const [x, y] = [dot.x + dot.width / 2, dot.y + dot.height / 2];
    seen.push({
      cost: figure.querySelector('.readout .cost').textContent,
      text: [...figure.querySelectorAll('.live-layer :is(text, span)')]
        .map(n => n.textContent).join('|'),
      widened: figure.querySelector('.curve .ticks').matches('.wider-y'),
      across: (x - axes.left) / axes.width,
      up: (axes.bottom - y) / axes.height,
    });
  }
  return seen;
}"""
SLOPES = [step / 10 for step in range(-10, 31)]
INTERCEPTS = [step / 10 for step in (-20, -7, 0, 10, 30)]


@pytest.mark.parametrize(
    ("figure", "positions"),
    [
        ("#fig-slider-w", [[w] for w in SLOPES]),
        ("#fig-slider-wb", [[w, b] for w in SLOPES for b in INTERCEPTS]),
    ],
    ids=["41 positions", "205 positions"],
)
def test_slider_positions(visit, figure, positions):
    page = visit("chapters/one-parameter.html")
    costs = [compute_cost(*POINTS, *[*position, 0][:2]) for position in positions]
    top = 1.05 * compute_cost(*POINTS, 3, 0)
    seen = page.locator(figure).evaluate(SWEEP, positions)
    for (w, *_), cost, shown in zip(positions, costs, seen, strict=True):
        assert numbers_in(shown["cost"]) == [approx(cost, abs=5.1e-4)]
        assert ("=" in shown["cost"]) == (abs(numbers_in(shown["cost"])[0] - cost) < 1e-12)
        assert shown["widened"] == (cost > top)
        assert shown["across"] == approx((w + 1) / 4, abs=0.005)
        assert shown["up"] == approx(cost / max(top, cost + (cost - top) / 8), abs=0.005)
        assert not re.search(r"\+ ?[−-]|[−+]0(\.0*)?(?![.\d])|-\d|NaN", shown["text"])


def test_trail_reveal_and_reset(visit):
    figure = visit("chapters/one-parameter.html").locator("#fig-slider-w")
    for expected in ("J ≈ 0.373", "J = 0.21"):
        figure.get_by_role("slider").press("ArrowRight")
        expect(figure.locator(".readout .cost")).to_have_text(expected)
    assert figure.locator(".trail").get_attribute("d").count("M") == 3
    assert figure.locator(".cost-curve").get_attribute("d") is None
    figure.get_by_label("Show the whole curve").check()
    assert figure.locator(".cost-curve").get_attribute("d")
    figure.get_by_role("button", name="Reset").click()
    expect(figure.locator(".readout .cost")).to_have_text("J ≈ 0.583")
    assert figure.locator(".trail").get_attribute("d").count("M") == 1


def test_walking_the_ring_moves_the_line_and_holds_the_cost(visit):
    figure = visit("chapters/contours.html").locator("#fig-walk")
    expect(figure.locator(".map .star")).to_be_visible()
    expect(figure.get_by_role("slider", name="round the ring (%)")).to_have_value("0")
    lines = []
    for share in range(10, 101, 10):
        type_value(figure, "round the ring (%)", share)
        lines.append(tuple(line_shown(figure)))
        assert cost_shown(figure) == 18287.92
    assert len(set(lines)) == 10
    assert lines[-1] == approx(HOUSES.start)


def test_the_home_page_compares_your_fit_with_the_best(visit):
    page = visit("index.html")
    type_value(page, "slope w", 0.15)
    yours = compute_cost(*HOUSES, 0.15, 50)
    least = compute_cost(*HOUSES, *costfn.best_fit(*HOUSES))
    page.get_by_label("Show best fit").check()
    expect(page.locator(".remark")).to_contain_text(f"{100 * (yours / least - 1):.1f}% more")
    miss = 1000 * costfn.typical_miss(yours)
    expect(page.locator(".readout .error")).to_contain_text(f"${miss:,.0f}")


def test_stray_point_pulls_only_the_squared_line(visit):
    figure = visit("chapters/why-squares.html").locator("#fig-stray-point")
    type_value(figure, "ringed point", 12)
    x, y = datasets.seven_points.x, np.r_[datasets.seven_points.y[:-1], 12]
    for role, fit in (("best", costfn.best_fit), ("other", costfn.best_absolute_fit)):
        shown = numbers_in(figure.locator(f".readout .{role}").inner_text().replace("− ", "−"))
        assert shown == approx(fit(x, y), rel=5e-3)
    expect(figure.locator(".fit.best[d]")).to_have_css("stroke-dasharray", "none")
    figure.get_by_label("Flat lines only").check()
    expect(figure.locator(".readout")).to_contain_text(f"mean ≈ {num(y.mean(), 2)}")
    expect(figure.locator(".readout")).to_contain_text(f"median = {num(np.median(y))}")


def test_units_change_the_shape_and_not_the_fit(visit):
    figure = visit("chapters/shape-of-the-bowl.html").locator("#fig-bowl-shape")
    for unit, ratio in (("sq ft", "≈ 5,877"), ("1000 sq ft", "≈ 7.01"), ("standardised", "= 1")):
        figure.get_by_role("combobox").select_option(unit)
        expect(figure.locator(".readout .cost")).to_have_text(f"axis ratio {ratio}")
        expect(figure.locator(".readout .best")).to_have_text("least J ≈ 2,058.13")
        labels = [label.bounding_box() for label in figure.locator(".map .cost text").all()]
        for a, b in combinations(labels, 2):
            assert math.dist((a["x"], a["y"]), (b["x"], b["y"])) > 30
    type_value(figure, "spread of x", 0.5)
    expect(figure.locator(".readout .cost")).to_have_text("axis ratio = 1")
    figure.get_by_role("slider").press("Home")
    assert figure.locator(".ties").get_attribute("d").count("M") > 1
    expect(figure.locator(".readout .cost")).to_contain_text("trough")
