"""Do each exercise rightly and wrongly, to find its faults and the modules that it imports."""

import json
import math
import re
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import groupby, product
from operator import itemgetter

from costfn import lab
from costfn.lab import repair, session
from costfn.lab.earlier import Earlier

# A way into each kind of verdict and advice. {call} is the solution's own value.
WRONG_BODIES = [
    "return 2 * {call}",
    "return np.round({call}, 2)",
    "return np.log(-abs({call}))",
    "return 7 + abs({call}) ** 0.3",
    "return [{call}, 'text']",
    "return sum({call} for _ in x) / len(x)",
    "print({call})",
    "x += 1; return {call}",
    "return x_train",
    "return x[len(x)]",
    "return x[0.5]",
    "return x(0)",
    "return x ^ 2",
    "return np.men(x)",
    "return lenn(x)",
    "return (x",
    "return\u00a0“x”",
    "return {function}()",
    "return {function}(*locals().values())",
    "raise MemoryError",
    "input()",
    "exit()",
]
SLIPS = [(" + ", " - "), ("** 2", "* 2"), ("+=", "="), ("return ", "")]
WRONG_SCRIPTS = [
    "print(x_train, 2 ^ 3)",
    "while True: print('flood' * 1000)",
    "import no_such_module",
]


def main(exercises: str) -> str:
    # Keep each search for a repair short, and the same on a slow machine as on a fast one.
    repair.EXPERIMENTS_ALLOWED, repair.SECONDS_ALLOWED = 5, math.inf
    faults = []
    for page, on_page in groupby(json.loads(exercises), itemgetter("page")):
        solved: list[Earlier] = []
        unsolved: list[Earlier] = []
        for exercise in on_page:
            label, function, checker = exercise["id"], exercise["function"], exercise["checker"]
            code = exercise["starter"], exercise["solution"]
            if fault := fault_in(function, checker, *code, solved):
                faults.append([page, f"#{label}: {' '.join(fault.split()).rstrip('.')}."])
                break  # Those below it may rest on it.
            for source, asked in product(_attempts(function, checker, *code), ("", checker)):
                request = {"source": source, "function": function, "checker": asked}
                session.run_as_json(json.dumps(request | {"earlier": unsolved}), lambda _: None)
            for earlier, source in zip((unsolved, solved), code, strict=True):
                earlier.append(
                    Earlier(label=label, function=function, checker=checker, source=source)
                )
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    # A module with no location is inside the engine already.
    modules = sorted({spec.name for spec in specs if spec and spec.has_location})
    return json.dumps({"modules": modules, "faults": faults})


def fault_in(
    function: str, checker: str, starter: str, solution: str, solved: list[Earlier]
) -> str | None:
    """What the author must mend, if anything."""
    for part, source in {"solution": solution, "starter": starter}.items():
        for module in re.findall(r"^ *(?:import|from(?= \S+ import)) (\w+)", source, re.M):
            if not find_spec(module):
                return (
                    f"its {part} imports {module}, but the page’s Python adds only numpy and costfn"
                )
    if (ran := session.run(solution, earlier=solved))["passed"] is False:
        return f"its solution doesn’t run. {ran['message']}"
    try:
        lab.exercise_of(checker)
    except (ValueError, SyntaxError) as problem:
        return str(problem)
    if solution and not (report := session.run(solution, function, checker, solved))["passed"]:
        return f"its solution doesn’t pass. {report['message']}"
    if session.run(starter, function, checker, solved)["passed"]:
        return "its starter already passes. Leave the learner something to write"
    return None


def _attempts(function: str, checker: str, starter: str, solution: str) -> Iterator[str]:
    yield from (starter, solution, f"{solution}\n{function}()", *WRONG_SCRIPTS)
    yield from (solution.replace(*slip, 1) for slip in SLIPS)
    parameters = ", ".join(lab.exercise_of(checker).cases[0])
    right = f"{solution}\nright = {function}\n"
    for body in WRONG_BODIES:
        filled = body.format(function=function, call=f"right({parameters})")
        yield f"{right}def {function}({parameters}):\n    {filled}"
