"""Every live figure, found by looking in the built site, on every kind of screen."""

import pytest
from playwright.sync_api import expect

from support import measures
from support.built import pages_with, type_value
from support.figures import FINGERS, LAPTOP, PLAYGROUND, UPRIGHT, press, reload, settle, stage

SCREENS = {
    "laptop": LAPTOP,
    "phone": UPRIGHT,
    "short phone": {"viewport": {"width": 360, "height": 540}, **FINGERS},
    "sideways": {"viewport": {"width": 664, "height": 390}, **FINGERS},
    "200% zoom": {"viewport": {"width": 683, "height": 325}, "device_scale_factor": 2},
}
FAULTS = """stage => {
  const bar = document.querySelector('.top-bar');
  const ceiling = stage.matches('.filling') ? 0 : Math.max(0, bar.getBoundingClientRect().bottom);
  const kinds = '.panel, button, input, select, .readout > :not(.spoken, .repeated)';
  const words = '.invitation:not(.message ~ *) p, .message p';
  const layer = stage.querySelector('.live-layer');
  const floor = layer.getBoundingClientRect().bottom;
  const mayScroll = innerWidth < innerHeight && innerHeight < 600;
  const parts = [...stage.querySelectorAll(`.live-layer :is(${kinds}), ${words}`)]
    .map(node => [node, node.getBoundingClientRect(), node.ariaLabel ?? node.textContent])
    .filter(([, box]) => box.width && box.height);
  const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > 1;
  return parts.flatMap(([node, box, name], index) => [
    (box.top < ceiling - 1 || (box.bottom > floor + 1 && !mayScroll)) && `${name} is off the stage`,
    (box.left < 0 || box.right > innerWidth) && `${name} is off the side`,
    box.bottom <= Math.min(floor, innerHeight)
      && !node.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
      && `${name} is covered`,
    node.matches('.panel') && box.height < 179.5 && `${name} is too short`,
    node.matches('input') && node.scrollWidth > node.clientWidth && `${name} is clipped`,
    node.matches('button, input, select') && Math.min(box.width, box.height) < 24
      && `${name} is too small`,
    ...parts.slice(0, index)
      .filter(([, to]) => shared(box, to, 'left', 'right') && shared(box, to, 'top', 'bottom'))
      .map(([, , other]) => `${name} overlaps ${other}`),
  ]).filter(Boolean);
}"""
LAYOUT = """stage => [stage, ...stage.querySelectorAll('.live-layer :is(.panel, input)')]
  .map(node => node.getBoundingClientRect())
  .map(({x, y, width, height}) => [x, y - stage.getBoundingClientRect().y, width, height])
  .map(box => box.map(Math.round))"""
TO_ENDS = """async (stage, end) => {
  for (const range of stage.querySelectorAll('[type=range]')) {
    range.value = range[end];
    range.dispatchEvent(new Event('input', {bubbles: true}));
  }
  for (const box of stage.querySelectorAll('[type=checkbox]')) box.click();
  await new Promise(requestAnimationFrame);
}"""
PLACES = """() => [...document.querySelectorAll('.live')]
  .map(node => node.getBoundingClientRect()).map(({x, width, height}) => [x, width, height])"""


def stages(page):
    for figure in page.locator(".live").all():
        figure.evaluate("node => node.scrollIntoView()")
        yield figure


@pytest.mark.parametrize("address", pages_with(".live"))
@pytest.mark.parametrize("screen", SCREENS)
def test_every_figure_is_seen_whole_and_holds_still(visit, address, screen):
    page = visit(address, **SCREENS[screen])
    assert measures.sideways_scroll(page) == 0
    for figure in stages(page):
        expect(figure.locator(".static-layer")).to_be_hidden()
        assert figure.evaluate(FAULTS) == []
        if screen != "200% zoom":
            expect(figure).to_be_in_viewport(ratio=0.99)
        for part in (".invitation p", ".reset", ".full-screen"):
            assert figure.locator(part).bounding_box()["y"] < figure.bounding_box()["y"] + 20
        plots = figure.locator(".live-layer .panel").all()
        if screen == "laptop" and len(plots) == 2:
            assert min(plot.bounding_box()["width"] for plot in plots) >= 480
        layout = figure.evaluate(LAYOUT)
        for end in ("max", "min"):
            figure.evaluate(TO_ENDS, end)
            assert figure.evaluate(LAYOUT) == layout
            assert figure.evaluate(FAULTS) == []


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_the_static_twin_has_the_stage_until_the_scripts_come(visit, site, screen):
    page = visit("about:blank", wait=False, **SCREENS[screen])
    held = []
    for address in pages_with(".live"):
        page.route("**/*.js", lambda route: held.append(route))
        page.goto(site + address, wait_until="commit")
        page.locator(".turn-page").wait_for(state="attached")
        for figure in page.locator(".live").all():
            expect(figure.locator(".static-layer svg").first).to_be_visible()
        before = page.evaluate(PLACES)
        expect(page.locator(".live.ready")).to_have_count(0)
        while held:
            held.pop().continue_()
        page.unroute("**/*.js")
        measures.wait_until_ready(page)
        assert page.evaluate(PLACES) == before


