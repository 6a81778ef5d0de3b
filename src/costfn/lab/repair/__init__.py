"""Establish a cause by experiment: find one small edit, or two, that makes every case pass."""

import time
from collections.abc import Iterator
from itertools import islice
from types import FunctionType

from costfn.lab.exercise import Exercise
from costfn.lab.repair import arithmetic, names, statements
from costfn.lab.repair.program import Definitions, Program
from costfn.lab.repair.tree import Edit, Rule, variants
from costfn.lab.result import Finding
from costfn.lab.source import definition, quote
from costfn.lab.trial import Function, Trial, attempt

EXPERIMENTS_ALLOWED = 450
# The count above usually ends the search first. This is for slow code, or a slow phone.
SECONDS_ALLOWED = 1.5

# Where several edits would do, the learner is told of the earliest.
RULES: list[Rule] = [
    names.outside_data,
    statements.indentation,
    statements.assignments,
    statements.returns,
    names.fixed_numbers,
    names.indices,
    names.ranges,
    names.counts,
    arithmetic.divisions,
    arithmetic.brackets,
    arithmetic.extra_steps,
    arithmetic.calls,
    statements.needless_lines,
    arithmetic.operators,
    arithmetic.squares,
    names.wrong_variables,
]


def find_repairs(function: Function, exercise: Exercise, failed: Trial) -> list[Finding]:
    """What to change, or nothing if no such edits were found."""
    node = definition(function)
    if node is None or not isinstance(function, FunctionType):
        return []
    program = Program(function, node, failed.case)
    deadline = time.monotonic() + SECONDS_ALLOWED
    # The control: unless the copy fails as the original did, experiments on it prove nothing.
    control = _build(program, program.definitions)
    if control is None or _summary(attempt(control, failed.case)) != _summary(failed):
        return []
    for edits in islice(_experiments(program), EXPERIMENTS_ALLOWED):
        if time.monotonic() > deadline:
            break
        edited = _build(program, edits[-1].result)
        if edited and exercise.is_solved_by(edited):
            return _findings(edits, program.filename)
    return []


def _experiments(program: Program) -> Iterator[list[Edit]]:
    singles = _edits(program, program.definitions)
    yield from ([edit] for edit in singles)
    # A second edit must also be one of the first, so that its words describe code as written.
    known, tried = set(map(_identity, singles)), set()
    for first in singles:
        for second in _edits(program, first.result):
            pair = frozenset(map(_identity, (first, second)))
            if len(pair) == 2 and pair <= known and pair not in tried:
                tried.add(pair)
                yield [first, second]


def _edits(program: Program, definitions: Definitions) -> list[Edit]:
    ranked = [
        (rank, edit._replace(result=[*definitions[:i], edit.result, *definitions[i + 1 :]]))
        for i, scope in enumerate(program.scopes)
        for rank, edit in variants(definitions[i], scope, RULES)
    ]
    return [edit for _, edit in sorted(ranked, key=lambda pair: pair[0])]


def _identity(edit: Edit) -> tuple[int, int, str]:
    return edit.at.lineno, edit.at.col_offset, edit.words


def _build(program: Program, definitions: Definitions) -> Function | None:
    try:
        return program.build(definitions)
    except Exception:  # Such as a break that an edit has moved out of its loop.
        return None


def _summary(trial: Trial) -> tuple[str, str]:
    return trial.outcome, repr(trial.problem)


def _findings(edits: list[Edit], filename: str) -> list[Finding]:
    by_line: dict[int, str] = {}
    # On one line, the edits keep the order in which they were tried: one may build on the other.
    for line, _, words in sorted(map(_identity, edits), key=lambda edit: edit[0]):
        by_line[line] = f"{by_line.get(line, quote(filename, line))}\n{words}"
    changes = "that change" if len(edits) == 1 else "both changes"
    proof = f"With {changes}, your function gives the right answer on every test case."
    return [
        *(Finding(edits[0].name, text, line) for line, text in by_line.items()),
        Finding("proof", proof),
    ]
