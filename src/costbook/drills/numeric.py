"""Numeric questions with fresh small numbers.

A slip's words say what its value is, and not what the reader did, which a number can't show.
"""

import random

import numpy as np

from costbook.drills.variants import Drill, Variant
from costfn.descent import gradient_descent
from costfn.digits import num
from costfn.model import compute_cost, errors, predict, typical_miss


def _factor(value: float) -> str:
    return f"({num(value)})" if value < 0 else num(value)


def _plus(value: float) -> str:
    return f"{'−' if value < 0 else '+'} {num(abs(value))}"


def _equals(value: float) -> str:
    return f"{'=' if abs(value - round(value, 2)) < 1e-9 else '≈'} {num(value, 2)}"


def _prediction(rng: random.Random) -> Variant:
    w, b, x = rng.choice([-2, 0.5, 1.5, 2, 3]), rng.choice([-2, -1, 1, 2, 4]), rng.randint(2, 6)
    value = predict(x, w, b)
    working = f"{_factor(w)} × {x} {_plus(b)} = {num(value)}"
    return {
        "blanks": {"w": num(w), "b": num(b), "x": num(x), "working": working},
        "value": value,
        "slips": [
            (predict(x, w, 0), "That is w times x alone. Add b as well."),
            (predict(x, b, w), "That is b times x, plus w. It is w that multiplies x."),
            (predict(x + b, w, 0), "That is w times (x + b). Multiply first, then add b."),
        ],
    }


def _error(rng: random.Random) -> Variant:
    w, b, x, y = rng.choice([0.5, 1, 2]), rng.randint(1, 3), rng.randint(1, 4), rng.randint(1, 9)
    guess, value = predict(x, w, b), float(errors([x], [y], w, b)[0])
    return {
        "blanks": {
            "w": num(w),
            "b": num(b),
            "point": f"({x}, {y})",
            "prediction": f"{num(w)} × {x} + {b} = {num(guess)}",
            "working": f"{num(guess)} − {y} = {num(value)}",
        },
        "value": value,
        "slips": [
            (-value, "Only the sign is wrong. The error is the prediction minus the target."),
            (guess, "That is the prediction. Now subtract the target."),
            (value**2, "That is the squared error. The error itself is not squared."),
        ],
    }


def _cost_variant(rng: random.Random, w: float, b: float) -> Variant:
    x, y = sorted(rng.sample(range(1, 5), 3)), [rng.randint(1, 6) for _ in range(3)]
    error, value, m = errors(x, y, w, b), compute_cost(x, y, w, b), len(x)
    total = float(error @ error)
    return {
        "blanks": {
            "w": num(w),
            "b": num(b),
            "points": ", ".join(f"({a},\u00a0{c})" for a, c in zip(x, y, strict=True)),
            "predictions": ", ".join(map(num, predict(x, w, b))),
            "errors": ", ".join(map(num, error)),
            "squares": f"{' + '.join(map(num, error**2))} = {num(total)}",
            "working": f"{num(total)} ÷ {2 * m} {_equals(value)}",
        },
        "value": value,
        "table": np.c_[x, y, predict(x, w, b), error, error**2].tolist(),
        "slips": [
            (2 * value, "That is the mean squared error. J is half of it."),
            (float(error.sum()) / (2 * m), "That is the result if the errors aren’t squared."),
            (
                float(abs(error).sum()) / (2 * m),
                "That is the result if the errors lose their signs, but aren’t squared.",
            ),
            (total / 2, "That is half the sum of the squares. Divide by m as well."),
            (total, "That is the sum of the squares. You still need to average it and halve it."),
            (
                float(error.sum()) ** 2 / (2 * m),
                "That is the result of adding the errors before squaring. Square each one first.",
            ),
        ],
    }


def _typical_miss(rng: random.Random) -> Variant:
    cost = rng.randint(3, 30) ** 2 / 2
    value = typical_miss(cost)
    return {
        "blanks": {"J": num(cost), "doubled": num(2 * cost), "miss": num(value)},
        "value": value,
        "slips": [
            (
                cost**0.5,
                "That is the square root of J itself. Double J first, to undo the halving.",
            ),
            (2 * cost, "That is the mean squared error. Now take its square root."),
        ],
    }


def _descent_step(rng: random.Random) -> Variant:
    w, x, y, alpha = rng.randint(1, 3), rng.randint(2, 3), rng.randint(1, 9), 0.1
    value = gradient_descent([x], [y], w, 0, alpha, 1)[-1].w
    slope = (w - value) / alpha
    return {
        "blanks": {
            "w": num(w),
            "alpha": num(alpha),
            "slope": num(slope),
            "working": f"{w} − {alpha} × {_factor(slope)} = {num(value)}",
        },
        "value": value,
        "slips": [
            (w + alpha * slope, "That is a step uphill. Subtract the step size times the slope."),
            (w - slope, "That subtracts the whole slope. Multiply it by the step size first."),
        ],
    }


DRILLS: dict[str, Drill] = {
    "prediction": _prediction,
    "error": _error,
    "cost": lambda rng: _cost_variant(rng, rng.randint(1, 2), rng.choice([-1, 1, 2])),
    "cost-of-slope": lambda rng: _cost_variant(rng, rng.choice([0.5, 1, 2]), 0),
    "typical-miss": _typical_miss,
    "descent-step": _descent_step,
}
