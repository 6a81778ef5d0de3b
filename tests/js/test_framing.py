import numpy as np
import pytest
from pytest import approx

from costfn import best_fit, centre, compute_cost, datasets
from costfn.framing import frame_of
from support.own_data import in_browser

FLAT = [([0], [0]), ([5], [-3]), ([0.1] * 3, [1, 2, 6]), ([1e12] * 2, [1e-9] * 2)]


def sloping():
    yield from datasets.ALL.values()
    yield [1, 2, 3], [0.1] * 3
    yield range(1990, 2021), np.arange(31) * 0.3 + 14
    yield [1e12 - 100, 1e12], [1e-9, 3e-9]
    yield [1e-9, 3e-9, 4e-9], [1e12, 2e11, -1e12]
    yield [0] * 500 + [1], [*range(500), 0]
    rng = np.random.default_rng(3)
    for _ in range(300):
        x = rng.normal(size=rng.integers(2, 40))
        y = rng.normal() * x + rng.choice([0, 0.2, 3]) * rng.normal(size=len(x))
        yield [(v + rng.choice([0, 3, -50, 2000])) * 10.0 ** rng.integers(-9, 9) for v in (x, y)]


SLOPING = [(np.array(x, float), np.array(y, float)) for x, y in sloping()]
EVERY = SLOPING + [(np.array(x, float), np.array(y, float)) for x, y in FLAT]


def test_the_browser_frames_as_python_does():
    frames = in_browser("frameOf", [np.c_[x, y].tolist() for x, y in EVERY])
    for (x, y), browser in zip(EVERY, frames, strict=True):
        view, start = frame_of(x, y)
        assert browser == {"view": view, "start": start._asdict()}


def test_no_points_get_plain_axes():
    [frame] = in_browser("frameOf", [[]])
    assert frame["view"]["x"] == frame["view"]["y"] == [0, 10, 0.05]


def test_axes_are_round_and_steps_are_fine():
    for x, y in EVERY:
        view, start = frame_of(x, y)
        for name, values in {"x": x, "y": y, "w": [start.w], "b": [start.b]}.items():
            low, high, step = view[name]
            assert low < min(values) <= max(values) < high
            assert f"{step:e}"[:8] in ("1.000000", "2.000000", "5.000000")
            for value in [low, high, *(values if name in "wb" else [])]:
                assert value / step == approx(round(value / step), rel=1e-14)
        nudge = (view["y"][1] - view["y"][0]) / 99.99
        assert max(view["w"][2] * np.abs(x).max(), view["b"][2]) <= nudge
        assert all(view["y"][0] < start.w * end + start.b < view["y"][1] for end in view["x"][:2])


@pytest.mark.parametrize("axis", [0, 1])
def test_the_data_fills_its_plot(axis):
    for data in SLOPING:
        low, high, _ = frame_of(*data).view["xy"[axis]]
        assert np.ptp(data[axis]) == 0 or 0.68 < np.ptp(data[axis]) / (high - low) < 0.93


def test_the_start_is_poor_and_the_sliders_hold_its_whole_ellipse():
    for x, y in SLOPING:
        (view, start), best = frame_of(x, y), best_fit(x, y)
        level, least = compute_cost(x, y, *start), compute_cost(x, y, *best)
        assert level > 1.1 * least and abs(start.w) <= abs(best.w) / 2
        reach = np.sqrt(2 * (max(level, 3 * least) - least)) / centre(x).std()
        for name, middle, half in ("w", best.w, reach), ("b", best.b, reach * np.mean(x**2) ** 0.5):
            low, high, _ = view[name]
            assert low < middle - half and middle + half < high
            assert (middle - low) / (high - low) == approx(0.5, abs=0.05)
