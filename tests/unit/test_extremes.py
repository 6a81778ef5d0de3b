"""Every public function against exact fractions, at the ends of a float's range."""

import math
import sys
from decimal import Decimal
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from pytest import approx

import costfn
from support import exact
from support.absolute_fits import absolute_cost, awkward_sets, is_least_absolute

pytestmark = pytest.mark.filterwarnings("error")

LARGEST, SMALLEST = Fraction(sys.float_info.max), Fraction(5e-324)
SCALES = [5e-324, 1e-300, 1e-200, 1e-130, 1.0, 1e130, 1e200, 2e307]
COLUMNS = [
    *([scale * value for value in (1, 2, 4, 7)] for scale in SCALES),
    *([scale * value for value in (7, -7, 1, -6)] for scale in SCALES),
    *([start + n * math.ulp(start) for n in (0, 1, 5, 2)] for start in (1e-120, 0.3, -1e150)),
    *([start + n for n in (0, 1, 5, 2)] for start in (2**63 - 2, -(10**25))),
    [0.3, 0.1 + 0.2, 2200, 1300],
]
LINES = [(0, 0), (1, -3), (-1e-250, 1e-120), (1e250, 0), (0, 1e308)]


def mean(values):
    return sum(values) / len(values)


def root(value):
    return Fraction((Decimal(value.numerator) / value.denominator).sqrt())


def spread(values):
    return max(values) - min(values)


def assert_close(found, expected, size):
    """Right to twelve digits of `size`, or as near as the smallest floats allow."""
    for one, other in zip(np.ravel(found).tolist(), expected, strict=True):
        assert abs(Fraction(one) - other) <= size / 10**12 + 4 * SMALLEST


def check(function, arguments, expected, size, may_refuse=False):
    try:
        found = function(*arguments)
    except OverflowError as refusal:
        assert may_refuse or size > LARGEST / 16, arguments
        assert str(refusal).endswith(("larger units.", "Rescale it."))
    else:
        assert_close(found, expected, size)


def out_of_span(*columns):
    return any(not 1e-140 <= spread(values) <= 1e140 for values in columns)


@pytest.mark.parametrize("x", COLUMNS)
def test_costs_and_gradients(x):
    xs = exact.fractions(x)
    for y, line in product(COLUMNS, LINES):
        ys, (w, b) = exact.fractions(y), exact.fractions(line)
        errors = [w * a + b - c for a, c in zip(xs, ys, strict=True)]
        # Rounding may grow with the spreads, but not with the distance from zero.
        size = max(map(abs, errors)) + abs(w) * spread(xs) + spread(ys) + SMALLEST * 10**12
        case, cost = (x, y, *line), [exact.cost(x, y, w, b)]
        check(costfn.errors, case, errors, size)
        check(costfn.absolute_cost, case, [mean([abs(error) for error in errors])], size)
        check(costfn.compute_cost, case, cost, size**2)
        check(costfn.cost_grid, (x, y, line[:1], line[1:]), cost, size**2, out_of_span(xs, ys))
        slopes = [mean([e * a for e, a in zip(errors, xs, strict=True)]), mean(errors)]
        check(costfn.gradient, case, slopes, size * max(1, *map(abs, xs)))


@pytest.mark.parametrize("x", COLUMNS)
def test_fits(x):
    for y in COLUMNS:
        xs, ys = exact.fractions(x), exact.fractions(y)
        if out_of_span(xs, ys):
            for fit in (costfn.best_fit, costfn.best_absolute_fit):
                with pytest.raises(OverflowError, match="must span between"):
                    fit(x, y)
            continue
        (w, b), found = exact.fit(x, y), costfn.best_fit(x, y)
        steepness = spread(ys) / spread(xs)
        assert_close(found.w, [w], steepness)
        assert_close(found.b, [b], abs(b) + steepness * max(map(abs, xs)))
        assert is_least_absolute(x, y, *costfn.best_absolute_fit(x, y))


