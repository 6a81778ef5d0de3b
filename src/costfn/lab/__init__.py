"""Checkers that judge a learner's function by what it does, and name the mistake.

Each takes the function and returns a `Result` with `passed` and `message`.
"""

from costfn.lab.cost import check_cost, check_vectorised
from costfn.lab.result import Result
from costfn.lab.steps import check_predict, check_search

__all__ = ["Result", "check_cost", "check_predict", "check_search", "check_vectorised"]
