"""Copy a learner's function, with calls put in that tell a recorder what it does."""

import ast
import copy
import inspect
from types import FunctionType
from typing import Any

from costfn.lab.source import compile_quietly

RECORDER = "__recorder__"
LOOPS = ast.For | ast.While
# What is inside these runs many times, or later, so it has no one value.
SCOPES = ast.Lambda | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def with_probes(function: FunctionType, node: ast.FunctionDef, recorder: object) -> Any:
    """The copy keeps its line numbers. It has globals of its own, so it rebinds none of theirs."""
    probed = copy.deepcopy(node)
    probed.body = _block(probed.body)
    module = ast.fix_missing_locations(ast.Module([probed], []))
    names = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
    made: dict[str, Any] = {}
    code = compile_quietly(module, function.__code__.co_filename)
    exec(code, names | {RECORDER: recorder}, made)
    return made[node.name]


def _block(statements: list[ast.stmt]) -> list[ast.stmt]:
    return [each for statement in statements for each in _probed(statement)]


def _probed(node: ast.stmt) -> list[ast.stmt]:
    """A loop is reported a pass at a time, with any loops inside it."""
    if isinstance(node, LOOPS):
        parts = [node.target if isinstance(node, ast.For) else node.test, *node.body]
        names = _names(parts, ast.Store), _names(parts, ast.Load)
        node.body = [ast.Try(node.body, [], [], [_report(node, "after_pass", *names)])]
        return [ast.Try([node], [], [], [_report(node, "after_loop", node.lineno)])]
    if isinstance(node, ast.Return) and node.value:
        _Parts().generic_visit(node.value)
    elif isinstance(node, ast.If | ast.With | ast.Try):
        for part in [node, *getattr(node, "handlers", [])]:
            for field in {"body", "orelse", "finalbody"} & set(part._fields):
                setattr(part, field, _block(getattr(part, field)))
    elif isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign) or _does_work(node):
        return [node, _report(node, "after_line", node.lineno, _names([node], ast.Store))]
    return [node]


def _does_work(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant)


def _names(nodes: list[Any], use: type[ast.expr_context]) -> list[str]:
    found = (each for node in nodes for each in ast.walk(node))
    return [each.id for each in found if isinstance(each, ast.Name) and isinstance(each.ctx, use)]


def _report(near: ast.AST, event: str, *facts: object) -> ast.stmt:
    (call,) = ast.parse(f"{RECORDER}.{event}(*{facts!r})").body
    for part in ast.walk(call):
        ast.copy_location(part, near)
    return call


class _Parts(ast.NodeTransformer):
    """Report each step of a returned expression, or a function of one line would show nothing."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        return node if isinstance(node, SCOPES) else super().generic_visit(node)

    def visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, ast.BinOp | ast.Call | ast.Subscript | SCOPES):
            return self.generic_visit(node)
        method = ast.Attribute(ast.Name(RECORDER, ast.Load()), "part", ast.Load())
        facts: list[ast.expr] = [ast.Constant(node.lineno), ast.Constant(ast.unparse(node))]
        self.generic_visit(node)
        return ast.copy_location(ast.Call(method, [*facts, node], []), node)
