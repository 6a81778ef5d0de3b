"""Advice that names the part of the learner's line that raised an error, and what it held."""

import ast
import builtins
import inspect
import re
from itertools import islice
from numbers import Real
from types import TracebackType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from costfn.lab.source import listed, syntax_tree

NUMBER = r"'(?:numpy\.)?(?:int|float)\d*'"
BAD_POSITION = r"only integers, slices|indices must be integers|used as indices must be"
POSITION = "What goes in square brackets must be a position: a whole number."
ONE, MANY = "a single number", "an array"
Names = dict[str, Any]


def retell(problem: BaseException, step: TracebackType, names: Names) -> str | None:
    """Words to replace a message that speaks of a library's own parameters or workings."""
    message = str(problem)
    match _failed_expression(step):
        case ast.BinOp(left, ast.MatMult(), right):
            for side in (side for side in (left, right) if _kind(side, names) == ONE):
                return (
                    f"@ needs an array on each side, but {ast.unparse(side)} is {ONE}. To multiply "
                    "by a number, write * in place of @."
                )
        case ast.Subscript(callee) if callable(_value(callee, names)):
            return f"{ast.unparse(callee)} is a function. Call it with round brackets, not square."
        case ast.Call(keywords=[]) as call:
            return _wrong_arguments(call, message, names)
    return None


def advise(problem: BaseException, step: TracebackType, names: Names) -> str | None:
    tree, message = syntax_tree(step.tb_frame.f_code.co_filename), str(problem)
    match _failed_expression(step):
        case ast.Call(ast.Name("range"), [count]) if _kind(count, names) == MANY:
            return _range_of_array(ast.unparse(count), tree, step.tb_lineno)
        # With a further step, the call began, and the error is from inside it.
        case ast.Call() as call if "not callable" in message and not step.tb_next:
            return _bad_call(call, message, names)
        case ast.BinOp(ast.List([ast.BinOp()])) | ast.BinOp(right=ast.List([ast.BinOp()])):
            if re.search(r"'list'|multiply sequence", message):
                return "Square brackets make a list. To group a calculation, use round brackets."
        case ast.Subscript(slice=index) if re.search(BAD_POSITION, message):
            return _bad_position(ast.unparse(index), tree)
        case ast.Subscript(owner) | ast.Attribute(owner) as part if _kind(owner, names) == ONE:
            name = ast.unparse(owner)
            start = f"{name} is {ONE}, not an array, so “{ast.unparse(part)}” has no meaning."
            return f"{start} If you meant that number, write just {name}."
        case ast.Attribute(owner, "length" | "len"):
            return f"To count the items, write len({ast.unparse(owner)})."
        case ast.expr() as count if message == "'int' object is not iterable":
            if _kind(count, names) == ONE:
                name = ast.unparse(count)
                return f"{name} is {ONE}, with no items. To count up to it, write range({name})."
    return None


def given(step: TracebackType, names: Names) -> str | None:
    """What a call that failed was given, for when there is nothing better to say."""
    call = _failed_expression(step)
    if not isinstance(call, ast.Call) or not call.args:
        return None
    return f"{ast.unparse(call.func)} can’t work with what it was given: {_listing(call, names)}."


def _wrong_arguments(call: ast.Call, message: str, names: Names) -> str | None:
    name, function = ast.unparse(call.func), _value(call.func, names)
    if not inspect.isfunction(function):
        if not (few := re.match(r"\w+\(\) (?:missing (\d)|takes from (2) .* 1 was)", message)):
            return None
        count = few[2] or len(call.args) + int(few[1])
        needs = f"{name} needs {count} arguments, with commas between"
        return f"{needs} them, but was given {_listing(call, names)}."
    taken = inspect.signature(function).parameters
    takes = f"{name} takes {', '.join(taken)}, in that order."
    if re.match(rf"{function.__name__}\(\) (?:missing|takes) ", message):
        return f"{takes} It was given {_listing(call, names)}."
    faults = [
        f"{wanted} for its {parameter.name}, but {ast.unparse(argument)} is {kind}"
        for parameter, argument in zip(taken.values(), call.args, strict=False)
        if message.startswith(f"{parameter.name} ")
        and (wanted := {float: ONE, ArrayLike: MANY}.get(parameter.annotation))
        and (kind := _kind(argument, names)) not in (wanted, None)
    ]
    return f"{takes} It needs {faults[0]}." if faults else None


def _listing(call: ast.Call, names: Names) -> str:
    kinds = ((ast.unparse(argument), _kind(argument, names)) for argument in call.args)
    return listed([f"{code} ({kind})" if kind else code for code, kind in kinds] or ["nothing"])


def _range_of_array(array: str, tree: ast.AST, line: int) -> str:
    start = f"range takes a whole number, but {array} is {MANY}."
    indices = {ast.unparse(n.slice) for n in ast.walk(tree) if isinstance(n, ast.Subscript)}
    for loop in (n for n in ast.walk(tree) if isinstance(n, ast.For | ast.comprehension)):
        if loop.iter.lineno == line and (item := ast.unparse(loop.target)) not in indices:
            return f"{start} To visit each of its items, write “for {item} in {array}”."
    return f"{start} To visit each of its positions, use range(len({array}))."


def _bad_position(index: str, tree: ast.AST) -> str:
    for loop in ast.walk(tree):
        match loop:
            case ast.For(ast.Name(item), ast.Name(row)) | ast.comprehension(
                ast.Name(item), ast.Name(row)
            ) if item == index:
                return f"{POSITION} To loop over the positions of {row}, use range(len({row}))."
    return f"{POSITION} Check the value of “{index}”."


def _bad_call(call: ast.Call, message: str, names: Names) -> str | None:
    callee = ast.unparse(call.func)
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


def _kind(node: ast.expr, names: Names) -> str | None:
    value = _value(node, names)
    return (
        ONE if isinstance(value, Real) else MANY if isinstance(value, np.ndarray | list) else None
    )


def _value(node: ast.expr, names: Names) -> Any:
    """None if it can't be worked out, or has a call in it, which might print or change things."""
    if any(isinstance(part, ast.Call) for part in ast.walk(node)):
        return None
    try:
        with np.errstate(all="ignore"):
            return eval(ast.unparse(node), dict(names))
    except Exception:
        return None


def _failed_expression(step: TracebackType) -> ast.expr | None:
    code = step.tb_frame.f_code
    span = next(islice(code.co_positions(), step.tb_lasti // 2, None))
    nodes = (n for n in ast.walk(syntax_tree(code.co_filename)) if isinstance(n, ast.expr))
    return next(
        (n for n in nodes if (n.lineno, n.end_lineno, n.col_offset, n.end_col_offset) == span), None
    )
