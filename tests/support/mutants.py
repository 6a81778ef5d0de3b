"""Every variant of some code that differs from it in one place. Shares nothing with the checker."""

import ast
import copy
import re

OPERATORS = [ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Pow]
COMPARISONS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
WRAPPERS = ["abs({})", "-({})", "np.round({}, 2)", "np.round({}, 8)", "np.trunc({})"]
WRAPPERS += ["np.sort({})", "np.unique({})", "np.maximum({}, 0)", "({}) + 1", "({}) - 1"]
SLICES = ["[0]", "[-1]", "[1:]", "[:-1]", "[::-1]", "[:3]", "[:8]"]
FUNCTIONS = ["mean", "sum", "median", "max", "min", "argmin", "argmax"]


def mutants(source):
    """Each distinct variant that compiles, in a fixed order."""
    found = {}
    for text in [*_changed_expressions(source), *_changed_lines(source)]:
        try:
            compile(text, "", "exec")
        except SyntaxError:
            continue
        found[ast.unparse(ast.parse(text))] = None
    found.pop(ast.unparse(ast.parse(source)), None)
    return list(found)


def _changed_expressions(source):
    tree, lines = ast.parse(source), source.splitlines(keepends=True)
    function = next(node for node in tree.body if isinstance(node, ast.FunctionDef))
    nodes = list(ast.walk(function))
    names = [argument.arg for argument in function.args.args]
    names += [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    callees = [node.func for node in nodes if isinstance(node, ast.Call)]
    for node in nodes:
        is_value = isinstance(node, ast.expr) and node not in callees
        if is_value and ast.unparse(node) != "np":
            line = lines[node.lineno - 1]
            for text in _replacements(node, [*names, "x_train"]):
                new = f"{line[: node.col_offset]}({text}){line[node.end_col_offset :]}"
                yield "".join([*lines[: node.lineno - 1], new, *lines[node.lineno :]])


def _replacements(node, names):
    text = ast.unparse(node)
    yield from (wrapper.format(text) for wrapper in WRAPPERS)
    yield from (f"({text}){part}" for part in SLICES if not isinstance(node, ast.Constant))
    match node:
        case ast.Name():
            yield from [*names, "0", "1", "2"]
        case ast.Constant() | ast.Attribute():
            yield from ["0", "1", "2", "3", "4", "0.5", "1e6", "1e9", "1e18"]
        case ast.BinOp(left, operator, right):
            yield from map(ast.unparse, [left, right, ast.BinOp(right, operator, left)])
            yield from (ast.unparse(ast.BinOp(left, other(), right)) for other in OPERATORS)
            yield re.sub(r"\(([^()]*)\)$", r"\1", text)
        case ast.Compare(left, _, rights):
            yield from (ast.unparse(ast.Compare(left, [other()], rights)) for other in COMPARISONS)
        case ast.Call(ast.Name("range"), [stop]):
            yield f"range(1, {ast.unparse(stop)})"
            yield f"range(0, {ast.unparse(stop)}, 2)"
        case ast.Call(ast.Attribute(attr=name)) if name in FUNCTIONS:
            for other in FUNCTIONS:
                twin = copy.deepcopy(node)
                twin.func.attr = other
                yield ast.unparse(twin)


def _changed_lines(source):
    lines = source.splitlines()
    for i, line in enumerate(lines):
        rest = [*lines[:i], *lines[i + 1 :]]
        yield "\n".join(rest)
        for sign in ("=", "-=", "*="):
            yield "\n".join([*lines[:i], line.replace("+=", sign), *lines[i + 1 :]])
        for place in range(len(lines)):
            for depth in (1, 2, 3):
                yield "\n".join([*rest[:place], "    " * depth + line.strip(), *rest[place:]])
        yield "\n".join([*lines[: i + 1], re.sub(r"\S.*", "break", line), *lines[i + 1 :]])
