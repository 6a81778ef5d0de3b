"""Beginners' submissions, written by a model apart from the checker's own examples.

The expected words are model-labelled. The submissions are in test_checker_fresh.toml.
"""

import tomllib
from pathlib import Path

import pytest

from costfn.lab import session
from support.learner import EXERCISES

SUBMISSIONS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
WRONG = [name for name, submission in SUBMISSIONS.items() if "words" in submission]
RIGHT = [name for name in SUBMISSIONS if name not in WRONG]


def submit(name):
    function = SUBMISSIONS[name]["function"]
    return session.run(SUBMISSIONS[name]["source"], function, EXERCISES[function][0])


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_submission_fails_with_the_expected_words(name):
    result = submit(name)
    assert not result["passed"]
    assert SUBMISSIONS[name]["words"] in result["message"]
    if misleading := SUBMISSIONS[name].get("never"):
        assert misleading not in result["message"]


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_submission_passes(name):
    result = submit(name)
    assert result["passed"], result["message"]
