import json
import subprocess
from pathlib import Path

import numpy as np
from pytest import approx

import costfn
from costbook.pipeline.paths import ROOT
from costbook.text import num
from support.absolute_fits import awkward_sets, is_least_absolute


def cases():
    rng = np.random.default_rng(7)
    for _ in range(200):
        m, scale = rng.integers(2, 14), 10.0 ** rng.integers(-1, 4)
        x = rng.normal(rng.choice([0, 3, 1000]), 1, m) * scale
        yield x, rng.normal(5, 3, m), *rng.normal(size=2)
    for data in costfn.datasets.ALL.values():
        yield *data, *data.start


def in_the_browser(cases):
    request = [{"points": np.c_[x, y].tolist(), "line": {"w": w, "b": b}} for x, y, w, b in cases]
    script = Path(__file__).with_name("evaluate.js")
    output = subprocess.check_output(["node", script], input=json.dumps(request).encode(), cwd=ROOT)
    return json.loads(output)


def test_the_browsers_absolute_fit_is_the_least_with_nearly_equal_x():
    results = in_the_browser((x, y, 0, 0) for x, y in awkward_sets())
    for (x, y), browser in zip(awkward_sets(), results, strict=True):
        assert is_least_absolute(x, y, **browser["absoluteFit"]), (x, y)


def test_the_browsers_maths_gives_pythons_values():
    for (x, y, w, b), browser in zip(cases(), in_the_browser(cases()), strict=True):
        cost, best = costfn.compute_cost(x, y, w, b), costfn.best_fit(x, y)
        assert browser.pop("text") == num(b, 2)
        browser["absolute"] = costfn.absolute_cost(x, y, **browser.pop("absoluteFit"))
        assert browser == approx(
            {
                "cost": cost,
                "height": cost,
                "miss": costfn.typical_miss(cost),
                "bestW": best.w,
                "bestB": best.b,
                "least": costfn.compute_cost(x, y, *best),
                "ratio": costfn.axis_ratio(x),
                "limit": costfn.step_size_limit(x),
                "stepW": w - 0.1 * costfn.gradient(x, y, w, b)[0],
                "stepB": b - 0.1 * costfn.gradient(x, y, w, b)[1],
                "absolute": costfn.absolute_cost(x, y, *costfn.best_absolute_fit(x, y)),
                "flat": costfn.absolute_cost(x, y, 0, np.median(y)),
            },
            rel=1e-8,
            abs=1e-9,
        )
