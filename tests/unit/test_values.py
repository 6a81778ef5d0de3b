"""Published and independently checked values."""

import doctest

import numpy as np
import pytest
from pytest import approx

import costfn
from costfn import best_fit, compute_cost, datasets, gradient_descent

HOUSES, POINTS = datasets.portland_houses, datasets.three_points


@pytest.mark.parametrize(
    ("name", "m", "w", "b", "least"),
    [
        ("three_points", 3, 1, 0, 0),
        ("two_houses", 2, 200, 100, 0),
        ("six_houses", 6, 209.362934, 2.422780, 1735.883205),
        ("portland_houses", 47, 0.134525288, 71.2704924, 2058.132740),
    ],
)
def test_best_fits(name, m, w, b, least):
    data = datasets.ALL[name]
    line = best_fit(*data)
    assert (data.m, *line, compute_cost(*data, *line)) == approx((m, w, b, least), abs=1e-6)


@pytest.mark.parametrize(
    ("name", "w", "b", "expected"),
    [
        ("scattered_points", 0.5, 0.8, "0.111667"),
        ("three_points", 0.5, 0, "0.583"),
        ("three_points", 0, 0, "2.33"),
        ("three_points", -0.5, 0, "5.25"),
        ("three_points", -1, 0, "9.333"),
        ("three_points", 3, 0, "9.333"),
        ("three_points", -1, -2, "19.333"),
        ("three_points", 3, 3, "25.833"),
        ("three_points", 0, 2, "0.333"),
        ("three_points", 1.5, 1, "2.083"),
        ("three_points", 1.5, -1, "0.083"),
        ("portland_houses", 0.06, 50, "18287.92"),
        ("portland_houses", 0, 360, "7842.99"),
        ("two_houses", 0, 100, "50000.0"),
        ("two_houses", 300, 100, "12500.0"),
    ],
)
def test_costs(name, w, b, expected):
    places = len(expected.split(".")[1])
    assert f"{compute_cost(*datasets.ALL[name], w, b):.{places}f}" == expected


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_anscombe(number):
    data = datasets.ALL[f"anscombe_{number}"]
    line = best_fit(*data)
    assert (*line, compute_cost(*data, *line)) == approx((0.5, 3, 0.625), abs=0.003)


def test_typical_miss():
    assert costfn.typical_miss(2058.13274) == approx(64.158, abs=5e-4)
    with pytest.raises(ValueError, match="never negative"):
        costfn.typical_miss(-1)


def test_axis_ratios():
    sizes = [HOUSES.x, HOUSES.x / 1000, costfn.standardise(HOUSES.x), POINTS.x]
    assert list(map(costfn.axis_ratio, sizes)) == approx([5877, 7.01, 1, 6.79], rel=1e-3)
    assert costfn.axis_ratio([0.1] * 3) == np.inf


def test_descent():
    assert gradient_descent(*POINTS, 0, 0, 0.1, 1)[-1] == approx((0.4667, 0.2), abs=5e-5)
    wild = gradient_descent(*POINTS, 0, 0, 0.4, 10)[-1]
    assert compute_cost(*POINTS, *wild) == approx(121.1, abs=0.05)
    assert costfn.step_size_limit(POINTS.x) == approx(0.3606, abs=5e-5)
    assert costfn.step_size_limit(HOUSES.x) == approx(4.33e-7, rel=2e-3)


def test_standardised_descent_lands_in_one_step():
    x = costfn.standardise(HOUSES.x)
    assert gradient_descent(x, HOUSES.y, -7, 3, 1, 1)[-1] == approx(best_fit(x, HOUSES.y))


def test_divergence_is_an_error_that_names_the_limit():
    with pytest.raises(OverflowError, match=r"diverged.*0\.3606"):
        gradient_descent(*POINTS, 0, 0, 5, 1000)


def test_the_package_docstring_is_true():
    assert doctest.testmod(costfn) == (0, 4)
