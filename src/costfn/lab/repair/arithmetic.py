"""Edits to a calculation: its operators, its brackets and the functions that it calls."""

import ast
from typing import TypeGuard

from costfn.lab.repair.tree import Edit, Edits, Scope, called, changed, expression, operation
from costfn.lab.source import names_read

SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//"}
MEANT: dict[type[ast.operator], list[type[ast.operator]]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Div],
}
OPPOSITES = {"max": "min", "argmax": "argmin", "min": "argmin", "sum": "mean", "mean": "sum"}
NEEDLESS = {"round", "around", "int", "floor", "ceil", "astype", "str", "sort", "sorted"}
NEEDLESS |= {"unique", "abs", "absolute", "fabs", "sqrt", "sum", "mean"}
TWO = expression("2")


def brackets(node: ast.AST, _scope: Scope) -> Edits:
    def regrouped(first: ast.expr, meant: ast.expr, result: ast.expr) -> Edit:
        words = (
            f"Python works out “{ast.unparse(first)}” first, but “{ast.unparse(meant)}” should "
            f"come first. Write {ast.unparse(result)}."
        )
        return Edit("brackets", first, words, result)

    if not isinstance(node, ast.BinOp) or isinstance(node.op, ast.Pow):
        return
    # Nobody who writes a / b / c means to multiply by c.
    if _is(first := node.left, ast.Div, ast.Sub) and not (
        _is(first, ast.Div) and _is(node, ast.Div)
    ):
        meant = operation(first.right, node.op, node.right)
        yield regrouped(first, meant, operation(first.left, first.op, meant))
    # Nobody means to multiply or divide by the 1 of a fraction such as 1 / m.
    if isinstance(first := node.right, ast.BinOp) and ast.unparse(first.left) not in ("1", "1.0"):
        meant = operation(node.left, node.op, first.left)
        yield regrouped(first, meant, operation(meant, first.op, first.right))


def operators(node: ast.AST, _scope: Scope) -> Edits:
    match node:
        case ast.BinOp(left, ast.Mult(), ast.Constant(2)) if not _is(left, ast.Mult, ast.Div):
            words = f"“{ast.unparse(node)}” doubles. To square, write ** with two stars."
            yield Edit("doubles", node, words, operation(left, ast.Pow(), TWO))
        case ast.BinOp(left, ast.Pow(), ast.Constant(0.5)):
            yield Edit("needless-step", node, "Take out the square root, ** 0.5.", left)
        case ast.BinOp(left, ast.Pow(), ast.Constant(power)) if power != 2:
            words = f"The power is {power!r}. A square is the power 2."
            yield Edit("wrong-power", node, words, changed(node, right=TWO))
        case ast.Compare(ops=[ast.Gt() | ast.GtE() | ast.Lt() | ast.LtE() as sign]):
            opposite = ast.Lt() if isinstance(sign, ast.Gt | ast.GtE) else ast.Gt()
            words = f"Turn the comparison “{ast.unparse(node)}” the other way round."
            yield Edit("comparison", node, words, changed(node, ops=[opposite]))
    if isinstance(node, ast.BinOp | ast.AugAssign):
        suffix = "=" * isinstance(node, ast.AugAssign)
        left, _, right = (value for _, value in ast.iter_fields(node))
        for meant in MEANT.get(type(node.op), []):
            # Typed in, a * would bind to only part of a sum beside it.
            if meant is ast.Mult and _is(left, ast.Add, ast.Sub):
                continue
            now, new = (SIGNS[kind] + suffix for kind in (type(node.op), meant))
            between = f"between “{ast.unparse(left)}” and “{ast.unparse(right)}”"
            words = f"Change the {now} {between} to {new}."
            yield Edit("operator", right, words, changed(node, op=meant()))


