"""The playground's linked views, its numbers, and editing its points."""

import re

import pytest
from playwright.sync_api import expect
from pytest import approx

from costfn import best_fit, compute_cost, datasets
from support.built import drag, type_value
from support.figures import (
    as_rounded,
    cost_shown,
    followed,
    line_shown,
    link,
    numbers_in,
    on_line,
    playground,
    press,
    reload,
    scales,
    spot,
    state_in,
)

SIX = datasets.six_houses
VIEWS = """figure => [
  ['.data-line .errors', 'd'], ['.curve .marker', 'transform'], ['.map .own-contour', 'd'],
  ['.surface .marker', 'transform'], ['.terms .cost'], ['.readout .cost'],
].map(([part, name]) => [figure.querySelector(part), name])
  .map(([node, name]) => name ? node.getAttribute(name) : node.textContent)"""
TO_THE_LINE = {
    "slider": lambda f: f.get_by_role("slider", name="slope w").press("PageUp"),
    "typed": lambda f: type_value(f, "intercept b", " −12,5 "),
    "handle": lambda f: drag(f.page, spot(f, ".grip"), 0, -30),
    "line": lambda f: drag(f.page, on_line(f), 0, 25),
    "map click": lambda f: f.page.mouse.click(*spot(f, ".map", 40, -40)),
    "map drag": lambda f: drag(f.page, spot(f, ".map .marker"), 30, -30),
    "map by keys": lambda f: f.locator(".map").press("Shift+ArrowUp"),
    "slice": lambda f: f.page.mouse.click(*spot(f, ".curve", 60)),
    "slice by keys": lambda f: f.locator(".curve[tabindex='0']").press("ArrowRight"),
    "surface": lambda f: f.page.mouse.click(*spot(f, ".surface .marker", 40, 20)),
}
TO_THE_DATA = {
    "point": lambda f: drag(f.page, spot(f, ".selected"), 15, -40),
    "point by keys": lambda f: f.locator(".data-line").press("Shift+ArrowUp"),
    "point typed": lambda f: type_value(f, "y", 2000),
    "add": lambda f: press(f, "Add point"),
    "double click": lambda f: f.page.mouse.dblclick(*spot(f, ".data-line", -60, -70)),
    "Delete": lambda f: f.locator(".data-line").press("Delete"),
    "Backspace": lambda f: f.locator(".data-line").press("Backspace"),
    "data set": lambda f: f.get_by_role("combobox", name="Data").select_option("anscombe_3"),
}


def points(figure):
    rows = figure.locator(".terms tbody tr").all_inner_texts()
    return [tuple(numbers_in(row)[:2]) for row in rows]


@pytest.mark.parametrize("changes", [TO_THE_LINE, TO_THE_DATA], ids=["line", "data"])
def test_a_change_anywhere_reaches_every_view_and_reset_takes_it_back(visit, changes):
    figure = playground(visit)
    opening, axes = figure.evaluate(VIEWS), scales(figure)
    for name, change in changes.items():
        change(figure)
        after = figure.evaluate(VIEWS)
        assert [old == new for old, new in zip(opening, after, strict=True)] == [False] * 6, name
        assert cost_shown(figure) == as_rounded(compute_cost(*state_in(link(figure)))), name
        expect(figure.get_by_role("status")).to_contain_text(after[-1])
        figure.get_by_label("Show best fit").check()
        figure.get_by_label("Squares").check()
        if name == "data set":
            figure.get_by_role("combobox", name="Data").select_option("six_houses")
        press(figure, "Reset")
        assert (figure.evaluate(VIEWS), scales(figure)) == (opening, axes), name
        expect(figure.locator(":checked:not(option)")).to_have_count(0)


def whole(figure):
    return figure.evaluate(VIEWS), scales(figure), figure.locator("input:checked").count()


def test_every_change_is_one_step_to_undo_and_redo(visit):
    figure = playground(visit, reduced_motion="reduce")  # Or Reset's turn of the bowl takes time.
    seen = [whole(figure)]
    for change in [
        *reversed(TO_THE_LINE.values()),
        lambda f: press(f, "Reset"),
        *TO_THE_DATA.values(),
        lambda f: type_value(f, "slope w", 0.7),
        lambda f: [press(f, "Refit axes") for _ in range(2)],
        lambda f: f.get_by_label("Squares").check(),
        lambda f: f.get_by_label("Show best fit").check(),
        lambda f: [press(f, "Reset") for _ in range(2)],
    ]:
        change(figure)
        assert whole(figure) != seen[-1]
        seen.append(whole(figure))
    for earlier in seen[-2::-1]:
        press(figure, "Undo")
        assert whole(figure) == earlier
    expect(figure.get_by_role("button", name="Undo")).to_be_disabled()
    for later in seen[1:]:
        figure.page.keyboard.press("Control+Shift+Z")
        assert whole(figure) == later


