"""Edits to whole lines: what they assign, what they return, and which block they are in."""

import ast
from typing import Any

from costfn.lab.repair.tree import Edit, Edits, Scope, changed, is_print, statement
from costfn.lab.source import names_read


def assignments(node: ast.AST, scope: Scope) -> Edits:
    match node:
        case ast.Assign([ast.Name(name)], value) if name not in names_read(value):
            if scope.variables[name] > 1:
                words = f"The = replaces {name}. To add to it, use +=."
                yield Edit("overwrites", node, words, statement(f"{name} += 0", value=value))
        case ast.Expr(ast.BinOp(ast.Name(name), ast.Add() | ast.Div()) as value):
            words = f"This line works out a value but doesn’t keep it. Store it in {name}."
            yield Edit("not-stored", node, words, statement(f"{name} = 0", value=value))
        case ast.Expr(ast.Call(ast.Attribute(attr="append"), [ast.Name(name), _]) as value):
            words = f"This call makes a new array but doesn’t keep it. Store it in {name}."
            yield Edit("not-stored", node, words, statement(f"{name} = 0", value=value))
        case ast.Expr(ast.Compare(ast.Name(name), [ast.Eq()], [value])):
            words = f"== only compares. To give {name} a value, use a single =."
            yield Edit("not-stored", node, words, statement(f"{name} = 0", value=value))
        case ast.If(ast.Compare(ast.Name(a), [_], [ast.Name(b)])):
            for kept, new in ((a, b), (b, a)):
                words = f"When this test is true, also set {kept} to {new}."
                body = [*node.body, statement(f"{kept} = {new}")]
                yield Edit("not-updated", node, words, changed(node, body=body))


def indentation(block: Any, _scope: Scope) -> Edits:
    for i, head in enumerate(block) if isinstance(block, list) else ():
        if not isinstance(head, ast.For | ast.While | ast.If) or head.orelse:
            continue
        before, body, after = block[:i], head.body, block[i + 1 :]
        kind = "if" if isinstance(head, ast.If) else "loop"
        what = f"the {kind} on line {head.lineno}"
        for count in range(1, min(len(after), 3) + 1):
            words = _move(after[:count], f"outside {what}", "Indent", f"to be inside the {kind}")
            moved = [*before, changed(head, body=body + after[:count]), *after[count:]]
            yield Edit("outside-block", after[0], words, moved)
        for count in range(1, min(len(body), 4)):
            words = _move(body[-count:], f"inside {what}", "Unindent", f"to follow the {kind}")
            moved = [*before, changed(head, body=body[:-count]), *body[-count:], *after]
            yield Edit("inside-block", body[-count], words, moved)
        for count in range(1, min(len(body), 3)) if kind == "loop" else ():
            words = _move(body[:count], f"inside {what}", "Move", "above the loop")
            moved = [*before, *body[:count], changed(head, body=body[count:]), *after]
            yield Edit("inside-block", body[0], words, moved)


def needless_lines(node: ast.AST, scope: Scope) -> Edits:
    match node:
        case ast.Assign([ast.Name(name)]) if name in scope.arrays + scope.numbers:
            words = f"This line replaces the argument {name}. Take it out."
            yield Edit("replaces-argument", node, words, statement("pass"))
        case ast.Break():
            words = "break ends the loop early. Take it out."
            yield Edit("stops-early", node, words, statement("pass"))


def returns(node: ast.AST, scope: Scope) -> Edits:
    if not isinstance(node, ast.FunctionDef):
        return
    *body, last = node.body

    def ending(words: str, *lines: ast.stmt) -> Edit:
        return Edit("no-return", last, words, changed(node, body=[*body, *lines]))

    match last:
        case ast.Expr(ast.Call(args=[*_, value]) as call) if is_print(call):
            yield ending(
                "Return this value, in place of printing it.", statement("return", value=value)
            )
        case ast.Expr(value):
            yield ending("Put return in front of this.", statement("return", value=value))
        case ast.Return(None | ast.Constant(None)):
            for name in scope.variables:
                yield ending(f"Return {name} here.", statement(f"return {name}"))
    for name in scope.variables if not isinstance(last, ast.Return) else ():
        words = f"Add a last line to this function, outside any loop or if, that returns {name}."
        yield ending(words, last, statement(f"return {name}"))._replace(at=node)


def _move(lines: list[ast.stmt], where: str, verb: str, whither: str) -> str:
    first, last = lines[0].lineno, lines[-1].end_lineno
    if first == last:
        return f"This line is {where}. {verb} it {whither}."
    return f"Lines {first} to {last} are {where}. {verb} them {whither}."
