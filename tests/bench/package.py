"""costfn against the ways that people usually compute the same things."""

import timeit
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from sklearn.metrics import mean_squared_error

from bench.tables import show
from costfn import best_fit, compute_cost, cost_grid, datasets
from costfn._inputs import Vector

Work = Callable[[], object]


def seconds(work: Work) -> float:
    timer = timeit.Timer(work)
    calls = max(1, timer.autorange()[0] // 4)
    return min(timer.repeat(7, calls)) / calls


def looped_cost(x: Vector, y: Vector, w: float, b: float) -> float:
    total = 0.0
    for i in range(len(x)):
        total += (w * x[i] + b - y[i]) ** 2
    return total / (2 * len(x))


def double_loop(x: Vector, y: Vector, ws: Vector, bs: Vector) -> object:
    return np.array([[looped_cost(x, y, w, b) for w in ws] for b in bs])


def broadcast(x: Vector, y: Vector, ws: Vector, bs: Vector) -> object:
    return ((ws[:, None] * x + bs[:, None, None] - y) ** 2).mean(axis=2) / 2


def with_sklearn(x: Vector, y: Vector, w: float, b: float) -> object:
    return mean_squared_error(y, w * x + b) / 2


def random_houses(m: int) -> tuple[Vector, Vector]:
    rng = np.random.default_rng(m)
    x = rng.uniform(800, 4500, m)
    return x, 0.13 * x + rng.normal(70, 60, m)


def axes(size: int) -> tuple[Vector, Vector]:
    return np.linspace(0, 300, size), np.linspace(-200, 200, size)


def races() -> Iterator[tuple[str, Work, Work, int | None]]:
    for name, data, size, rival, target in (
        ("80 × 80, six houses, against a double loop", datasets.six_houses, 80, double_loop, None),
        (
            "200 × 200, 47 houses, against broadcasting",
            datasets.portland_houses,
            200,
            broadcast,
            10,
        ),
    ):
        grid = (data.x, data.y, *axes(size))
        yield f"`cost_grid`, {name}", partial(cost_grid, *grid), partial(rival, *grid), target
    for m in (47, 10**4, 10**6):
        x, y = random_houses(m)
        case = (x, y, 0.1, 50.0)
        name = f"`compute_cost`, m = {m:,}, against scikit-learn"
        yield name, partial(compute_cost, *case), partial(with_sklearn, *case), 2
        name = f"`best_fit`, m = {m:,}, against `np.polyfit`"
        yield name, partial(best_fit, x, y), partial(np.polyfit, x, y, 1), 2


def race(name: str, ours: Work, theirs: Work, target: int | None) -> list[str]:
    mine, other = seconds(ours), seconds(theirs)
    return [
        name,
        f"{mine * 1e6:,.1f} µs",
        f"{other * 1e6:,.0f} µs",
        f"{other / mine:,.1f}×",
        f"{target}×" if target else "",
    ]


def growth(m: int, size: int) -> list[str]:
    work = partial(cost_grid, *random_houses(m), *axes(size))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return [f"m = {m:,}, {size} × {size}", f"{seconds(work) * 1e3:.2f} ms", f"{peak / 1e6:.1f} MB"]


def report() -> None:
    show(["Package", "Ours", "Theirs", "Ratio", "Must reach"], (race(*each) for each in races()))
    sizes = [(10**3, 1000), (10**6, 10), (10**6, 1000)]
    show(["`cost_grid`", "Time", "Peak memory"], (growth(*size) for size in sizes))
