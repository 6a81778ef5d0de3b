from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx

import costfn
from costfn import best_fit, compute_cost, cost_grid
from support import exact

numbers = st.integers(-(10**5), 10**5).map(lambda n: n / 100)
lines = st.tuples(numbers, numbers)
data = st.lists(lines, min_size=1, max_size=15).map(lambda rows: tuple(zip(*rows, strict=True)))
sloped = data.filter(lambda columns: len(set(columns[0])) > 1)


@given(data, lines)
def test_cost_equals_exact_arithmetic_and_is_never_negative(columns, line):
    cost = compute_cost(*columns, *line)
    assert cost >= 0
    assert cost == approx(float(exact.cost(*columns, *line)), rel=1e-10, abs=1e-18)


@given(data, lines, lines)
def test_cost_is_convex(columns, one, other):
    ends = compute_cost(*columns, *one) + compute_cost(*columns, *other)
    assert compute_cost(*columns, *np.add(one, other) / 2) <= ends / 2 * (1 + 1e-12) + 1e-12


@given(sloped, lines)
def test_nothing_beats_the_best_fit(columns, line):
    best = best_fit(*columns)
    assert best == approx([float(value) for value in exact.fit(*columns)], rel=1e-8, abs=1e-8)
    assert compute_cost(*columns, *best) <= compute_cost(*columns, *line) + 1e-9


@given(data, st.lists(numbers, min_size=1, max_size=4), st.lists(numbers, min_size=1, max_size=3))
def test_grid_equals_pointwise_with_a_row_for_each_b(columns, ws, bs):
    pointwise = [[float(exact.cost(*columns, w, b)) for w in ws] for b in bs]
    assert cost_grid(*columns, ws, bs) == approx(np.array(pointwise), rel=1e-9, abs=1e-12)


def test_arrays_keep_their_digits_however_close_the_fit():
    rng = np.random.default_rng(3)
    for noise in 10.0 ** np.arange(-4, 2, 0.1):
        x = rng.normal(rng.choice([0, 5, 50]), 1, rng.integers(3, 40))
        y, ws, bs = 2 * x + 1 + rng.normal(0, noise, len(x)), np.linspace(1, 3, 3), np.arange(3.0)
        pointwise = [[float(exact.cost(x, y, w, b)) for w in ws] for b in bs]
        assert cost_grid(x, y, ws, bs) == approx(np.array(pointwise), rel=1e-9, abs=0)


@given(data, lines)
def test_gradient_is_the_slope_of_the_cost(columns, line):
    w, b = exact.fractions(line)
    # A central difference is exact for a quadratic.
    in_w = (exact.cost(*columns, w + 1, b) - exact.cost(*columns, w - 1, b)) / 2
    in_b = (exact.cost(*columns, w, b + 1) - exact.cost(*columns, w, b - 1)) / 2
    assert costfn.gradient(*columns, *line) == approx((float(in_w), float(in_b)), abs=1e-5)


@given(sloped)
def test_shape_matches_the_eigenvalues(columns):
    x = np.array(columns[0])
    assume(x.std() > 1)
    low, high = np.linalg.eigvalsh([[np.mean(x * x), x.mean()], [x.mean(), 1]])
    assert costfn.axis_ratio(x) == approx((high / low) ** 0.5, rel=1e-4)
    assert costfn.step_size_limit(x) == approx(2 / high)


small_grid = st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=2, max_size=9)


@given(st.one_of(sloped, small_grid.map(lambda rows: tuple(zip(*rows, strict=True)))))
def test_absolute_fit_matches_the_best_line_through_two_points(columns):
    pairs = [p for p in combinations(zip(*columns, strict=True), 2) if p[0][0] != p[1][0]]
    assume(pairs)
    least = min(costfn.absolute_cost(*columns, *exact_line(pair)) for pair in pairs)
    found = costfn.best_absolute_fit(*columns)
    assert costfn.absolute_cost(*columns, *found) == approx(least, abs=1e-7)


def exact_line(pair):
    return [float(value) for value in exact.fit(*zip(*pair, strict=True))]


@pytest.mark.parametrize("origin", [1e8, -1e12, 1_700_000_000_000_000_000, 10**25])
def test_no_digits_are_lost_far_from_zero(origin):
    x, y = [origin + step for step in (0, 1, 2, 5)], [0.1, 0.9, 2.2, 4.9]
    w, b = best_fit(x, y)
    assert (w, b) == approx([float(value) for value in exact.fit(x, y)], rel=1e-14)
    expected = float(exact.cost(x, y, w, b))
    assert compute_cost(x, y, w, b) == approx(expected, rel=1e-12)
    assert cost_grid(x, y, [w], [b])[0, 0] == approx(expected, rel=1e-12)


def test_long_input_is_summed_exactly():
    x, y = np.random.default_rng(1).integers(-50, 50, (2, 70_001))
    assert compute_cost(x, y, 3, 2) == int(((3 * x + 2 - y) ** 2).sum()) / (2 * len(x))