@pytest.mark.parametrize("x", COLUMNS)
def test_functions_of_x_alone(x):
    xs = exact.fractions(x)
    for line in LINES:
        w, b = exact.fractions(line)
        heights = [w * a + b for a in xs]
        check(costfn.predict, (x, *line), heights, max(map(abs, heights)) + abs(w) * spread(xs))
        check(costfn.predict, (x[0], *line), heights[:1], abs(heights[0]))
    centred = [a - mean(xs) for a in xs]
    variance = mean([a * a for a in centred])
    assert_close(costfn.centre(x), centred, spread(xs))
    assert_close(costfn.standardise(x), [a / root(variance) for a in centred], Fraction(1))
    trace = mean([a * a for a in xs]) + 1
    curvature = (trace + root(trace**2 - 4 * variance)) / 2
    ratio = curvature / root(variance)
    check(costfn.axis_ratio, [x], [ratio], ratio)
    check(costfn.step_size_limit, [x], [2 / curvature], 2 / curvature, curvature > 1e307)


def test_a_result_that_fits_is_returned_though_a_sum_or_square_would_not():
    assert costfn.centre([1e308, 1.5e308]) == approx([-2.5e307, 2.5e307])
    assert costfn.absolute_cost([1, 2], [1e308, -1e308], 0, 0) == 1e308
    assert costfn.standardise([-1.7e308, 1.7e308, 1.7e308]) == approx(costfn.standardise([0, 1, 1]))
    for cost in (5e-324, 0.5, 1e308):
        assert costfn.typical_miss(cost) == approx(float(root(2 * Fraction(cost))), 1e-15, 0)


def test_a_result_that_does_not_fit_is_refused():
    with pytest.raises(OverflowError, match="too large"):
        costfn.centre([-1.7e308, 1.7e308, 1.7e308])


@pytest.mark.parametrize("start", [0, 2**63 - 1, 10**25])
def test_the_gradient_sees_small_differences_in_x(start):
    assert costfn.gradient([start, start + 1, start + 2], [1, 2, 3], 0, 2) == (-2 / 3, 0)


def test_absolute_fit_with_nearly_equal_x():
    for x, y in awkward_sets():
        assert is_least_absolute(x, y, *costfn.best_absolute_fit(x, y)), (x, y)


@pytest.mark.parametrize("stray", [1e3, 1e20, -1e100])
def test_absolute_fit_ignores_a_stray_point_of_any_size(stray):
    assert costfn.best_absolute_fit([1, 2, 3, 4, 5], [3, 5, stray, 9, 11]) == (2, 1)


def test_a_flat_absolute_fit_prints_no_minus_sign():
    assert str(costfn.best_absolute_fit([1, 2, 3], [2, 1, 2])) == "Line(w=0.0, b=2.0)"


def test_a_short_diverging_run_is_returned_and_a_runaway_is_stopped():
    x = y = [1, 2]
    path = costfn.gradient_descent(x, y, 0, 0, 1, 15)
    assert 10**5 < absolute_cost(x, y, *path[-1]) / absolute_cost(x, y, 0, 0) < 10**6
    for steps in (16, 100):
        with pytest.raises(OverflowError, match=r"diverged.*step 16\..*0\.5836"):
            costfn.gradient_descent(x, y, 0, 0, 1, steps)


@pytest.mark.parametrize("scale", [1e-300, 1, 1e305])
@pytest.mark.parametrize("step_size", [1, 1e308])
def test_divergence_is_stopped_at_any_scale(scale, step_size):
    with pytest.raises(OverflowError, match="diverged"):
        costfn.gradient_descent([1, 2], [scale, 2 * scale], 0, 0, step_size, 100)


def test_a_step_size_below_the_limit_is_never_blamed():
    x, y = [1, 2], [1, 2]
    path = costfn.gradient_descent(x, y, 0, 0, 0.98 * costfn.step_size_limit(x), 600)
    assert path[-1] == approx((1, 0), abs=1e-8)
    with pytest.raises(OverflowError, match="too large"):
        costfn.gradient_descent([1e10, 2e10], [1e300, 2e300], 0, 0, 1e-30, 1)
