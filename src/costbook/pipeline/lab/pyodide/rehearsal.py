"""Do each exercise rightly and wrongly, and list the modules that this imports."""

import json
import math
import sys
from collections.abc import Iterator

from costfn import lab
from costfn.lab import repair, session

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
    earlier: list[dict[str, str]] = []
    # Keep each search for a repair short, and the same on a slow machine as on a fast one.
    repair.EXPERIMENTS_ALLOWED, repair.SECONDS_ALLOWED = 5, math.inf
    for exercise in json.loads(exercises):
        names = {key: exercise[key] for key in ("function", "checker")}
        for source in _attempts(**exercise):
            for checker in ("", exercise["checker"]):
                request = {**names, "source": source, "checker": checker, "earlier": earlier}
                session.run_as_json(json.dumps(request), lambda _: None)
        earlier.append({**names, "source": exercise["starter"], "label": "An earlier exercise"})
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    # A module with no location is inside the engine already.
    return json.dumps(sorted({spec.name for spec in specs if spec and spec.has_location}))


def _attempts(function: str, checker: str, starter: str, solution: str) -> Iterator[str]:
    yield from (starter, solution, f"{solution}\n{function}()", *WRONG_SCRIPTS)
    yield from (solution.replace(*slip, 1) for slip in SLIPS)
    parameters = ", ".join(lab.EXERCISES[checker].cases[0])
    right = f"{solution}\nright = {function}\n"
    for body in WRONG_BODIES:
        filled = body.format(function=function, call=f"right({parameters})")
        yield f"{right}def {function}({parameters}):\n    {filled}"
