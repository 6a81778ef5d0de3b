"""Real touch events: a finger on a mark drags it at once, and anywhere else it scrolls."""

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
    playground,
    spot,
    stage,
    touch,
)

SURFACE = "chapters/surface.html"
THUMB = "[type=range] >> nth=0"
# A page, its figure, and where on that a finger lands.
TARGETS = {
    "point": (PLAYGROUND, "", lambda f: spot(f, ".selected")),
    "line": ("index.html", "", on_line),
    "handle": (PLAYGROUND, "", lambda f: spot(f, ".grip")),
    "map's marker": (PLAYGROUND, "", lambda f: spot(f, ".map .marker")),
    "walk's marker": ("chapters/contours.html", "fig-walk", lambda f: spot(f, ".map .marker")),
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
def test_a_finger_on_a_mark_drags_it_at_once_in_any_direction(visit, target):
    address, name, landing = TARGETS[target]
    page = visit(address, **UPRIGHT)
    for move in [(0, -25), (0, 25), (-30, -10)]:
        figure = stage(page, name)
        rest(page)
        before, top = cost_shown(figure), scrolled(page)
        touch(page, landing(figure), move)
        rest(page)
        assert (cost_shown(figure) != before, scrolled(page)) == (True, top), move


@pytest.mark.parametrize(
    ("address", "panel"),
    [
        (PLAYGROUND, ".data-line"),
        (PLAYGROUND, ".map"),
        ("chapters/contours.html", "#q-draw-the-line .data-line"),
    ],
)
def test_a_swipe_that_starts_on_empty_plot_scrolls_and_changes_nothing(visit, address, panel):
    page = visit(address, **UPRIGHT)
    plot = page.locator(f"{panel}.live-panel")
    before = plot.inner_html()
    for move, scrolls in [((60, 0), False), ((3, -70), True)]:
        plot.evaluate("node => node.scrollIntoView({block: 'center'})")
        rest(page)
        box, top = plot.locator(".edges").bounding_box(), scrolled(page)
        touch(page, (box["x"] + 15, box["y"] + 10), move)
        rest(page)
        assert (plot.inner_html(), scrolled(page) > top + 30) == (before, scrolls)


def test_what_can_be_dragged_responds_to_the_mouse(visit):
    figure = playground(visit)
    for mark in (".grip", ".selected", ".map .marker"):
        figure.page.mouse.move(*spot(figure, mark, 3, 3))
        expect(figure.locator(f"{mark}[data-lit]")).to_have_css("cursor", "grab")
        expect(figure.locator("[data-lit]")).to_have_count(1)


@pytest.mark.parametrize("along", [0, 30], ids=["thumb", "track"])
def test_a_scroll_passes_over_a_slider_and_a_sideways_start_drags_it(visit, along):
    page = visit(SURFACE, **UPRIGHT)
    figure = stage(page, "fig-build-bowl")
    before, top = cost_shown(figure), scrolled(page)
    touch(page, spot(figure, THUMB, along), (3, -70))
    rest(page)
    assert scrolled(page) > top + 30
    # A scroll that comes back, and has drifted, is still a scroll.
    touch(page, spot(stage(page, "fig-build-bowl"), THUMB, along), (0, -60), (-40, 0))
    rest(page)
    assert cost_shown(figure) == before
    touch(page, spot(stage(page, "fig-build-bowl"), THUMB, along), (-66, 0), (-70, 30))
    assert cost_shown(figure) != before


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
    touch(page, spot(figure, ".surface .marker"), (30, -10), (30, -40))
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
def test_a_figure_on_its_own_drags_at_once_too(visit, embedded):
    page = visit(PLAYGROUND + "#embed=fig-playground" * embedded, **UPRIGHT)
    figure = stage(page)
    if not embedded:
        figure.get_by_role("button", name="Full screen").tap()
    rest(page)
    before = cost_shown(figure)
    touch(page, spot(figure, ".selected"), (0, -50))
    assert cost_shown(figure) != before