def calls(node: ast.AST, _scope: Scope) -> Edits:
    if not isinstance(node, ast.Call):
        return
    name, subject = called(node), _subject(node)
    if name in NEEDLESS and subject:
        yield Edit("needless-step", node, f"Take out the call to {name}.", subject)
    if name in ("abs", "absolute", "fabs", "sqrt") and subject:
        words = f"Use a square in place of {name}."
        yield Edit("no-square", node, words, operation(subject, ast.Pow(), TWO))
    if name in OPPOSITES and (isinstance(node.func, ast.Attribute) or name == "max"):
        field = "attr" if isinstance(node.func, ast.Attribute) else "id"
        other = changed(node.func, **{field: OPPOSITES[name]})
        words = f"Use {OPPOSITES[name]} in place of {name}."
        yield Edit("wrong-function", node, words, changed(node, func=other))
    for i in range(len(node.args) - 1) if len(node.args) > 2 else ():
        a, b = node.args[i : i + 2]
        words = f"Swap “{ast.unparse(a)}” and “{ast.unparse(b)}” in the call to {name}."
        swapped = [*node.args[:i], b, a, *node.args[i + 2 :]]
        yield Edit("argument-order", node, words, changed(node, args=swapped))


def squares(node: ast.AST, _scope: Scope) -> Edits:
    def squared(term: ast.expr) -> ast.expr:
        return operation(term, ast.Pow(), TWO)

    match node:
        case ast.BinOp(ast.Call(args=[term]) as call, ast.Pow(), ast.Constant(2)):
            words = f"Square inside the call to {called(call)}, not after it."
            yield Edit("squares-the-sum", node, words, changed(call, args=[squared(term)]))
        case ast.AugAssign(op=ast.Add(), value=term) if not isinstance(term, ast.Constant):
            words = f"Square “{ast.unparse(term)}” before adding it."
            yield Edit("no-square", node, words, changed(node, value=squared(term)))
        case ast.Call(args=[term]) if called(node) in ("sum", "mean", "append"):
            words = f"Square “{ast.unparse(term)}” inside the call to {called(node)}."
            yield Edit("no-square", node, words, changed(node, args=[squared(term)]))


def divisions(node: ast.AST, scope: Scope) -> Edits:
    if isinstance(node, ast.Return) and (value := node.value):
        # If a count may be there already, a second one would hide the slip and not mend it.
        scaled = _is(value, ast.Mult, ast.Div) and all(map(names_read, (value.left, value.right)))
        for name, divisor in ({"2": TWO} if scaled else _divisors(scope)).items():
            divided = changed(node, value=operation(value, ast.Div(), divisor))
            yield Edit("divisor", node, f"Divide this result by {name}.", divided)


def extra_steps(node: ast.AST, scope: Scope) -> Edits:
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub(), ast.Constant() as right) | ast.BinOp(
            left, ast.Mult(), right
        ):
            step = f"{SIGNS[type(node.op)]} {_grouped(right)}"
            words = f"Take out the “{step}” after “{ast.unparse(left)}”."
            yield Edit("needless-step", right, words, left)
        case ast.UnaryOp(ast.USub(), term):
            words = f"Take out the minus sign before “{ast.unparse(term)}”."
            yield Edit("needless-step", node, words, term)
        case ast.BinOp(left, ast.Div(), right):
            factor = _grouped(right)
            yield Edit("needless-step", right, f"Take out one division by {factor}.", left)
            # In code, since the learner's 2 * m may be meant as twice the number of examples.
            for divisor in _divisors(scope).values():
                words = f"After the /, write {_grouped(divisor)} in place of {factor}."
                yield Edit("divisor", right, words, changed(node, right=divisor))


def _divisors(scope: Scope) -> dict[str, ast.expr]:
    divisors = {"2": TWO}
    for array in scope.arrays[:1]:
        divisors["the number of examples"] = expression(f"len({array})")
        divisors["twice the number of examples"] = expression(f"2 * len({array})")
    return divisors


def _grouped(term: ast.expr) -> str:
    code = ast.unparse(term)
    return f"({code})" if isinstance(term, ast.BinOp) else code


def _is(node: ast.AST, *operators: type) -> TypeGuard[ast.BinOp]:
    return isinstance(node, ast.BinOp) and isinstance(node.op, operators)


def _subject(call: ast.Call) -> ast.expr | None:
    """What a call acts on: e, in round(e, 2), np.round(e, 2) and e.round(2)."""
    if isinstance(call.func, ast.Attribute):
        owner = call.func.value
        if not (isinstance(owner, ast.Name) and owner.id in ("np", "numpy", "math")):
            return owner
    return call.args[0] if call.args else None