def test_the_playground_opens_with_everything_in_view(visit):
    figure = visit(PLAYGROUND, **LAPTOP).locator(".live")
    assert figure.evaluate(FAULTS) == []
    expect(figure.locator(".live-layer .panel:visible")).to_have_count(5)
    expect(figure.get_by_text("Drag the line")).to_be_in_viewport()


@pytest.mark.parametrize("screen", ["phone", "sideways"])
def test_a_phone_shows_the_two_views_chosen(visit, screen):
    figure = stage(visit(PLAYGROUND, **SCREENS[screen]))
    for tab in ("Points", "Data", "Line", "Views"):
        press(figure, tab)
        assert figure.evaluate(FAULTS) == []
    for first, classes in (("bowl", ["surface", "map"]), ("map", ["map", "surface"])):
        figure.get_by_label("First view").select_option(label=first)
        expect(figure.locator(".live-layer .panel:visible")).to_have_count(2)
        for slot, name in enumerate(classes, 1):
            expect(figure.locator(f".{name}[data-slot='{slot}'] > svg").last).to_be_visible()


def test_the_tables_columns_stay_apart_on_the_narrowest_phone(visit):
    figure = stage(visit(PLAYGROUND, viewport={"width": 320, "height": 640}, **FINGERS))
    figure.evaluate(TO_ENDS, "max")
    press(figure, "Views")
    figure.get_by_label("First view").select_option(label="table")
    spills = "cells => cells.map(cell => cell.scrollWidth > cell.clientWidth)"
    assert figure.locator(".terms td").evaluate_all(spills) == [False] * 30


@pytest.mark.parametrize("address", pages_with(".live"))
def test_full_screen_enlarges_the_text_and_gives_the_place_back(visit, address):
    page = visit(address, viewport={"width": 1920, "height": 1080})
    for figure in stages(page):
        press(figure, "Full screen")
        page.wait_for_function("document.fullscreenElement")
        settle(page)
        assert figure.evaluate(FAULTS) == []
        assert figure.locator(".stage").bounding_box()["height"] > 1000
        assert figure.locator(".live-panel .name").first.bounding_box()["height"] > 22
        page.keyboard.press("Escape")
        page.wait_for_function("!document.fullscreenElement")
        expect(page.locator(".top-bar")).to_be_visible()
        expect(figure).to_be_in_viewport(ratio=0.99)


def test_an_embedded_figure_shows_alone(visit):
    page = visit("chapters/surface.html#embed=fig-surface", viewport={"width": 800, "height": 600})
    figure = page.locator("#fig-surface .live")
    assert figure.evaluate(FAULTS) == []
    expect(
        page.locator(":is(h1, .top-bar, #fig-build-bowl :is(svg, input)):visible")
    ).to_have_count(0)
    expect(figure.locator(".invitation")).to_be_in_viewport(ratio=1)
    press(figure, "Best line")
    page.keyboard.press("Escape")
    expect(figure.locator(".readout")).to_contain_text("2,058.13")
    expect(page.locator("h1")).to_be_hidden()


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_the_home_page_opens_on_the_game(visit, screen):
    page = visit("index.html", **SCREENS[screen])
    for part in ("h1", ".invitation", ".live-panel", ".readout .cost", ".resume"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_a_message_stands_in_its_own_figure_and_covers_nothing(visit, screen):
    page = visit("chapters/one-parameter.html", **SCREENS[screen])
    figures = [stage(page, name) for name in ("fig-slider-w", "fig-slider-wb")]
    for figure in figures:
        type_value(figure, "slope w", "lots")
        figure.evaluate("node => node.scrollIntoView()")
        expect(figure.get_by_role("alert")).to_contain_text("doesn’t read as a number")
        assert figure.evaluate(FAULTS) == []
    press(figures[1], "Reset")
    assert [figure.get_by_role("alert").count() for figure in figures] == [1, 0]
    expect(figures[1].locator(".invitation")).to_be_visible()


def test_a_damaged_link_is_explained_until_the_reader_moves_on(visit):
    figure = stage(visit(PLAYGROUND + "#data=nothing", **LAPTOP))
    expect(figure.get_by_role("alert")).to_contain_text("This link is damaged")
    assert figure.evaluate(FAULTS) == []
    type_value(figure, "slope w", "-0.00001234567")
    expect(figure.get_by_role("alert")).to_have_count(0)
    assert figure.evaluate(FAULTS) == []


def test_the_table_of_terms_says_when_it_goes_on(visit):
    figure = stage(visit(PLAYGROUND + "#data=portland_houses", **LAPTOP))
    expect(figure.locator(".terms .more")).to_contain_text("more")
    figure.locator(".terms td").last.scroll_into_view_if_needed()
    expect(figure.locator(".terms .more")).to_be_empty()


def test_neither_the_top_bar_nor_a_reload_in_full_screen_loses_the_place(visit):
    page = visit("chapters/surface.html", **LAPTOP)
    figure = stage(page, "fig-surface")
    place = page.evaluate("scrollY")
    page.locator(".brand").focus()
    for _ in range(2):
        page.keyboard.press("Tab")
    assert page.evaluate("scrollY") == place
    press(figure, "Full screen")
    page.wait_for_function("document.fullscreenElement")
    reload(figure)
    expect(figure).to_be_in_viewport(ratio=0.95)
