"""What the chapters say in words, and the arithmetic that they write out by hand."""

import re

import numpy as np
import pytest
from pytest import approx

import costfn
from costbook.figures.core import FLAT_LINE, HOUSE_LEVELS, HOUSE_MAP, POOR_LINE
from costfn import best_fit, compute_cost, datasets
from costfn.lab import session
from support.released import source

HOUSES, POINTS = datasets.portland_houses, datasets.three_points


def test_the_poor_line_is_below_every_house():
    assert (costfn.errors(*HOUSES, *POOR_LINE) < 0).all()


def test_the_circle_looks_nearer_than_the_square_but_costs_over_twice_as_much():
    spans = [np.ptp(HOUSE_MAP.view[axis]) for axis in "wb"]
    poor, flat = (np.subtract(line, best_fit(*HOUSES)) / spans for line in (POOR_LINE, FLAT_LINE))
    assert (abs(poor) < abs(flat)).all()
    assert compute_cost(*HOUSES, *POOR_LINE) > 2 * compute_cost(*HOUSES, *FLAT_LINE)


def test_each_ring_costs_twice_the_last():
    assert set(np.diff(np.log2(HOUSE_LEVELS)).round(9)) == {1}


def test_the_heading_that_quotes_the_least_cost():
    least = compute_cost(*HOUSES, *best_fit(*HOUSES))
    assert f"## Is {least:,.0f} large?" in source("chapters/why-squares.qmd")


def test_flat_lines_pick_the_mean_and_the_median():
    heights, x, y = np.linspace(0, 10, 101), [0, 0, 0], [1, 2, 9]
    assert min(heights, key=lambda b: compute_cost(x, y, 0, b)) == approx(4)
    assert min(heights, key=lambda b: costfn.absolute_cost(x, y, 0, b)) == approx(2)


def test_three_lines_tie_when_every_x_is_equal():
    costs = [compute_cost([2] * 3, [1, 2, 3], *line) for line in ((0, 2), (1, 0), (5, -8))]
    assert costs == approx([1 / 3] * 3)


@pytest.mark.parametrize(
    ("chapter", "line"),
    [("one-parameter", (0, 0)), ("one-parameter", (-0.5, 0)), ("gradient-descent", (0, 0))],
)
def test_listed_errors(chapter, line):
    first, second, third = costfn.errors(*POINTS, *line)
    assert f"are ${first:g}$, ${second:g}$ and ${third:g}$" in source(f"chapters/{chapter}.qmd")


def test_the_lab_stops_printing_where_its_chapter_says():
    stated = re.search(r"([\d,]+) printed characters", source("chapters/lab.qmd"))[1]
    report = session.run("while True: print('x' * 999)")
    assert f"more than {stated} characters" in report["message"]


def test_line_in_the_first_worked_example():
    w, b = datasets.scattered_points.start
    assert re.search(rf"f\(x\) = {w}x \+ {b}\$", source("chapters/building-the-cost.qmd"))


def test_a_few_houses_are_nearer_to_the_poor_line_than_to_the_best():
    poor, best = (abs(costfn.errors(*HOUSES, *line)) for line in (POOR_LINE, best_fit(*HOUSES)))
    assert 2 <= (poor < best).sum() <= 5


def test_the_best_line_passes_through_the_means():
    best = best_fit(*HOUSES)
    assert costfn.errors(*HOUSES, *best).sum() == approx(0, abs=1e-9)
    assert costfn.predict(HOUSES.x.mean(), *best) == approx(HOUSES.y.mean())


def test_the_houses_in_square_feet_take_millions_of_steps_of_under_a_millionth():
    limit = costfn.step_size_limit(HOUSES.x)
    design = np.c_[HOUSES.x, np.ones(47)]
    one_step = np.eye(2) - 0.999 * limit * design.T @ design / 47
    still_to_go = np.linalg.matrix_power(one_step, 2_000_000) @ best_fit(*HOUSES)
    assert limit < 1e-6
    assert still_to_go[1] > 1
