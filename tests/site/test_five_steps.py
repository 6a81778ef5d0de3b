"""Chapter 2's five steps, against Python."""

from itertools import product

import pytest
from playwright.sync_api import expect
from pytest import approx

import costfn
from costbook.text import num, signed
from costfn import datasets
from support import measures
from support.built import type_value
from support.figures import LAPTOP, UPRIGHT, numbers_in, on_line, press, spot, stage, touch

DATA = datasets.scattered_points
STEPS = ["1 Error", "2 Square", "3 Add", "4 Average", "5 Halve"]
PARTS = ["prediction", "error", "target", "square", "total", "average", "half"]
SPILLS = """figure => {
  const inside = (inner, outer) => {
    const [a, b] = [inner, outer].map(node => node.getBoundingClientRect());
    return a.left > b.left - 1 && a.right < b.right + 1
      && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  };
  const all = selector => [...figure.querySelectorAll(selector)];
  const [plot, drawing] = ['.grid', '.drawing'].map(name => figure.querySelector(name));
  return [
    ...all('path:is([data-part=square], [data-part=prediction])').filter(n => !inside(n, plot)),
    ...all('path[data-part=total], .halo text').filter(n => !inside(n, drawing)),
    ...all('.said, .sums p, .arithmetic td').filter(
      n => n.scrollWidth > n.clientWidth + 1 || n.scrollHeight > n.clientHeight + 1),
  ].map(node => node.outerHTML);
}"""


def five_steps(visit, screen):
    page = visit("chapters/building-the-cost.html", reduced_motion="reduce", **screen)
    return stage(page, "fig-squares")


def slider_values(figure):
    return [float(slider.input_value()) for slider in figure.get_by_role("slider").all()]


def area(figure, part):
    """In the units of the axes. The dashes span x = 1 to 3."""
    box = "mark => [mark.getBBox().width, mark.getBBox().height]"
    unit = figure.locator("path[data-part=error]").evaluate(box)[0] / 2
    width, height = figure.locator(f"path[data-part={part}]").evaluate(box)
    return width * height / unit**2


def check(figure, step, w, b):
    """The picture, the numbers and the formula show this step of this line, and no more."""
    errors, J = costfn.errors(*DATA, w, b), costfn.compute_cost(*DATA, w, b)
    results = [(errors**2).sum(), 2 * J, J][: max(0, step - 2)]
    rounded = [float(num(value, 4)) for value in results]
    rows = [
        [num(x), num(y), num(w * x + b), signed(error), num(error**2, 4)][: 3 + min(step, 2)]
        for x, y, error in zip(*DATA, errors, strict=True)
    ]
    expect(figure.locator("[aria-current=step]")).to_have_text(STEPS[step - 1])
    expect(figure.locator(".arithmetic td:visible")).to_have_text([c for r in rows for c in r])
    sums = figure.locator(".sums p:visible").all_text_contents()
    assert [numbers_in(text)[-1] for text in sums] == rounded
    labels = figure.locator(".halo text").all_text_contents()
    assert labels[:3] == [row[-1] for row in rows]
    if figure.page.viewport_size["width"] > 500:
        assert [numbers_in(text)[0] for text in labels[3:]] == rounded
    else:  # On a phone, the sums just below give the values.
        assert [text.split()[0] for text in labels[3:]] == ["total", "average", "J"][: len(results)]
    drawn = [area(figure, part) for part in PARTS[4:]]
    assert drawn == approx(results + [0] * (3 - len(results)), rel=0.01)
    parts = figure.locator(".parts button:visible").all()
    assert {part.get_attribute("data-part") for part in parts} == set(PARTS[: step + 2])


def picked(figure):
    """Each part that is picked out, and in what kinds of element."""
    return figure.locator(".picked").evaluate_all(
        "all => [n => n.dataset.part, n => n.localName].map(of => [...new Set(all.map(of))])"
    )


def test_by_keyboard(visit):
    figure = five_steps(visit, LAPTOP)
    slope, intercept = figure.get_by_role("slider").all()
    for step in range(1, 6):
        check(figure, step, 0.5, 0.75 + 0.05 * step)
        intercept.press("ArrowRight")
        check(figure, step, 0.5, 0.8 + 0.05 * step)
        figure.get_by_role("button", name="Next").press("Enter")
    slope.press("Home")
    check(figure, 5, 0.2, 1.05)
    for part in PARTS:
        figure.locator(f".parts [data-part={part}]").focus()
        names, kinds = picked(figure)
        assert names == [part]
        assert {"path", "button"} < set(kinds)
    assert measures.axe_violations(figure.page) == []
    for step in (4, 3, 2, 1, 1):
        figure.get_by_role("button", name="Back").press("Space")
        check(figure, step, 0.2, 1.05)
    assert picked(figure) == [[], []]


def test_by_touch(visit):
    figure = five_steps(visit, UPRIGHT | {"color_scheme": "dark"})
    for step, name in enumerate(STEPS, 1):
        for line, values in (("Our line", DATA.start), ("Poor line", (0.7, 1.3))):
            for label in (name, line):
                figure.get_by_role("button", name=label).tap()
            check(figure, step, *values)
    figure.locator(".parts [data-part=average]").tap()
    assert picked(figure)[0] == ["average"]
    figure.page.touchscreen.tap(*spot(figure, "path[data-part=half]"))
    assert picked(figure) == [["half"], ["path", "p", "button"]]
    assert measures.axe_violations(figure.page) == []
    touch(figure.page, on_line(figure), (0, 20))
    w, b = slider_values(figure)
    assert (w, b) != (0.7, 1.3)
    check(figure, 5, w, b)


def test_pointing_at_a_mark_picks_out_its_part_of_the_formula(visit):
    figure = five_steps(visit, LAPTOP)
    press(figure, "3 Add")
    figure.page.mouse.move(*spot(figure, "path[data-part=total]"))
    expect(figure.locator(".parts .picked")).to_have_accessible_name("Sigma adds up the squares")
    figure.page.mouse.move(0, 0)
    expect(figure.locator(".picked")).to_have_count(0)


@pytest.mark.parametrize("screen", [LAPTOP, UPRIGHT], ids=["laptop", "phone"])
def test_nothing_leaves_its_place(visit, screen):
    figure = five_steps(visit, screen)
    for name in STEPS[1:]:
        press(figure, name)
        assert figure.evaluate(SPILLS) == []
    # Every square is largest at one of the corners of the sliders' ranges.
    for keys in product(("Home", "End"), repeat=2):
        for slider, key in zip(figure.get_by_role("slider").all(), keys, strict=True):
            slider.press(key)
        assert figure.evaluate(SPILLS) == []
    type_value(figure, "intercept b", "9")
    assert slider_values(figure) == [0.7, 1.5]
