"""Make every copy of a syntax tree that differs from it by one small edit."""

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

Node = TypeVar("Node", bound=ast.AST)


class Scope(NamedTuple):
    """What an edit may refer to at some place in a function."""

    arrays: list[str]  # The arguments that are arrays.
    numbers: list[str]  # The other arguments.
    unread: list[str]  # The arguments that the function never reads.
    indexed: list[str]  # The arguments that it takes an item from.
    variables: Counter[str]  # The names that it assigns, and in how many places.
    outside: dict[str, bool]  # The data that it reads from outside, and whether each is an array.
    position: str | None = None  # The variable of the nearest loop over a range.


class Edit(NamedTuple):
    """`words` tell the learner to make this edit at `at`, and assert nothing that isn't there."""

    name: str
    at: ast.stmt | ast.expr
    words: str
    # What takes the place of the node, or the block of statements, that the rule was given.
    result: Any


Edits = Iterator[Edit]
Rule = Callable[[Any, Scope], Edits]


def variants(part: Any, scope: Scope, rules: Sequence[Rule]) -> Iterator[tuple[int, Edit]]:
    """Each edit, with its rule's rank, and the whole of `part` as its result."""
    if isinstance(part, ast.expr | ast.stmt) or _is_block(part):
        yield from ((rank, e) for rank, rule in enumerate(rules) for e in rule(part, scope))
    if isinstance(part, list):
        for i, child in enumerate(part):
            for rank, edit in variants(child, scope, rules):
                yield rank, edit._replace(result=[*part[:i], edit.result, *part[i + 1 :]])
    elif isinstance(part, ast.AST) and not is_print(part):
        scope = _inside(part, scope)
        for field, child in ast.iter_fields(part):
            for rank, edit in variants(child, scope, rules) if child else ():
                yield rank, edit._replace(result=changed(part, **{field: edit.result}))


def changed(node: Node, **fields: Any) -> Node:
    """A shallow copy. Trees share their nodes, so none is ever altered."""
    twin = type(node).__new__(type(node))
    vars(twin).update(vars(node), **fields)
    return twin


@cache
def expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def statement(text: str, **fields: Any) -> ast.stmt:
    return changed(ast.parse(text).body[0], **fields)


def operation(left: ast.expr, operator: ast.operator, right: ast.expr) -> ast.BinOp:
    return ast.copy_location(ast.BinOp(left, operator, right), left)


def called(node: ast.AST) -> str | None:
    """The last part of a called function's name, such as mean in np.mean(e) or e.mean()."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return None


def is_print(node: ast.AST) -> bool:
    return called(node) == "print"


def _is_block(part: Any) -> bool:
    return isinstance(part, list) and bool(part) and isinstance(part[0], ast.stmt)


def _inside(node: ast.AST, scope: Scope) -> Scope:
    match node.generators[-1] if isinstance(node, ast.ListComp | ast.GeneratorExp) else node:
        case (
            ast.For(target=ast.Name(id=index), iter=source)
            | ast.comprehension(target=ast.Name(id=index), iter=source)
        ) if called(source) in ("range", "arange"):
            return scope._replace(position=index)
    return scope
