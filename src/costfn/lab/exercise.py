"""What the judge needs to know about an exercise."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from costfn.lab.result import Worked
from costfn.lab.trial import Case, Function, Numbers, Trial, arguments, attempt


class Observation(NamedTuple):
    """A wrong answer that can be recognised by its values.

    `words` finish "On every test case, ...", and must be true of any code that gives those values.
    """

    name: str
    value: Function
    words: str


class Slip(NamedTuple):
    """A mistake that an exercise's wording invites, recognised in a function that has failed.

    `code` is a pattern for one line, and `error` for Python's message. In `words`, \\1 is a group
    of `code`, and {x} is the learner's name for the argument x.
    """

    name: str
    code: str
    words: str
    error: str = ""


@dataclass(frozen=True)
class Exercise:
    """The functions here take a case's arguments, as the learner's does."""

    # The one shown is the first, of those that fail, that has the shortest numbers.
    cases: Sequence[Case]
    reference: Function
    observations: Sequence[Observation]
    work: Callable[..., Worked] | None = None
    # The book's functions that would do the exercise for the learner.
    ready_made: Sequence[str] = ()
    slips: Sequence[Slip] = ()

    @cached_property
    def answers(self) -> list[tuple[Case, Numbers]]:
        return [(case, np.asarray(self.reference(*arguments(case)))) for case in self.cases]

    def is_solved_by(self, function: Function) -> bool:
        return all(attempt(function, case).is_right(answer) for case, answer in self.answers)

    def observe(self, trials: Sequence[Trial]) -> Observation | None:
        """The first observation that accounts for the value on every case."""
        for observation in [*self.observations, *self._roundings()]:
            if all(trial.gave(observation.value(*arguments(trial.case))) for trial in trials):
                return observation
        return None

    def _roundings(self) -> list[Observation]:
        def after(change: Function) -> Function:
            return lambda *case: change(self.reference(*case))

        def to_places(places: int) -> Observation:
            unit = f"{places} decimal place{'s' * (places > 1)}" if places else "a whole number"
            words = f"the result is the right answer rounded to {unit}."
            return Observation("rounds", after(lambda right: np.round(right, places)), words)

        cut = "the result is the right answer with its decimals cut off."
        return [Observation("rounds", after(np.trunc), cut), *map(to_places, range(11))]
