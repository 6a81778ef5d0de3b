"""What the still figures draw, read back from Matplotlib and held to exact fractions."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D
from pytest import approx

from costbook.figures import core, further, use_style
from costbook.figures.maps import draw_rings, map_panel
from costbook.figures.panels import panel
from costfn import datasets
from costfn.palette import COLOURS
from support.exact import cost, fit, fractions

HOUSES, POINTS, SIX = datasets.portland_houses, datasets.three_points, datasets.six_houses
SCATTERED = datasets.scattered_points
ANSCOMBE = [datasets.ALL[f"anscombe_{n}"] for n in range(1, 5)]
BEST, POOR, FLAT = fit(*HOUSES), (0.06, 50), (0, 360)
OPTIONS = [(-0.5, 2), (0.5, 2), (2, 0.5), (1, 0)]
FIGURES = {
    "line_on_data": lambda: core.line_on_data(SCATTERED, errors="squares"),
    "ask_about": lambda: core.ask_about(HOUSES, 1650, "our house, 1,650 sq ft"),
    "read_off": lambda: core.read_off(HOUSES, 1650),
    "slice_at_start": lambda: core.slice_at_start(SIX),
    "match_the_line": lambda: core.match_the_line((0.5, 2), OPTIONS),
} | {
    figure.__name__: figure
    for figure in (
        *(core.three_lines, core.labelled_errors, core.three_slopes, core.slider_start),
        *(core.slices_of_b, core.build_the_bowl, core.house_fits, core.house_surface),
        *(core.cut_the_bowl, core.house_contours, core.contour_to_line, core.one_ellipse),
        *(further.stray_point, further.anscombe, further.two_bowls, further.descent_runs),
        further.playground,
        core.five_steps,
    )
}


@cache
def panels(name):
    plt.switch_backend("agg")
    with mpl.rc_context():
        use_style()
        FIGURES[name]()
        figures = [plt.figure(number) for number in plt.get_fignums()]
        for figure in figures:
            figure.set_layout_engine("none")
            figure.draw_without_rendering()
        plt.close("all")
    return [figure.axes[0] for figure in figures]


def test_a_legend_fades_the_curves_that_pass_behind_it():
    plt.switch_backend("agg")
    with mpl.rc_context():
        use_style()
        plt.plot([0, 1], label="a curve")
        frame = plt.legend().get_frame()
        plt.close("all")
    assert frame.get_visible()
    assert mpl.colors.to_hex(frame.get_facecolor()) == COLOURS["paper"]
    assert frame.get_alpha() >= 0.8


def near(expected):
    return approx(np.array(expected, float), rel=1e-9, abs=1e-9)


def number(text):
    """The last number in a label."""
    digits = re.findall(r"−?\d[\d,.]*k?", text)[-1]
    return float(digits.replace("−", "-").replace(",", "").replace("k", "e3"))


def texts(axes):
    return {text.get_text(): text for text in (*axes.texts, *axes.figure.texts)}


def marks(axes, shape):
    single = [line for line in axes.lines if len(line.get_xydata()) == 1]
    return np.array([line.get_xydata()[0] for line in single if line.get_marker() == shape])


def straight(axes):
    """The lines that run from one side of the plot to the other."""
    return [line for line in axes.lines if tuple(line.get_xdata()) == axes.get_xlim()]


def lines(axes):
    return np.array([np.polyfit(*line.get_data(), 1) for line in straight(axes)])


def along(patch, count=5):
    """Points that lie on a drawn curve."""
    pieces = [piece for piece, _ in patch.get_path().iter_bezier() if piece.degree]
    return np.concatenate([piece(np.linspace(0, 1, count)) for piece in pieces])


def curves(axes, kind):
    stroked = [patch for patch in axes.patches if patch.get_linewidth()]
    codes = [patch.get_path().codes for patch in stroked]
    return [
        patch
        for patch, c in zip(stroked, codes, strict=True)
        if c is not None and set(c[1:]) == {kind}
    ]


def level(data, points):
    """The one cost that all these (w, b) share."""
    costs = [float(cost(*data, *point)) for point in points[:: len(points) // 7]]
    assert costs == approx([costs[0]] * len(costs), rel=1e-3)
    return costs[0]


def levels(axes, data):
    return [level(data, along(ring)) for ring in curves(axes, Path.CURVE4)]


def in_points(axes, points):
    return axes.transData.transform(points) * 72 / axes.figure.dpi


def outline(text, shrink=0):
    """The corners of a label in points, turned as it is."""
    turn = text.get_rotation()
    text.set_rotation(0)
    scale = 72 / text.figure.dpi
    box = Text.get_window_extent(text).transformed(Affine2D().scale(scale)).padded(0, -shrink)
    text.set_rotation(turn)
    pivot = text.get_transform().transform(text.get_unitless_position()) * scale
    turned = Affine2D().rotate_deg_around(*pivot, turn).transform(box.corners()[[0, 1, 3, 2, 0]])
    return Path(turned, closed=True)


class Space:
    """Reads a three-dimensional panel as a reader does, from the numbers on its axes."""

    def __init__(self, axes):
        ticks = [text for text in axes.texts if re.fullmatch(r"−?[\d.,]+k?", text.get_text())]
        left = min(tick.xy[0] for tick in ticks)
        j = [tick for tick in ticks if tick.xy[0] == left]
        w = [tick for tick in ticks if tick.get_ha() == "center"]
        b = [tick for tick in ticks if tick not in j + w]
        fits = [
            np.polyfit([number(t.get_text()) for t in axis], [t.xy for t in axis], 1)
            for axis in (w, b, j)
        ]
        self.steps = np.array([step for step, _ in fits])
        # The w and b axes meet at a corner, which is on both.
        corner, _ = np.linalg.solve((self.steps[:2] * [[1], [-1]]).T, fits[1][1] - fits[0][1])
        self.origin = fits[1][1] - corner * self.steps[0]

    def place(self, *point):
        return self.origin + np.array(point, float) @ self.steps

    def solve(self, places, axis, value):
        """The other two coordinates of places on the page, given one."""
        rest = np.delete(self.steps, axis, axis=0)
        return (places - self.origin - value * self.steps[axis]) @ np.linalg.inv(rest)


def best_slope(b):
    return Fraction(14 - 6 * b, 14)


def on_slice(data, b, points):
    return points[:, 1] == near([cost(*data, w, b) for w in points[:, 0]])


@pytest.mark.parametrize("name", FIGURES)
def test_text_is_12_point_and_stays_apart_and_inside(name):
    for axes in panels(name):
        ticks = [
            tick
            for index, axis in enumerate((axes.xaxis, axes.yaxis))
            for tick in axis.get_ticklabels()
            if axes.axison
            and axis.get_view_interval()[0]
            <= tick.get_position()[index]
            <= axis.get_view_interval()[1]
        ]
        shown = [text for text in (*axes.texts, *axes.figure.texts, *ticks) if text.get_text()]
        boxes = [(text.get_text(), outline(text, shrink=1)) for text in shown]
        assert {text.get_fontsize() for text in shown} == {12}
        for words, box in boxes:
            assert (
                (box.vertices >= 0) & (box.vertices <= axes.figure.get_size_inches() * 72)
            ).all(), words
        for (one, first), (other, second) in combinations(boxes, 2):
            assert not first.intersects_path(second), (one, other)


@pytest.mark.parametrize(
    ("name", "index", "data", "expected"),
    [
        ("house_contours", 0, HOUSES, [2500, 5000, 10_000, 20_000, 40_000, 80_000]),
        ("contour_to_line", 0, HOUSES, [2500, 5000, 10_000, 20_000, 40_000, 80_000]),
        ("one_ellipse", 0, HOUSES, [5000, float(cost(*HOUSES, *POOR)), 50_000, 100_000]),
        ("match_the_line", 1, POINTS, [0.05, 0.2, 1, 3, 10]),
        ("descent_runs", 0, POINTS, [0.1, 0.5, 2]),
        ("playground", 1, SIX, [2000, 5000, 20_000, 50_000, 200_000]),
        ("two_bowls", 0, (HOUSES.x / 1000, HOUSES.y), [10_000, 40_000]),
        (
            "two_bowls",
            1,
            ((HOUSES.x - HOUSES.x.mean()) / HOUSES.x.std(), HOUSES.y),
            [10_000, 40_000],
        ),
    ],
)
def test_every_ring_is_true_labelled_and_uncovered(name, index, data, expected):
    axes = panels(name)[index]
    assert levels(axes, data) == approx(expected, rel=1e-3)
    labels = [text for text in axes.texts if not text.get_bbox_patch()]
    costs = [text for text in labels if text.get_text()[0].isdigit()]
    assert [number(text.get_text()) for text in costs] == approx(expected, rel=1e-4)
    leaders = [line.get_xydata() for line in axes.lines if line.get_markevery() == [0]]
    for ring, text, height in zip(curves(axes, Path.CURVE4), costs, expected, strict=True):
        trace = in_points(axes, along(ring, 200))
        for label in labels:
            assert not outline(label, shrink=1).contains_points(trace).any(), label
        gap, length = np.hypot(*(trace[0] - trace[-1])), np.hypot(*np.diff(trace, axis=0).T).sum()
        assert gap < length / 5
        if gap > 1:
            assert float(cost(*data, *text.get_position())) == approx(height)
        else:
            [end] = [end for start, end in leaders if float(cost(*data, *start)) == approx(height)]
            assert np.hypot(*(in_points(axes, end) - in_points(axes, text.get_position()))) < 25


def test_figure_5_1_keeps_its_inner_ring_whole():
    [axes] = panels("house_contours")
    inner = along(curves(axes, Path.CURVE4)[0])
    assert inner[0] == near(inner[-1])
    assert marks(axes, "*") == near([BEST])
    assert marks(axes, "o") == near([POOR])
    assert {"best", "poor"} <= set(texts(axes))


@pytest.mark.parametrize(
    ("name", "index", "data", "expected"),
    [
        ("line_on_data", 0, SCATTERED, [(0.5, 0.8)]),
        ("labelled_errors", 0, SCATTERED, [(0.5, 0.8)]),
        ("three_slopes", 0, POINTS, [(0, 0), (0.5, 0), (1, 0)]),
        ("slider_start", 0, POINTS, [(0.5, 0)]),
        ("slices_of_b", 0, POINTS, [(best_slope(b), b) for b in (-1, 0, 1)]),
        ("house_fits", 0, HOUSES, [BEST]),
        ("house_fits", 1, HOUSES, [POOR]),
        ("house_surface", 1, HOUSES, [BEST, POOR]),
        ("contour_to_line", 1, HOUSES, [FLAT, POOR, BEST]),
        ("match_the_line", 0, POINTS, [(0.5, 2)]),
        ("playground", 0, SIX, [(100, 150)]),
        *(("anscombe", index, data, [fit(*data)]) for index, data in enumerate(ANSCOMBE)),
    ],
)
def test_the_examples_the_lines_and_their_errors(name, index, data, expected):
    axes = panels(name)[index]
    assert axes.lines[0].get_xydata() == near(np.column_stack([*data]))
    assert all(axes.viewLim.contains(*point) for point in zip(*data, strict=True))
    assert lines(axes) == near(expected)
    w, b = expected[0]
    for errors in axes.collections:
        ends = [[(x, y), (x, w * x + b)] for x, y in zip(*map(fractions, data), strict=True)]
        assert np.array(errors.get_segments()) == near(ends)


def test_three_lines_match_their_titles():
    for axes, (w, b) in zip(panels("three_lines"), [(0, 1.5), (0.5, 0), (0.5, 1)], strict=True):
        assert lines(axes) == near([(w, b)])
        assert marks(axes, "o") == near([(0, b)])
        assert {f"w = {w}, b = {b}", f"slope {w}", f"intercept {b}"} <= set(texts(axes))


def test_the_five_steps_keep_their_areas():
    steps = panels("five_steps")
    gathered = [[bar.get_width() * bar.get_height() for bar in axes.patches[3:]] for axes in steps]
    J = float(cost(*SCATTERED, *SCATTERED.start))
    assert gathered[2:] == [near([0.09, 0.49, 0.09]), near([6 * J, 2 * J]), near([2 * J, J])]
    labels = ("−0.7", "0.49", "total = 0.67", "average ≈ 0.2233", "J ≈ 0.1117")
    for axes, label in zip(steps, labels, strict=True):
        assert label in texts(axes)
    for box in (square.get_window_extent() for square in steps[3].patches):
        assert abs(box.width) == approx(abs(box.height))


def test_errors_are_labelled_and_their_squares_are_square():
    assert {"+0.3", "−0.7", "ŷ = 1.3", "ŷ = 1.8", "ŷ = 2.3"} <= set(
        texts(*panels("labelled_errors"))
    )
    assert {"−0.5", "−1", "−1.5"} <= set(texts(panels("slider_start")[0]))
    squares = panels("line_on_data")[0].patches
    assert [square.get_height() for square in squares] == approx([0.3, -0.7, 0.3])
    for box in (square.get_window_extent() for square in squares):
        assert abs(box.width) == approx(abs(box.height))


@pytest.mark.parametrize(
    ("name", "index", "data", "b", "marked"),
    [
        ("three_slopes", 1, POINTS, 0, {"s": 0, "o": 0.5, "*": 1}),
        ("slider_start", 1, POINTS, 0, {"o": 0.5}),
        ("slice_at_start", 0, SIX, 150, {"o": 100}),
        ("playground", 2, SIX, 150, {"o": 100}),
    ],
)
def test_cost_curves_and_their_markers(name, index, data, b, marked):
    axes = panels(name)[index]
    assert on_slice(data, b, axes.lines[0].get_xydata())
    for shape, w in marked.items():
        assert marks(axes, shape) == near([(w, cost(*data, w, b))])
    for text in axes.texts:
        assert number(text.get_text()) == approx(float(cost(*data, text.xy[0], b)), abs=0.005)


def test_only_the_slice_at_b_0_reaches_zero():
    left, right = panels("slices_of_b")
    slices = curves(right, Path.CURVE3)
    for b, shape, line, curve, text in zip(
        (-1, 0, 1), "s*o", straight(left), slices, right.texts, strict=True
    ):
        w = best_slope(b)
        least = cost(*POINTS, w, b)
        assert on_slice(POINTS, b, along(curve))
        assert marks(right, shape) == near([(w, least)])
        [(x, y)] = marks(left, shape)
        assert y == approx(w * x + b)
        assert list(map(number, text.get_text().split("\n"))) == approx(
            [b, float(least)], abs=0.005
        )
        assert mpl.colors.same_color(line.get_color(), curve.get_edgecolor())
        assert line.get_linestyle() == curve.get_linestyle()
        assert b == 0 or least > right.get_ylim()[1] / 5


def test_the_slices_stand_in_their_places_under_a_level_rim():
    flat, solid = panels("build_the_bowl")
    for curve, text in zip(curves(flat, Path.CURVE3), flat.texts, strict=True):
        assert on_slice(POINTS, number(text.get_text()), along(curve))
    space, standing = Space(solid), curves(solid, Path.CURVE3)
    for b, curve in zip(range(8, -9, -1), standing, strict=True):
        points = space.solve(along(curve), 1, b)
        assert on_slice(POINTS, b, points)
        assert points[[0, -1], 1] == near([5, 5])
    assert max(standing, key=lambda curve: curve.get_linewidth()) is standing[8]
    [rim] = curves(solid, Path.CURVE4)
    assert level(POINTS, space.solve(along(rim), 2, 5)) == approx(5, rel=1e-3)


@pytest.mark.parametrize(
    ("name", "index", "data", "line", "top"),
    [("house_surface", 0, HOUSES, POOR, 20_000), ("playground", 3, SIX, (100, 150), 10_000)],
)
def test_the_bowl_and_the_points_on_it(name, index, data, line, top):
    axes = panels(name)[index]
    space = Space(axes)
    for shape, point in (("*", fit(*data)), ("o", line)):
        assert marks(axes, shape) == near([space.place(*point, cost(*data, *point))])
    on_floor = [(0, share) for share in (0.5, 0.75, 1)]
    on_wall = [(share, share) for share in (1, 0.5, 0.5, 0.75, 0.75)]
    for ring, (height, share) in zip(curves(axes, Path.CURVE4), on_floor + on_wall, strict=True):
        points = space.solve(along(ring, 9), 2, height * top)
        assert level(data, points) == approx(share * top, rel=1e-3)


def test_the_house_lines_quote_their_costs():
    quoted = [number(text.get_text()) for text in panels("house_surface")[1].texts]
    exact = [float(cost(*HOUSES, *line)) for line in (BEST, POOR)]
    assert quoted == approx(exact, abs=0.005)
    titles = [number(axes.figure.texts[1].get_text()) for axes in panels("house_fits")]
    assert titles == approx(exact, abs=0.5)


def test_the_cut_leaves_a_ring_above_its_shadow():
    side, _ = panels("cut_the_bowl")
    space = Space(side)
    _, ring, shadow = curves(side, Path.CURVE4)
    for curve, height in ((ring, 10_000), (shadow, 0)):
        assert level(HOUSES, space.solve(along(curve), 2, height)) == approx(10_000, rel=1e-3)
    floor, _, _, plane = (patch.get_path().vertices for patch in side.patches[:4])
    assert space.solve(plane, 2, 10_000) == near(space.solve(floor, 2, 0))
    assert "cut at J = 10,000" in texts(side)


def test_three_spots_on_the_cut_are_drawn_as_lines():
    side, houses = panels("cut_the_bowl")
    places = np.array([texts(side)[letter].get_position() for letter in "PQR"])
    spots = Space(side).solve(places, 2, 10_000)
    assert lines(houses) == near(spots)
    assert [float(cost(*HOUSES, *spot)) for spot in spots] == approx([10_000] * 3)
    for letter, (w, b) in zip("PQR", spots, strict=True):
        x, y = texts(houses)[letter].get_position()
        assert y == approx(w * x + b)
        assert houses.viewLim.contains(x, y)


@pytest.mark.parametrize("name", FIGURES)
def test_only_the_best_line_is_green_and_no_line_takes_the_colour_of_errors_or_cost(name):
    for axes in panels(name):
        for line in straight(axes):
            assert line.get_color() in [COLOURS[role] for role in ("line", "other", "best")]
            drawn = np.polyfit(*line.get_data(), 1)
            if line.get_color() == COLOURS["best"]:
                assert drawn == near(fit(*axes.lines[0].get_data()))
            if drawn == near(POOR):
                assert line.get_color() == COLOURS["line"]


@pytest.mark.parametrize(
    ("ends", "expected"),
    [
        ((0, 20_000), "0 5k 10k 15k 20k"),
        ((0, 4000), "0 1,000 2,000 3,000 4,000"),
        ((1980, 2020), "1980 1990 2000 2010 2020"),
    ],
)
def test_an_axis_has_one_number_format(ends, expected):
    axes = panel("x", "y", ends, ends)
    plt.close(axes.figure)
    for axis in (axes.xaxis, axes.yaxis):
        assert axis.get_major_formatter().format_ticks(np.linspace(*ends, 5)) == expected.split()


def test_points_on_the_map_are_the_lines_beside_it():
    contours, houses = panels("contour_to_line")
    for shape, (w, b) in zip("so*", (FLAT, POOR, BEST), strict=True):
        assert marks(contours, shape) == near([(w, b)])
        [(x, y)] = marks(houses, shape)
        assert y == approx(w * x + b)


def test_four_different_lines_share_the_poor_lines_cost():
    contours, houses = panels("one_ellipse")
    points = [texts(contours)[letter].get_position() for letter in "ABCD"]
    assert points[0] == approx(POOR)
    assert lines(houses) == near(points)
    assert [float(cost(*HOUSES, *point)) for point in points] == near([cost(*HOUSES, *POOR)] * 4)
    assert f"each J ≈ {round(cost(*HOUSES, *POOR)):,}" in texts(houses)
    for letter, (w, b) in zip("ABCD", points, strict=True):
        x, y = texts(houses)[letter].get_position()
        assert y == approx(w * x + b)
        assert contours.viewLim.contains(w, b) and houses.viewLim.contains(x, y)
    assert len({line.get_linestyle() for line in straight(houses)}) == 4


def test_lettered_options_are_where_the_question_says():
    options = [text for text in panels("match_the_line")[1].texts if text.get_gid()]
    assert {text.get_gid(): text.get_position() for text in options} == {
        f"option-{letter}": point for letter, point in zip("ABCD", OPTIONS, strict=True)
    }


def test_two_bowls_have_the_drawn_ratios_and_one_least_cost():
    scales = []
    for axes in panels("two_bowls"):
        scales += [*np.diff(in_points(axes, [(0, 0), (1, 1)]), axis=0)[0]]
        ratio, least = (number(text.get_text()) for text in axes.texts[:2])
        radii = np.hypot(*(along(axes.patches[0], 200) - marks(axes, "*")).T)
        assert radii.max() / radii.min() == approx(ratio, abs=0.01)
        assert least == approx(float(cost(*HOUSES, *BEST)), abs=0.005)
    assert scales == approx([scales[0]] * 4)


def descent(size, steps):
    path = [(Fraction(0), Fraction(0))]
    for _ in range(steps):
        w, b = path[-1]
        errors = {x: w * x + b - x for x in (1, 2, 3)}
        slope_w, slope_b = sum(x * e for x, e in errors.items()) / 3, sum(errors.values()) / 3
        path.append((w - Fraction(size) * slope_w, b - Fraction(size) * slope_b))
    return path


def test_descent_paths_and_their_costs():
    contours, data, chart = panels("descent_runs")
    paths = {size: descent(size, steps) for size, steps in (("0.1", 299), ("0.3", 99), ("0.4", 10))}
    assert contours.lines[0].get_xydata() == near(paths["0.1"])
    across, up = np.diff(in_points(contours, [(0, 0), (1, 1)]), axis=0)[0]
    assert across == approx(up)
    for line, step in zip(data.lines[1:], (0, 1, 299), strict=True):
        assert np.polyfit(*line.get_data(), 1) == near(paths["0.1"][step])
    assert [text.get_text() for text in data.texts] == ["start", "step 1", "step 299"]
    assert chart.get_yscale() == "log"
    for (size, path), line, text in zip(paths.items(), chart.lines, chart.texts, strict=True):
        costs = [cost(*POINTS, *point) for point in path]
        assert line.get_xydata() == near(list(enumerate(costs)))
        assert text.get_text() == f"α = {size}"
        assert text.xy[1] == approx(float(costs[text.xy[0]]))


def test_the_stray_point_pulls_only_the_squares_line():
    [axes] = panels("stray_point")
    x, y = map(fractions, axes.lines[0].get_data())
    squares, absolute = lines(axes)
    assert y[-1] == 12
    assert squares == near(fit(x, y))

    def misses(w, b):
        return sum(abs(w * a + b - c) for a, c in zip(x, y, strict=True))

    # Some line of least absolute error passes through two of the points.
    pairs = [fit(*zip(*pair, strict=True)) for pair in combinations(zip(x, y, strict=True), 2)]
    assert misses(*absolute) == approx(float(min(misses(*line) for line in pairs)))


def test_a_label_with_no_room_is_refused_by_name():
    names = [("far too long " * 20, POOR, "cost")]
    with pytest.raises(ValueError, match='no room for the label "far too long'):
        draw_rings(map_panel(HOUSES), HOUSES, [5000], names)


def test_the_price_is_read_off_the_best_line():
    (axes,) = panels("read_off")
    w, b = map(float, BEST)
    miss = (2 * float(cost(*HOUSES, *BEST))) ** 0.5
    assert marks(axes, "o") == near([(1650, w * 1650 + b)])
    assert "$293,237" in texts(axes)
    x, y = axes.collections[0].get_paths()[0].vertices.T
    assert set(x) == {852, 4478}
    assert abs(y - (w * x + b)) == approx(miss)
