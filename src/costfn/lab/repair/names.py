"""Edits to which value is used: names, indices, ranges and fixed numbers."""

import ast
import copy
from itertools import product

from costfn.lab.repair.tree import Edit, Edits, Scope, called, changed, expression
from costfn.lab.source import listed, names_read


def outside_data(node: ast.AST, scope: Scope) -> Edits:
    """Every name from outside becomes an argument at once, since one alone would mend nothing."""
    if not isinstance(node, ast.FunctionDef):
        return
    uses = [n for n in ast.walk(node) if isinstance(n, ast.Name) and n.id in scope.outside]
    if not uses or len(scope.outside) > 4:
        return
    uses.sort(key=lambda use: (use.lineno, use.col_offset))
    names = list(dict.fromkeys(use.id for use in uses))
    for choice in product(*(_stand_ins(name, scope) for name in names)):
        twin = _Substitution(dict(zip(names, choice, strict=True))).visit(copy.deepcopy(node))
        come, place = ("comes", "its place") if len(names) == 1 else ("come", "their places")
        words = (
            f"{listed(names)} {come} from outside the function. Work from its arguments: use "
            f"{listed(choice)} in {place}{', throughout' * (len(uses) > len(names))}."
        )
        yield Edit("outside-data", uses[0], words, twin)


def indices(node: ast.AST, scope: Scope) -> Edits:
    if not (i := scope.position):
        return
    match node:
        case ast.Name(name, ast.Load()) if name in scope.arrays:
            words = f"{name} is the whole array. For the item at position {i}, write {name}[{i}]."
            yield Edit("missing-index", node, words, expression(f"{name}[{i}]"))
        case ast.Name(name, ast.Load()) if name == i:
            for array in (array for array in scope.arrays if array not in scope.indexed):
                words = f"{i} is a position. For the item at that position, write {array}[{i}]."
                yield Edit("missing-index", node, words, expression(f"{array}[{i}]"))
        case ast.Subscript(ast.Name(name), index) if ast.unparse(index) != i:
            words = f"Use {name}[{i}] in place of {ast.unparse(node)}."
            yield Edit("wrong-index", node, words, changed(node, slice=expression(i)))


def ranges(node: ast.AST, scope: Scope) -> Edits:
    if isinstance(node, ast.Call) and called(node) == "range":
        # y is as long as x, so it needn't be tried.
        for array in [*scope.arrays[:1], *scope.arrays[2:]]:
            words = (
                f"“{ast.unparse(node)}” should give every position in {array}. Python counts from "
                f"0, and a range leaves out the number it stops at, so use range(len({array}))."
            )
            yield Edit("range", node, words, expression(f"range(len({array}))"))


def fixed_numbers(node: ast.AST, scope: Scope) -> Edits:
    match node:
        case ast.Attribute(ast.Name(name), "shape"):
            words = f"{name}.shape is a tuple, not a number. To count the items, use len({name})."
            yield Edit("miscounts", node, words, expression(f"len({name})"))
        case ast.Constant(int() | float() as number):
            for name in (name for name in scope.numbers if name in scope.unread):
                words = f"Use the argument {name} in place of the fixed number {number}."
                yield Edit("fixed-number", node, words, expression(name))
        case ast.Assign([ast.Name(name)], ast.Constant(int() | float() as number)):
            meant = {"1e999": "infinity, np.inf: no fixed number is always big enough"}
            if number != 0:
                meant["0"] = "0"
            if number > 1 and scope.arrays:
                meant[f"len({scope.arrays[0]})"] = f"len({scope.arrays[0]})"
            for value, description in meant.items():
                words = f"Set {name} to {description}."
                yield Edit("start-value", node, words, changed(node, value=expression(value)))


def counts(node: ast.AST, scope: Scope) -> Edits:
    """Mend a count where it is made, not where it is used."""
    match node:
        case ast.Assign(
            value=ast.Attribute(ast.Name(owner)) | ast.Call(ast.Attribute(ast.Name(owner)))
        ) if owner in scope.arrays:
            return  # x.length and x.size() get advice that says more.
        case ast.Assign([ast.Name(name)], value) if scope.arrays:
            read = {*scope.arrays, *scope.numbers, *scope.variables} & set(names_read(value))
            count = f"len({scope.arrays[0]})"
            if read and read <= set(scope.arrays) and ast.unparse(value) != count:
                words = f"Set {name} to the number of examples, {count}."
                yield Edit("miscounts", node, words, changed(node, value=expression(count)))


def wrong_variables(node: ast.AST, scope: Scope) -> Edits:
    match node:
        case ast.Return(ast.Name(name)) | ast.Assign(value=ast.Name(name)):
            for other in (other for other in scope.variables if other != name):
                verb = "Return" if isinstance(node, ast.Return) else "Store"
                words = f"{verb} {other} here, not {name}."
                yield Edit("wrong-variable", node, words, changed(node, value=expression(other)))


class _Substitution(ast.NodeTransformer):
    def __init__(self, meant: dict[str, str]) -> None:
        self.meant = meant

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return expression(self.meant[node.id]) if node.id in self.meant else node


def _stand_ins(name: str, scope: Scope) -> list[str]:
    """What an outside name could stand for: x for x_train, or else anything of its kind."""
    lengths = [f"len({array})" for array in scope.arrays[:1]]
    kind = scope.arrays if scope.outside[name] else [*scope.numbers, *lengths]
    return [argument for argument in kind if name.startswith(f"{argument}_")] or kind
