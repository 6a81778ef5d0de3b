"""Advice that holds only for a certain form of the expression that raised an error."""

import ast
import builtins
import inspect
import re
from itertools import islice
from types import TracebackType
from typing import Any

from costfn.lab.source import syntax_tree

NUMBER = r"'(?:numpy\.)?(?:int|float)\d*'"
BAD_POSITION = r"only integers, slices|indices must be integers|used as indices must be"
POSITION = "What goes in square brackets must be a position: a whole number."


def advise(problem: BaseException, step: TracebackType, names: dict[str, Any]) -> str | None:
    tree = syntax_tree(step.tb_frame.f_code.co_filename)
    match _failed_expression(tree, step):
        case ast.Call(ast.Name(name), [_, *_]) if str(problem).startswith(f"{name}() missing"):
            return _too_few_arguments(name, names.get(name))
        # With a further step, the call began, and the error is from inside it.
        case ast.Call() as call if isinstance(problem, TypeError) and not step.tb_next:
            return _bad_call(call, str(problem), names)
        case ast.BinOp(ast.List([ast.BinOp()])) | ast.BinOp(right=ast.List([ast.BinOp()])):
            if re.search(r"'list'|multiply sequence", str(problem)):
                return "Square brackets make a list. To group a calculation, use round brackets."
        case ast.Subscript(slice=index) if re.search(BAD_POSITION, str(problem)):
            return _bad_position(ast.unparse(index), tree)
    return None


def _bad_position(index: str, tree: ast.AST) -> str:
    for loop in ast.walk(tree):
        match loop:
            case ast.For(ast.Name(item), ast.Name(row)) | ast.comprehension(
                ast.Name(item), ast.Name(row)
            ) if item == index:
                return f"{POSITION} To loop over the positions of {row}, use range(len({row}))."
    return f"{POSITION} Check the value of “{index}”."


def _too_few_arguments(name: str, function: Any) -> str | None:
    if not inspect.isfunction(function):
        return None
    taken = ", ".join(inspect.signature(function).parameters)
    return f"Python matches these arguments by order, not by name. {name} takes {taken}."


def _bad_call(call: ast.Call, message: str, names: dict[str, Any]) -> str | None:
    callee = ast.unparse(call.func)
    if callee == "range" and "integer" in message:
        return "range takes whole numbers. To visit each position of an array x, use range(len(x))."
    data = rf"({NUMBER})|'numpy.ndarray'|'list'|'tuple'"
    found = re.match(rf"(?:{data}) object is not callable", message)
    if not found:
        return None
    if callee in names and callee in vars(builtins):
        return f"Your variable {callee} hides Python’s function of that name. Rename the variable."
    start = f"Round brackets straight after “{callee}” try to call it, but it isn’t a function."
    if not call.args:
        return f"{start} Take the brackets off."
    if found[1]:
        return f"{start} To multiply, put * before the bracket."
    return f"{start} For one item, use square brackets. To multiply, put * before the bracket."


def _failed_expression(tree: ast.AST, step: TracebackType) -> ast.expr | None:
    span = next(islice(step.tb_frame.f_code.co_positions(), step.tb_lasti // 2, None))
    nodes = (n for n in ast.walk(tree) if isinstance(n, ast.expr))
    return next(
        (n for n in nodes if (n.lineno, n.end_lineno, n.col_offset, n.end_col_offset) == span), None
    )
