"""A copy of the learner's function and its helpers, which can be edited and run without harm."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator
from numbers import Real
from types import FunctionType
from typing import Any

import numpy as np

from costfn.lab.repair.tree import Scope, changed, statement
from costfn.lab.source import compile_quietly, definition, names_in, names_read, parameters, reach
from costfn.lab.trial import Case, Function

# Calls and passes of a loop allowed to one edited copy, over all the cases.
STEPS_ALLOWED = 3000
STEP = statement("__step__()")
Definitions = list[ast.FunctionDef]


class Runaway(Exception):
    """An edit has made a loop that may never end."""


class Program:
    def __init__(self, function: FunctionType, node: ast.FunctionDef, case: Case) -> None:
        self.filename = function.__code__.co_filename
        helpers = [
            item
            for item in reach(function)[1:]
            if isinstance(item, FunctionType) and item.__code__.co_filename == self.filename
        ]
        self.definitions = [node, *filter(None, map(definition, helpers))]
        used = {name for each in [function, *helpers] for name in names_in(each.__code__)}
        self._globals = {name: v for name, v in function.__globals__.items() if name in used}
        kinds = zip(parameters(node), case.values(), strict=False)
        self._is_array = {name: isinstance(value, list) for name, value in kinds}
        self.scopes = [self._scope(each) for each in self.definitions]

    def build(self, definitions: Definitions) -> Function:
        steps = iter(range(STEPS_ALLOWED))

        def step() -> None:
            if next(steps, None) is None:
                raise Runaway

        names = {name: _fresh(value) for name, value in self._globals.items()} | {"__step__": step}
        # The function is defined last, since a default argument may name a helper.
        module = ast.Module([_counted(node) for node in reversed(definitions)], [])
        exec(compile_quietly(module, self.filename), names)
        function: Function = names[definitions[0].name]
        return function

    def _scope(self, node: ast.FunctionDef) -> Scope:
        own, read = parameters(node), names_read(node)
        variables = Counter(_names(node, ast.Name, ast.Store))
        data = {name: self._globals.get(name) for name in read if name not in [*own, *variables]}
        return Scope(
            arrays=[name for name in own if self._is_array.get(name)],
            numbers=[name for name in own if self._is_array.get(name) is False],
            unread=[name for name in own if name not in read],
            indexed=list(_names(node, ast.Subscript, ast.Load)),
            variables=variables,
            outside={
                name: not isinstance(value, Real)
                for name, value in data.items()
                if isinstance(value, Real | list | tuple | range | np.ndarray)
            },
        )


def _names(node: ast.AST, kind: type[ast.Name | ast.Subscript], context: type) -> Iterator[str]:
    for child in ast.walk(node):
        if isinstance(child, kind) and isinstance(child.ctx, context):
            yield ast.unparse(child.value if isinstance(child, ast.Subscript) else child)


def _fresh(value: Any) -> Any:
    return copy.copy(value) if isinstance(value, list | dict | set | np.ndarray) else value


def _counted(node: Any) -> Any:
    """The statement, with a step counted at the start of each function and each pass of a loop."""
    fields = (f for f in ("body", "orelse", "handlers", "finalbody") if hasattr(node, f))
    blocks = {field: [_counted(child) for child in getattr(node, field)] for field in fields}
    if isinstance(node, ast.For | ast.While | ast.FunctionDef):
        blocks["body"].insert(0, STEP)
    return changed(node, **blocks) if blocks else node
