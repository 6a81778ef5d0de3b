"""The gradient descent scene, against Python."""

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

import costfn
from costfn import datasets
from support import measures
from support.built import type_value
from support.figures import (
    LAPTOP,
    UPRIGHT,
    as_rounded,
    cost_shown,
    line_shown,
    numbers_in,
    press,
    settle,
    spot,
    stage,
    touch,
)

CHAPTER = "chapters/gradient-descent.html"
POINTS = datasets.three_points
STANDARDISED = costfn.standardise(POINTS.x), POINTS.y
SWAP_DATA = """async (stage, options) => {
  const {root, modules} = JSON.parse(document.querySelector('[data-needs]').dataset.needs);
  const book = await import(new URL(root + modules.find(name => /toolkit/.test(name)), location));
  stage.querySelector('.descent').replaceWith(book.descent(...options));
}"""


def typed(figure, name):
    return numbers_in(figure.get_by_label(f"{name}, typed").input_value())[0]


def check(figure, data, step_size, step):
    """The read-out gives Python's line and cost at that step."""
    line = costfn.gradient_descent(*data, 0, 0, step_size, step)[-1]
    assert (typed(figure, "step size α"), typed(figure, "steps")) == (step_size, step)
    assert line_shown(figure) == approx(line, rel=1e-3, abs=1e-12)
    cost = costfn.compute_cost(*data, *line)
    assert cost_shown(figure) == (as_rounded(cost) if cost > 1e-20 else approx(0, abs=1e-20))
    return line


def corners(figure, selector):
    path = figure.locator(f".live-layer {selector}").get_attribute("d")
    return np.reshape(numbers_in(path.replace("-", "−")), (-1, 2))


def test_by_keyboard_each_walk_is_pythons(visit):
    figure = stage(visit(CHAPTER, **LAPTOP))
    steps, remark = figure.get_by_role("slider", name="steps"), figure.locator(".remark")
    check(figure, POINTS, 0.1, 1)
    assert figure.locator(".map").bounding_box()["width"] >= 480
    expect(remark).to_have_text("This walk will reach the bottom after 299 steps.")
    # The scales are equal, so the first step points along the gradient on the screen too.
    across, down = np.diff(corners(figure, ".route:not(.ahead)"), axis=0)[0]
    slope_w, slope_b = costfn.gradient(*POINTS, 0, 0)
    assert -down / across == approx(slope_b / slope_w, rel=0.01)
    steps.press("ArrowRight")
    check(figure, POINTS, 0.1, 2)
    steps.press("End")
    check(figure, POINTS, 0.1, 299)
    assert spot(figure, ".map .marker") == approx(spot(figure, ".star"), abs=3)

    for data, step_size, count, words in (
        (POINTS, 0.3, 99, "Arrived after 99 steps: w and b are both within 0.01"),
        (POINTS, 0.361, 40, "diverges"),
        (POINTS, 0.4, 10, "diverges. Here α must be below about 0.3606."),
        (STANDARDISED, 0.4, 11, "Arrived after 11 steps"),
        (STANDARDISED, 1, 1, "Arrived after 1 step:"),
        (STANDARDISED, 2, 40, "bounces to and fro for ever"),
    ):
        scaling = figure.get_by_label("standardise x")
        if scaling.is_checked() != (data is STANDARDISED):
            scaling.press("Space")
        type_value(figure, "step size α", str(step_size).replace(".", ","))
        check(figure, data, step_size, count)
        expect(remark).to_contain_text(words)
        if words.startswith(("diverges.", "Arrived after 11")):
            path = costfn.gradient_descent(*data, 0, 0, step_size, count)
            costs = [costfn.compute_cost(*data, *line) for line in path]
            heights = corners(figure, ".cost-curve")[:, 1]
            assert np.corrcoef(heights, np.log(costs))[0, 1] == approx(-1, abs=1e-3)
    assert measures.axe_violations(figure.page) == []
    figure.get_by_role("button", name="Reset").press("Enter")
    check(figure, POINTS, 0.1, 1)


def test_by_touch_each_walk_is_pythons(visit):
    page = visit(CHAPTER, **UPRIGHT, reduced_motion="reduce", color_scheme="dark")
    figure = stage(page)
    assert min(p.bounding_box()["height"] for p in figure.locator(".live-panel").all()) >= 180
    for name, step in (("One step", 2), ("Play", 299), ("Restart", 0), ("Play", 299)):
        figure.get_by_role("button", name=name).tap()
        check(figure, POINTS, 0.1, step)
    figure.get_by_label("standardise x").tap()
    touch(page, spot(figure, "[type=range] >> nth=0", -50), (30, 0))
    step_size, count = typed(figure, "step size α"), int(typed(figure, "steps"))
    assert step_size > 0.5 and count < 10
    assert check(figure, STANDARDISED, step_size, count) == approx(
        costfn.best_fit(*STANDARDISED), abs=0.01
    )
    assert measures.axe_violations(page) == []


def test_play_runs_to_the_end_and_any_other_control_stops_it(visit):
    page = visit(CHAPTER, **LAPTOP)
    figure = stage(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for stopper, step in (("Pause", 3), ("Reset", 1)):
        press(figure, "Play")
        page.clock.run_for(700)
        press(figure, stopper)
        page.clock.run_for(2000)
        check(figure, POINTS, 0.1, step)
    press(figure, "Play")
    page.clock.run_for(10_000)
    check(figure, POINTS, 0.1, 299)
    expect(figure.get_by_role("button", name="Play")).to_be_visible()


@pytest.mark.parametrize(
    ("options", "opening"),
    [
        (["six_houses"], "Arrived"),
        (["anscombe_1"], "Arrived"),
        (["portland_houses"], "Even after 10,000 steps"),
        (["six_houses", {"w": [0, 400], "b": [-400, 400], "levels": [5000, 20_000]}], "Arrived"),
    ],
)
def test_any_data_set_works_from_its_name(visit, options, opening):
    figure = stage(visit(CHAPTER, **LAPTOP))
    figure.evaluate(SWAP_DATA, options)
    x, y = datasets.ALL[options[0]]
    size, remark = figure.get_by_role("slider", name="step size"), figure.locator(".remark")

    def check_here(x):
        settle(figure.page)
        check(figure, (x, y), typed(figure, "step size α"), int(typed(figure, "steps")))
        assert not any(word in figure.inner_html() for word in ("Infinity", "NaN"))
        expect(figure.locator(".star:not(.away)")).to_be_visible()

    figure.get_by_role("slider", name="steps").press("End")
    check_here(x)
    expect(remark).to_contain_text(opening)
    assert figure.locator(".contours path").count() >= 2
    size.press("End")
    check_here(x)
    expect(remark).to_contain_text("diverges")
    assert numbers_in(remark.inner_text()) == approx([costfn.step_size_limit(x)], rel=1e-3)
    figure.get_by_label("standardise x").check()
    check_here(costfn.standardise(x))
    expect(remark).to_contain_text("Arrived")
