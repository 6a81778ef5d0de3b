"""The squared-error cost J(w, b) of the line f(x) = wx + b.

>>> from costfn import best_fit, compute_cost, datasets
>>> x, y = datasets.two_houses
>>> compute_cost(x, y, 100, 100)
12500.0
>>> best_fit(x, y)
Line(w=200.0, b=100.0)
"""

from costfn import datasets
from costfn.absolute import absolute_cost, best_absolute_fit
from costfn.bowl import axis_ratio, best_fit, cost_grid, step_size_limit
from costfn.descent import gradient, gradient_descent
from costfn.model import Line, compute_cost, errors, predict, typical_miss
from costfn.scaling import centre, standardise

__all__ = [
    "Line",
    "absolute_cost",
    "axis_ratio",
    "best_absolute_fit",
    "best_fit",
    "centre",
    "compute_cost",
    "cost_grid",
    "datasets",
    "errors",
    "gradient",
    "gradient_descent",
    "predict",
    "standardise",
    "step_size_limit",
    "typical_miss",
]
