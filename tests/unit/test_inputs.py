from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from costfn import best_fit, compute_cost, cost_grid, datasets, predict

FORMS = {
    "list": list,
    "tuple": tuple,
    "series": lambda v: pd.Series(v, index=[9, 4, 7]),
    "nullable series": lambda v: pd.Series(v, dtype="Int64"),
    "data frame": lambda v: pd.DataFrame({"a": v}),
    "column": lambda v: np.array(v).reshape(-1, 1),
    "fractions": lambda v: [Fraction(item) for item in v],
    **{t: lambda v, t=t: np.array(v, dtype=t) for t in ("u1", "i1", "u8", "f2", "f4", ">f8")},
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_result(form):
    for x, y in [(form([1, 2, 3]), [2, 4, 7]), (range(1, 4), form([2, 4, 7]))]:
        assert compute_cost(x, y, 1, 0) == 3.5
        assert cost_grid(x, y, range(1, 2), (0,)).tolist() == [[approx(3.5)]]
        assert best_fit(x, y) == approx((2.5, -2 / 3))
        assert predict(x, np.int8(100), np.float32(1)).tolist() == [101, 201, 301]


def test_integers_do_not_overflow():
    x = np.array([-128, 127], dtype=np.int8)
    assert compute_cost(x, x, 101, 0) == (12800**2 + 12700**2) / 4
    assert compute_cost([2**62, -(2**62)], [0, 0], 4, 0) == 2.0**127


def test_one_x_gives_one_prediction():
    assert predict(2, 0.5, 1) == 2.0
    assert isinstance(predict(np.float32(2), 0.5, 1), float)


def test_inputs_are_never_changed():
    x, y, values = (np.array([1e9, 1e9 + 1, 1e9 + 3]) for _ in range(3))
    for array in (x, y, values):
        array.flags.writeable = False
    assert best_fit(x, y) == (1, 0)
    assert compute_cost(x, y, 1, 0) == 0
    assert cost_grid(x, y, values, values).shape == (3, 3)


@pytest.mark.parametrize(
    "call",
    [
        best_fit,
        lambda x, y: compute_cost(x, y, 1, 0),
        lambda x, y: cost_grid(x, y, np.ones(1), np.zeros(1)),
    ],
)
@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([], [], "x is empty"),
        ([1, 2, 3], [1], "different lengths: 3 and 1"),
        ([1, np.nan], [1, 2], r"x\[1\] is NaN"),
        ([1, np.inf, 3], [1, 2, 3], r"x\[1\] is infinity"),
        (np.array([1.0, 2, 3]), np.array([1, np.nan, 3]), r"y\[1\] is NaN"),
        (np.array([1.0, np.inf, 3]), np.array([1.0, 0, 3]), r"x\[1\] is infinity"),
        ([1, 2], [-np.inf, 2], r"y\[0\] is infinity"),
        (["1", "2"], [1, 2], "x holds text"),
        (pd.Series(["a", "b"]), [1, 2], "x holds text"),
        ([1, None], [1, 2], "None"),
        ([1j, 2], [1, 2], "complex"),
        ([[1, 2], [3, 4]], [1, 2], "several features"),
        ([[1], [3, 4]], [1, 2], "rows of different lengths"),
        (np.ma.array([1, 2], mask=[0, 1]), [1, 2], "masked"),
    ],
)
def test_bad_data_is_refused_by_name(call, x, y, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call(x, y)


@pytest.mark.parametrize(
    ("w", "cause"), [(np.nan, "w is NaN"), ("1", "text"), ([1, 2], "one number")]
)
def test_bad_parameters_are_refused_by_name(w, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        compute_cost([1, 2], [1, 2], w, 0)


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_bad_grid_values_are_refused_by_name(bad):
    with pytest.raises(ValueError, match=r"w_values\[1\]"):
        cost_grid(*datasets.six_houses, np.array([1, bad, 2]), np.ones(2))
    with pytest.raises(ValueError, match=r"b_values\[1\]"):
        cost_grid(*datasets.six_houses, np.ones(2), np.array([1, bad, 2]))


def test_overflow_is_an_error():
    with pytest.raises(OverflowError, match="too large"):
        compute_cost([1, 2], [1, 2], 1e200, 0)
    with pytest.raises(OverflowError, match="too large"):
        cost_grid([1, 2], [1, 2], [1e200], [0])


@pytest.mark.parametrize("x", [[2, 2, 2], [0.1, 0.1, 0.1], [0, 0, 0]])
def test_equal_x_has_costs_but_no_best_fit(x):
    with pytest.raises(ValueError, match="Every x is equal"):
        best_fit(x, [1, 2, 3])
    assert compute_cost(x, [1, 2, 3], 5, 2 - 5 * x[0]) == approx(1 / 3)
    assert cost_grid(x, [1, 2, 3], [5], [2 - 5 * x[0]])[0, 0] == approx(1 / 3)


def test_data_sets_are_read_only_and_listed_on_a_typo():
    with pytest.raises(ValueError, match="read-only"):
        datasets.two_houses.x[0] = 5
    with pytest.raises(AttributeError, match="six_houses"):
        _ = datasets.sixhouses
