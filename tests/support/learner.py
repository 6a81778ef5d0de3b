"""Code as a learner might write it, and a way to hand it to the lab."""

import textwrap

from costfn.lab import session

EXERCISES = {
    "predict": ("check_predict", "x, w, b"),
    "compute_cost": ("check_cost", "x, y, w, b"),
    "fast_cost": ("check_vectorised", "x, y, w, b"),
    "best_slope": ("check_search", "x, y, w_values, b"),
}
LOOP = """m = len(x)
total = 0
for i in range(m):
    error = w * x[i] + b - y[i]
    total += error**2
return total / (2 * m)"""
RUNNING_MINIMUM = """best_w = None
best_cost = np.inf
for w in w_values:
    cost = compute_cost(x, y, w, b)
    if cost < best_cost:
        best_cost = cost
        best_w = w
return best_w"""
ERRORS = "(w * x + b - y)"


def program(function, body):
    """The def is line 1, so the body starts at line 2."""
    source = f"def {function}({EXERCISES[function][1]}):\n{textwrap.indent(body, '    ')}\n"
    if function == "best_slope":
        source += "from costfn import compute_cost\nslopes = np.arange(0, 401, 50)\n"
    return source


def check(function, body, after="", earlier=()):
    return session.run(program(function, body) + after, function, EXERCISES[function][0], earlier)


def edit(body, *changes):
    """The body with each (old, new) pair of texts replaced."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in body
        body = body.replace(old, new)
    return body
