"""Real touch events: scrolling never changes a value, and a hold or a sideways start drags."""

import pytest
from playwright.sync_api import expect
from pytest import approx

from costfn import compute_cost, datasets
from support.figures import (
    PLAYGROUND,
    UPRIGHT,
    as_rounded,
    cost_shown,
    line_shown,
    on_line,
    spot,
    stage,
    touch,
)

SURFACE = "chapters/surface.html"
THUMB = "[type=range] >> nth=0"
# A page, its figure, and where on that a finger lands.
TARGETS = {
    "slider's thumb": (SURFACE, "fig-build-bowl", lambda f: spot(f, THUMB)),
    "slider's track": (PLAYGROUND, "", lambda f: spot(f, THUMB, 30)),
    "point": (PLAYGROUND, "", lambda f: spot(f, ".selected")),
    "line": ("index.html", "", on_line),
    "handle": (PLAYGROUND, "", lambda f: spot(f, ".grip")),
    "map's marker": (PLAYGROUND, "", lambda f: spot(f, ".map .marker")),
    "bowl's marker": (SURFACE, "fig-surface", lambda f: spot(f, ".surface .marker")),
}


def scrolled(page):
    return page.evaluate("scrollY")


def rest(page):
    """Wait for the page to stop gliding."""
    page.evaluate("""async () => {
      for (let still = 0, last; still < 8; last = scrollY, await new Promise(requestAnimationFrame))
        still = last === scrollY ? still + 1 : 0;
    }""")


@pytest.mark.parametrize("target", TARGETS)
def test_a_scroll_changes_nothing_but_a_hold_or_a_sideways_start_drags(visit, target):
    address, name, landing = TARGETS[target]
    page = visit(address, **UPRIGHT)
    figure = stage(page, name)
    before, top = cost_shown(figure), scrolled(page)
    touch(page, landing(figure), (3, -70))
    rest(page)
    assert scrolled(page) > top + 30
    # A scroll that comes back, and has drifted, is still a scroll.
    touch(page, landing(stage(page, name)), (0, -60), (-40, 0))
    rest(page)
    assert cost_shown(figure) == before

    drags = [([(-36, 0), (-40, 30)], 0)]
    if "slider" not in target:
        drags.append(([(0, -30)], 400))
    for moves, hold in drags:
        figure.get_by_role("button", name="Reset", include_hidden=True).dispatch_event("click")
        start, top = landing(stage(page, name)), scrolled(page)
        touch(page, start, *moves, hold=hold)
        rest(page)
        assert (cost_shown(figure) != before, scrolled(page)) == (True, top), hold


def test_each_scene_answers_a_tap_with_pythons_values(visit):
    page = visit(SURFACE, **UPRIGHT)
    figure, (x, y) = stage(page, "fig-build-bowl"), datasets.three_points
    rest(page)
    page.touchscreen.tap(*spot(figure, THUMB, 50))
    expect(figure.get_by_role("slider")).not_to_have_value("0")
    b = float(figure.get_by_role("slider").input_value())
    w = x @ (y - b) / (x @ x)
    assert line_shown(figure) == [approx(w, abs=5.1e-4)]
    assert cost_shown(figure) == as_rounded(compute_cost(x, y, w, b))

    figure = stage(page, "fig-surface")
    page.touchscreen.tap(*spot(figure, ".star", 8, -8))
    expect(figure.locator(".readout .cost")).to_have_text("J ≈ 2,058.13")
    touch(page, spot(figure, ".star"), (30, -10), (30, -40))
    cost = compute_cost(*datasets.portland_houses, *line_shown(figure))
    assert cost_shown(figure) == as_rounded(cost) != 2058.13

    page = visit("chapters/contours.html", **UPRIGHT)
    figure = stage(page, "fig-cut-bowl")
    touch(page, spot(figure, THUMB, -40), (170, 0))
    expect(figure.locator(".readout .line")).to_have_text("J = 20,000")


def test_a_touch_that_stops_the_page_gliding_leaves_a_slider_alone(visit):
    page = visit(SURFACE, **UPRIGHT)
    figure = stage(page, "fig-build-bowl")
    rest(page)
    page.evaluate("addEventListener('pointerdown', () => dispatchEvent(new Event('scroll')), true)")
    page.touchscreen.tap(*spot(figure, THUMB, 50))
    rest(page)
    expect(figure.get_by_role("slider")).to_have_value("0")


@pytest.mark.parametrize("embedded", [False, True], ids=["full screen", "embedded"])
def test_only_full_screen_drags_at_once(visit, embedded):
    page = visit(PLAYGROUND + "#embed=fig-playground" * embedded, **UPRIGHT)
    figure = stage(page)
    if not embedded:
        figure.get_by_role("button", name="Full screen").tap()
    rest(page)
    before = cost_shown(figure)
    touch(page, spot(figure, ".selected"), (0, -50))
    assert (cost_shown(figure) == before) == embedded
