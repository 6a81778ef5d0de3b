"""A variant of a solution may pass only if it is right on many other cases too."""

import random
import re
import warnings

import numpy as np
import pytest

from costfn import lab
from costfn.lab import repair
from support import exact, released
from support.learner import EXERCISES, RUNNING_MINIMUM, program
from support.mutants import mutants

LAB = "chapters/lab.qmd"
OTHER_SOLUTIONS = [
    program(
        "predict",
        "p = np.zeros(len(x))\nfor i in range(len(x)):\n    p[i] = w * x[i] + b\nreturn p",
    ),
    program("fast_cost", "return np.sum((w * x + b - y) ** 2) / (2 * len(x))"),
    program("best_slope", RUNNING_MINIMUM),
    program("best_slope", "return min(w_values, key=lambda w: np.sum((w * x + b - y) ** 2))"),
]


def solutions_for(function):
    pattern = r"\{#(ex-[\w-]+).*?::: solution\s+```python\n(.*?)```"
    in_lab = dict(re.findall(pattern, released.source(LAB), re.DOTALL))
    ours = [in_lab[task] for task in released.TASKS[LAB] if task.startswith("ex-")]
    return [source for source in ours + OTHER_SOLUTIONS if f"def {function}(" in source]


def random_cases(function):
    """Arguments at many scales, each with its answer from exact fractions."""
    rng = random.Random(0)
    for _ in range(150):
        scale, m = 10.0 ** rng.choice([-7, -2, 0, 0, 0, 3, 12]), rng.randint(1, 14)
        x = [round(rng.uniform(-5, 9), 1) for _ in range(m)]
        y = [scale * rng.uniform(-9, 9) for _ in range(m)]
        slopes = [scale * rng.uniform(-2, 2) for _ in range(rng.randint(1, 14))]
        w, b = slopes[0], scale * rng.uniform(-3, 3)
        if function == "predict":
            yield (x, w, b), [w * each + b for each in x]
        elif function != "best_slope":
            yield (x, y, w, b), float(exact.cost(x, y, w, b))
        elif any(x):
            yield (x, y, slopes, b), min(slopes, key=lambda w: exact.cost(x, y, w, b))


def is_right(function, cases):
    for arguments, answer in cases:
        try:
            value = function(*(np.array(a) if isinstance(a, list) else a for a in arguments))
        except Exception:
            return False
        if np.shape(value) != np.shape(answer) or not np.allclose(value, answer, 1e-6, 0):
            return False
    return True


@pytest.mark.parametrize("function", EXERCISES)
def test_no_wrong_variant_passes(function, monkeypatch, capsys):
    monkeypatch.setattr(repair, "EXPERIMENTS_ALLOWED", 0)
    check, cases = getattr(lab, EXERCISES[function][0]), list(random_cases(function))
    solutions = solutions_for(function)
    caught, equivalent, missed = 0, 0, []
    with warnings.catch_warnings(action="ignore"):
        for source in (variant for solution in solutions for variant in mutants(solution)):
            names = {"__name__": "__main__", "np": np, "x_train": np.array([1.0, 2])}
            try:
                exec(source, names)
            except NameError:
                continue
            if function not in names:
                continue
            if not check(names[function]):
                caught += 1
            elif is_right(names[function], cases):
                equivalent += 1
            else:
                missed.append(source)
    with capsys.disabled():
        print(f"\n{function}: {caught} caught, {equivalent} equivalent, {len(missed)} missed")
    assert not missed, "\n\n".join(missed)
    assert caught > 100
