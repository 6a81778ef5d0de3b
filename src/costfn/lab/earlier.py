"""Lend an exercise the learner's own functions from the exercises above it."""

import ast
import symtable
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from typing import Any, TypedDict

from costfn import lab
from costfn.lab.pasted import clean
from costfn.lab.result import Finding, Result, failure
from costfn.lab.source import LABEL, compile_quietly, remember
from costfn.lab.trial import Function, Sink
from costfn.lab.workspace import starting_names

DEFINING = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Assign | ast.AnnAssign


class Earlier(TypedDict):
    label: str
    function: str
    checker: str
    source: str


# An earlier exercise, and its function.
Lent = tuple[Earlier, Function]


def borrowed(source: str, filename: str, earlier: Sequence[Earlier]) -> list[Earlier]:
    """The exercises whose function `source` uses and doesn't define."""
    with warnings.catch_warnings(action="ignore"):
        tables = [top := symtable.symtable(source, filename, "exec")]
    for table in tables:
        tables += table.get_children()
    symbols = (symbol for table in tables for symbol in table.get_symbols())
    used = {s.get_name() for s in symbols if s.is_global() and s.is_referenced()}
    defined = {s.get_name() for s in top.get_symbols() if s.is_namespace() or s.is_imported()}
    return [exercise for exercise in earlier if exercise["function"] in used - defined]


def load(exercise: Earlier, earlier: Sequence[Earlier]) -> Any:
    """The exercise's function. Its trial calls and prints are not run."""
    label, name, source = exercise["label"], exercise["function"], clean(exercise["source"])
    remember(source, label)
    tree = compile_quietly(source, label, ast.PyCF_ONLY_AST)
    names, above = starting_names() | {LABEL: label}, earlier[: earlier.index(exercise)]
    names |= {used["function"]: load(used, above) for used in borrowed(source, label, above)}
    for statement in (statement for statement in tree.body if isinstance(statement, DEFINING)):
        code = compile_quietly(ast.Module([statement], []), label)
        try:
            with redirect_stdout(Sink()):
                exec(code, names)
        except Exception:
            # After the function, this is a trial call, and the function can still be used.
            if name not in names:
                raise
    if name not in names:
        raise NameError(f"{label} doesn’t define {name}.")
    return names[name]


def blame(
    result: Result, lent: list[Lent], names: dict[str, Any], judged: Function | None, checker: str
) -> Result:
    """Say which borrowed functions fail their own checks, and whether that explains `result`."""
    notes = []
    was_right = judged and lent and lab.exercise_of(checker).is_solved_by(judged)
    for exercise, function in lent:
        name, own = exercise["function"], lab.exercise_of(exercise["checker"])
        if not own.is_solved_by(function):
            names[name] = own.reference
            notes.append(f"This code uses {name} from {exercise['label']}, which isn’t right yet.")
    if not notes or was_right:
        return result
    if judged and lab.exercise_of(checker).is_solved_by(judged):
        notes.append("Mend that, and this function gives the right answer on every test case.")
        return failure(Finding("earlier-exercise", " ".join(notes)))
    return replace(result, message="\n\n".join([" ".join(notes), result.message]).strip())
