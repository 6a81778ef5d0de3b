"""Run an exercise's code as the page does: fresh names, bounded output, then the checker."""

import ast
import json
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from typing import Any, TypedDict

from costfn import lab
from costfn.lab.advice import CARET
from costfn.lab.cost import COST, VECTORISED
from costfn.lab.curve import Curve, curve
from costfn.lab.earlier import Earlier, Lent, blame, borrowed, load
from costfn.lab.pasted import clean
from costfn.lab.result import Finding, Result, Run, Worked, failure
from costfn.lab.sharing import leaving_no_trace
from costfn.lab.source import compile_quietly, quote, remember, syntax_tree
from costfn.lab.tracebacks import explain
from costfn.lab.workspace import Output, OutputFlood, starting_names

FILENAME = "your code"
OUTPUT_LIMIT = 10_000
NO_MODULE = (
    "{} isn’t in this page’s Python, whose only add-ons are numpy and costfn. To use others, "
    "download the lab’s notebook."
)
# The outcome of code that ran to its end with no check asked for.
RAN = "ran"
NOT_JUDGED = ("stopped", "out-of-memory", "not-a-function", "not-yours")
Names = dict[str, Any]


class Report(TypedDict):
    output: str
    passed: bool | None
    message: str
    line: int | None
    worked: Worked | None
    run: Run | None
    causeFound: bool
    curve: Curve | None
    outOfMemory: bool


def watch_imports(names: str, on_wanted: Callable[[], object]) -> None:
    """Call `on_wanted` when an import fails to find one of `names`, which are a line each."""
    deferred = set(names.splitlines())

    class LastResort:
        def find_spec(self, name: str, *_: object, **__: object) -> None:
            if name in deferred:
                on_wanted()

    sys.meta_path.append(LastResort())


def run_as_json(request: str, on_print: Callable[[str], None]) -> str:
    return json.dumps(run(**json.loads(request), on_print=on_print), allow_nan=False)


def run(
    source: str,
    function: str = "",
    checker: str = "",
    earlier: Sequence[Earlier] = (),
    on_print: Callable[[str], object] = len,
) -> Report:
    """Run `source`. Given a function's name and a checker's name, check that function too."""
    return leaving_no_trace(lambda: _run(clean(source), function, checker, earlier, on_print))


def _run(
    source: str,
    function: str,
    checker: str,
    earlier: Sequence[Earlier],
    on_print: Callable[[str], object],
) -> Report:
    remember(source, FILENAME)
    names, output = starting_names(), Output(OUTPUT_LIMIT, on_print)
    lent: list[Lent] = []
    try:
        with redirect_stdout(output), redirect_stderr(output):
            compile_quietly(source, FILENAME)
            lent = [(each, load(each, earlier)) for each in borrowed(source, FILENAME, earlier)]
            names |= {exercise["function"]: value for exercise, value in lent}
            # The checker needs NumPy whole, even after a slip such as np.array = [1, 2].
            leaving_no_trace(lambda: _execute(names))
    except BaseException as problem:
        result = _after_error(problem, names, function, checker)
    else:
        result = _check(names, function, checker) if checker else _warn_of_caret()
    out_of_memory = result.mistake == "out-of-memory"
    judged = names.get(function) if checker and result.mistake not in NOT_JUDGED else None
    drawn = curve(judged) if judged and lab.EXERCISES.get(checker) in (COST, VECTORISED) else None
    if not result and not out_of_memory:
        result = blame(result, lent, names, judged, checker)
    names.clear()
    return {
        "output": output.getvalue(),
        "passed": None if result.mistake == RAN else result.passed,
        "message": result.message,
        "line": result.line,
        "worked": result.worked,
        "run": result.run,
        "causeFound": result.cause_found,
        "curve": drawn,
        "outOfMemory": out_of_memory,
    }


def _execute(names: Names) -> None:
    """As in a notebook, the value of a last expression is shown."""
    tree = syntax_tree(FILENAME)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile_quietly(tree, FILENAME), names)
    if isinstance(last, ast.Expr):
        with warnings.catch_warnings(action="ignore"):
            expression = compile(ast.Expression(last.value), FILENAME, "eval")
        if (value := eval(expression, names)) is not None:
            print(value)


def _check(names: Names, function: str, checker: str) -> Result:
    if function not in names:
        return failure(Finding("not-a-function", f"Define a function called {function}."))
    return lab.check_with(checker, names[function])


def _after_error(problem: BaseException, names: Names, function: str, checker: str) -> Result:
    if isinstance(problem, OutputFlood):
        flood = f"Stopped: your code printed more than {OUTPUT_LIMIT:,} characters."
        return failure(Finding("stopped", flood))
    error = explain(problem, FILENAME, names)
    if isinstance(problem, ModuleNotFoundError):
        error = error._replace(text=f"{error.text}\n{NO_MODULE.format(problem.name)}")
    if isinstance(problem, MemoryError):
        return failure(error)
    if not checker or function not in names or isinstance(problem, ModuleNotFoundError):
        return failure(error._replace(name="stopped"))
    checked = _check(names, function, checker)
    if checked:
        right = "Your function itself passes its check, but the rest of the code must run too."
        return failure(error, Finding("function-is-right", right))
    # If the error came from inside the function, the checker has more to say about it.
    if any(step.name == function for step in traceback.extract_tb(problem.__traceback__)):
        return checked
    return replace(checked, message=f"{error.text}\n\n{checked.message}", line=error.line)


def _warn_of_caret() -> Result:
    """On whole numbers, ^ gives a wrong value and no error."""
    for node in ast.walk(syntax_tree(FILENAME)):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
            return failure(Finding(RAN, f"{quote(FILENAME, node.lineno)}\n{CARET}", node.lineno))
    return failure(Finding(RAN, ""))
