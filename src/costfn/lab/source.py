"""Find the learner's own code: its text, its syntax tree, and what it refers to."""

import ast
import inspect
import linecache
import sys
import warnings
from collections.abc import Sequence
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from costfn.lab.trial import Function

# The global under which the page notes which earlier exercise some code came from.
LABEL = "__exercise__"


def remember(source: str, filename: str) -> None:
    """Let tracebacks, and this module, read code that is in no file."""
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)


def compile_quietly(source: str | ast.Module, filename: str, flags: int = 0) -> Any:
    """Python's warning about 2(m) suggests a comma. The error that follows gets better advice."""
    with warnings.catch_warnings(action="ignore"):
        return compile(source, filename, "exec", flags)


def syntax_tree(filename: str) -> ast.Module:
    """Empty if the source is unavailable."""
    try:
        text = "".join(linecache.getlines(filename))
        tree: ast.Module = compile_quietly(text, filename, ast.PyCF_ONLY_AST)
    except (SyntaxError, ValueError):
        return ast.Module([], [])
    return tree


def plain(function: Function) -> FunctionType | None:
    """The Python function under any partial or decorator."""
    inner = inspect.unwrap(getattr(function, "func", function))
    return inner if isinstance(inner, FunctionType) else None


def definition(function: Function) -> ast.FunctionDef | None:
    if not isinstance(function, FunctionType):
        return None
    code = function.__code__
    place = (code.co_name, code.co_firstlineno)
    nodes = ast.walk(syntax_tree(code.co_filename))
    found = (n for n in nodes if isinstance(n, ast.FunctionDef) and (n.name, n.lineno) == place)
    return next(found, None)


def quote(filename: str, line: int, label: str = "") -> str:
    place = f"{label}, line {line}" if label else f"Line {line}"
    return f"{place}: {linecache.getline(filename, line).strip():.200}".removesuffix(": ")


def quote_frame(frame: FrameType, line: int, home: str) -> str:
    """A line outside the file `home` says which exercise or function it belongs to."""
    code = frame.f_code
    label = "" if code.co_filename == home else frame.f_globals.get(LABEL, f"In {code.co_name}")
    return quote(code.co_filename, line, label)


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def is_learners(frame: FrameType, names: dict[str, Any]) -> bool:
    """Whether the frame runs code of the module whose globals are `names`, and not a library's."""
    return frame.f_globals.get("__name__") == names.get("__name__")


def is_the_books(value: Any) -> bool:
    return inspect.isfunction(value) and str(value.__module__).split(".")[0] == "costfn"


def reach(function: FunctionType) -> list[Any]:
    """The function, and whatever it or the learner's helpers refer to by a global name."""
    found: list[Any] = [function]
    for item in found:
        if isinstance(item, FunctionType) and item.__module__ == function.__module__:
            names = names_in(item.__code__)
            values = [item.__globals__.get(name, sys.modules.get(name)) for name in names]
            modules = [vars(value) for value in values if isinstance(value, ModuleType)]
            values += [module.get(name) for module in modules for name in names]
            found += [value for value in values if all(value is not seen for seen in found)]
    return found


def names_in(code: CodeType) -> list[str]:
    inner = [const for const in code.co_consts if isinstance(const, CodeType)]
    return [*code.co_names, *(name for part in inner for name in names_in(part))]


def parameters(node: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in [*node.args.posonlyargs, *node.args.args]]


def names_read(node: ast.AST) -> list[str]:
    names = (name for name in ast.walk(node) if isinstance(name, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Load)]