@pytest.mark.parametrize(("name", "opening"), [("y", "250"), ("slope w", "100")])
def test_ctrl_z_in_a_box_takes_back_unused_text_and_then_the_change(visit, name, opening):
    figure = playground(visit)
    box, before = figure.get_by_label(f"{name}, typed", exact=True), whole(figure)
    type_value(figure, name, 120)
    after = whole(figure)
    type_value(figure, name, "lots")
    for keys, text, state in (
        ("Control+z", "120", after),
        ("Control+z", opening, before),
        ("Control+Shift+Z", "120", after),
    ):
        box.press(keys)
        assert (box.input_value(), whole(figure)) == (text, state)
        expect(figure.get_by_role("alert")).to_have_count(0)


def test_a_link_opened_over_work_can_be_undone(visit):
    figure = playground(visit)
    page, theirs = figure.page, "#points=1_2~3_4&data=six_houses"
    press(figure, "Add point")
    mine, address = points(figure), link(figure).split("#")[0]
    for by_way_of in (address + "#things-to-try", address.replace("playground", "surface")):
        page.goto(by_way_of)
        page.goto(address + theirs)
        expect(figure.locator(".live-layer .terms tbody tr")).to_have_count(2)
        press(figure, "Undo")
        assert points(figure) == mine


def test_an_embedded_playground_keeps_its_set_up_beside_embed(visit):
    figure = playground(visit, "?points=1_2~3_4&data=three_points#embed=fig-playground")
    press(figure, "Add point")
    for each in (figure, followed(visit, figure)):
        reload(each)
        assert "playground.html#embed=fig-playground&w=" in each.page.url
        expect(each.page.locator("h1")).to_be_hidden()
        assert len(points(each)) == 3


def test_the_cost_is_that_of_the_line_as_shown(visit):
    figure = playground(visit, "#best=1&data=six_houses")
    type_value(figure, "slope w", 100.25)
    type_value(figure, "intercept b", 12.34)
    expect(figure.locator(".readout .line")).to_have_text("f(x) = 100.25x + 12.34")
    assert cost_shown(figure) == as_rounded(compute_cost(*SIX, 100.25, 12.34))
    for row in figure.locator(".terms tbody tr").all():
        *_, error, square = row.locator("td").all_inner_texts()
        exact = approx(numbers_in(error)[0] ** 2, rel=1e-9)
        assert "≈" in square or numbers_in(square)[0] == exact
    figure.locator(".map").press("ArrowUp")
    assert line_shown(figure) == [100.25, 13]

    w, b, *_ = numbers_in(figure.locator(".remark").inner_text().replace("− ", "−"))
    assert (w, b) == approx(best_fit(*SIX), rel=1e-4)
    type_value(figure, "slope w", w)
    type_value(figure, "intercept b", b)
    expect(figure.locator(".remark")).to_contain_text("You have found it")


def test_a_typed_coordinate_survives_a_click_on_another_point(visit):
    figure = playground(visit)
    first = spot(figure, ".selected")
    figure.get_by_role("combobox", name="Point").select_option(label="3")
    figure.get_by_label("y, typed").fill("555")
    figure.page.mouse.click(*first)
    assert points(figure)[:3] == [(1, 250), (1.7, 300), (2, 555)]
    expect(figure.get_by_label("y, typed")).to_have_value("250")


def test_no_point_hides_under_another_or_under_a_handle(visit):
    figure = playground(visit)
    for _ in range(2):
        press(figure, "Add point")
    figure.locator(".data-line").press("PageUp")
    press(figure, "Remove point")
    press(figure, "Add point")
    figure.page.mouse.dblclick(*spot(figure, ".selected"))
    assert len(set(points(figure))) == len(points(figure)) == 8

    type_value(figure, "x", 3.8)
    type_value(figure, "y", 530)
    assert spot(figure, ".selected") == approx(spot(figure, ".grip"), abs=1)
    drag(figure.page, spot(figure, ".grip"), 0, -40)
    assert points(figure)[-1][1] > 600
    assert line_shown(figure) == [100, 150]


@pytest.mark.parametrize(
    ("data", "words"),
    [("", "no points"), ("2_3", "single point"), ("0.1_1~0.1_2~0.1_3", "tie at J ≈ 0.333")],
)
def test_degenerate_data_gets_a_picture_and_a_sentence(visit, data, words):
    figure = playground(visit, f"#points={data}&best=1&data=three_points")
    expect(figure.locator(".remark")).to_contain_text(words)
    assert (figure.locator(".map .contours path").count() > 0) == bool(data)
    assert (figure.locator(".ties").get_attribute("d") or "").count("M") == 5 * bool(data)
    expect(figure.locator(".star:visible")).to_have_count(0)
    press(figure, "Remove point")
    press(figure, "Refit axes")
    figure.locator(".data-line").press("ArrowUp")
    assert not re.search("NaN|Infinity", figure.inner_html())


def test_a_refusal_changes_nothing_and_goes_with_its_cause(visit):
    figure = playground(visit)
    notice, before = figure.get_by_role("alert"), cost_shown(figure)
    for text, words, mend in (
        ("lots", "doesn’t read as a number", lambda: type_value(figure, "slope w", 100)),
        ("1e15", "must be between", lambda: figure.get_by_role("button", name="Reset").press(" ")),
    ):
        type_value(figure, "slope w", text)
        expect(notice).to_contain_text(words)
        assert cost_shown(figure) == before
        mend()
        expect(notice).to_have_count(0)
        expect(figure.get_by_label("slope w, typed")).to_have_value("100")
