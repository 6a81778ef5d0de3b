"""Right solutions pass, whatever their style."""

import pytest

from support.learner import ERRORS, LOOP, RUNNING_MINIMUM, check, edit

COST = "compute_cost(x, y, w, b)"
COSTS = f"costs = [{COST} for w in w_values]\n"
VECTORISED = [
    f"return np.mean({ERRORS} ** 2) / 2",
    f"errors = {ERRORS}\nprint(errors)\nreturn np.mean(errors**2) / 2",
    f"e = {ERRORS}\nprint(f'errors: {{e}}', e.tolist(), repr(e))\nreturn e @ e / (2 * e.size)",
    f"return np.dot({ERRORS}, {ERRORS}) * (1 / (2 * len(x)))",
    f"return 0.5 * np.linalg.norm({ERRORS}) ** 2 / x.shape[0]",
    "return np.square(np.c_[x, np.ones(len(x))] @ [w, b] - y).sum() / 2 / len(x)",
    "m = len(x)\nreturn (w*w*x@x + 2*w*b*x.sum() + m*b*b - 2*w*x@y - 2*b*y.sum() + y@y) / (2*m)",
    f"return np.float32(np.mean({ERRORS} ** 2) / 2)",
    f"from fractions import Fraction\nreturn Fraction(np.mean({ERRORS} ** 2) / 2)",
    f"return (np.var({ERRORS}) + np.mean({ERRORS}) ** 2) / 2",
    "e = w * x\ne += b\ne -= y\ne **= 2\nreturn float(e.mean() / 2)",
    "from costfn import predict\nreturn np.average(np.power(y - predict(x, w, b), 2)) * 0.5",
]
RIGHT = {
    "predict": [
        "return w * x + b",
        "print(x, w, b)\nreturn b + x * w",
        "return [w * each + b for each in x]",
        "return tuple(map(lambda each: w * each + b, x))",
        "return np.polyval([w, b], x)",
        "import array\nreturn array.array('d', w * x + b)",
        "import pandas\nreturn pandas.Series(w * x + b)",
        "p = np.zeros(len(x))\nfor i in range(len(x)):\n    p[i] = w * x[i] + b\nreturn p",
        "p = []\nfor each in x:\n    p.append(w * each + b)\n    print(p)\nreturn np.array(p)",
        "x = x * w\nx += b\nreturn x",
        "return (w * x + b).astype(np.float32)",
    ],
    "compute_cost": [
        LOOP,
        edit(LOOP, "    total +=", "    print(i, error)\n    total +="),
        edit(LOOP, "error**2", "error * error / (2 * m)", "total / (2 * m)", "total"),
        "return sum((w * a + b - c) ** 2 for a, c in zip(x, y)) / (2 * len(x))",
        "m = len(x)\nreturn sum([(y[i] - (b + x[i] * w)) ** 2 for i in range(m)]) / m / 2",
        "m, t = len(x), 0\nwhile m:\n    m -= 1\n    t += pow(w*x[m] + b - y[m], 2)\n"
        "return t / (2 * len(y))",
        "import math\nreturn math.fsum(math.pow(e, 2) for e in w * x + b - y) / (2 * len(x))",
        "def loss(a, c):\n    return (w * a + b - c) ** 2 / 2\n"
        "return sum(map(loss, x, y)) / len(x)",
        "sum = 0\nfor i, a in enumerate(x):\n    sum = sum + abs(w * a + b - y[i]) ** 2\n"
        "return 1 / (2 * len(x)) * sum",
        *VECTORISED[:2],
    ],
    "fast_cost": VECTORISED,
    "best_slope": [
        RUNNING_MINIMUM,
        edit(RUNNING_MINIMUM, "    if cost <", "    print(w, cost)\n    if cost <="),
        edit(RUNNING_MINIMUM, "np.inf", "None", "if cost", "if best_cost is None or cost"),
        edit(RUNNING_MINIMUM, "None", "w = w_values[0]", "np.inf", COST),
        COSTS + "return w_values[np.argmin(costs)]",
        COSTS + "print(costs)\nreturn float(w_values[costs.index(min(costs))])",
        COSTS + "return sorted(zip(costs, w_values))[0][1]",
        f"return min(w_values, key=lambda w: {COST})",
        f"costs = {{w: {COST} for w in w_values}}\nreturn min(costs, key=costs.get)",
        "return w_values[((np.outer(w_values, x) + b - y) ** 2).sum(axis=1).argmin()]",
        "return w_values[abs(w_values - x @ (y - b) / (x @ x)).argmin()]",
        "from costfn import cost_grid\nreturn w_values[cost_grid(x, y, w_values, [b]).argmin()]",
    ],
}


@pytest.mark.parametrize(("function", "body"), [(f, b) for f in RIGHT for b in RIGHT[f]])
def test_passes(function, body):
    report = check(function, body)
    assert report["passed"], report["message"]
    assert report["output"] == ""
