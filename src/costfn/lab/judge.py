"""The one judge of every exercise.

It keeps two kinds of statement apart. A symptom is about values, and holds whatever code gave
them. A cause is about the code, and is named only when the code shows it.
"""

import inspect
import re
from dataclasses import replace

from costfn.lab import symptoms
from costfn.lab.exercise import Exercise
from costfn.lab.repair import find_repairs
from costfn.lab.replay import replay
from costfn.lab.result import Finding, Result, failure
from costfn.lab.source import definition, is_the_books, listed, names_read, parameters, plain, reach
from costfn.lab.tracebacks import explain
from costfn.lab.trial import Function, Numbers, Trial, arguments, attempt, show, show_case


def judge(function: Function, exercise: Exercise) -> Result:
    if refusal := _refuse(function, exercise):
        return failure(refusal)
    trials, wrong = [], []
    for case, answer in exercise.answers:
        trials.append(trial := attempt(function, case))
        if isinstance(trial.problem, MemoryError | RecursionError):
            return failure(_error(function, trial.problem), _evidence(trial, answer))
        if not trial.is_right(answer):
            wrong.append((trial, answer))
    if not wrong:
        return Result(True, f"Your function gave the right answer on all {len(trials)} test cases.")
    names, taken = list(exercise.cases[0]), list(inspect.signature(function).parameters)
    if taken != names and sorted(taken) == sorted(names):
        return failure(_wrong_signature(names))
    trial, answer = min(wrong, key=lambda each: _longest_number(*each))
    unsteady = symptoms.unsteady(function, trial)
    repairs = [] if unsteady else find_repairs(function, exercise, trial)
    findings = (
        [unsteady] if unsteady else _diagnose(function, exercise, trials, trial, answer, repairs)
    )
    return replace(
        failure(*findings, _evidence(trial, answer)),
        worked=exercise.work(*arguments(trial.case)) if exercise.work else None,
        run=replay(function, trial),
        cause_found=bool(repairs),
    )


def _longest_number(trial: Trial, answer: Numbers) -> int:
    """A case with short numbers is the easiest to follow by hand."""
    numbers = re.findall(r"\d[\d.e+-]*", f"{show_case(trial.case)} {show(answer)}")
    return max(map(len, numbers), default=0)


def _diagnose(
    function: Function,
    exercise: Exercise,
    trials: list[Trial],
    trial: Trial,
    answer: Numbers,
    repairs: list[Finding],
) -> list[Finding]:
    causes = repairs or symptoms.known_slip(function, exercise, trial)
    if trial.problem:
        # An edit can get round an unknown name without saying what is wrong with it.
        advise = not repairs or type(trial.problem) is NameError
        return _with_line_of(causes, _error(function, trial.problem, advise))
    if trial.value is None:
        return _with_line_of(causes, symptoms.no_value(function, trial))
    seen = symptoms.of_value(exercise, trials, trial, answer)
    unknown = Finding("unknown", "The result is wrong, and the checker can’t tell why.")
    return [*seen, *(causes or _unused_arguments(function, exercise))] or [unknown]


def _with_line_of(repairs: list[Finding], symptom: Finding) -> list[Finding]:
    """The line to mark is the one to change, if that is known. No line is quoted twice."""
    if not repairs:
        return [symptom]
    first, *rest = repairs
    place, _, words = first.text.partition("\n")
    if place in symptom.text.splitlines():
        return [symptom._replace(text=f"{symptom.text}\n{words}"), *rest]
    return [symptom._replace(line=None), *repairs]


def _evidence(trial: Trial, answer: Numbers) -> Finding:
    text = f"With {show_case(trial.case)}, your function {trial.outcome}. Expected: {show(answer)}."
    return Finding("evidence", text)


def _error(function: Function, problem: BaseException, advise: bool = True) -> Finding:
    own = plain(function)
    home, names = (own.__code__.co_filename, own.__globals__) if own else ("", {})
    return explain(problem, home, names, advise)


def _unused_arguments(function: Function, exercise: Exercise) -> list[Finding]:
    if not (node := definition(function)):
        return []
    read = names_read(node)
    unused = [name for name in parameters(node)[: len(exercise.cases[0])] if name not in read]
    text = f"The answer depends on {listed(unused)}, which your function is given but never uses."
    return [Finding("unused-argument", text, node.lineno)] if unused else []


def _refuse(function: Function, exercise: Exercise) -> Finding | None:
    if not callable(function):
        return Finding("not-a-function", f"The checker needs a function, but got {show(function)}.")
    if is_the_books(function):
        text = f"This is the book’s own {function.__name__}, not a function that you wrote."
        return Finding("not-yours", f"{text} Define yours, with nothing after it to replace it.")
    for used in reach(own) if (own := plain(function)) else []:
        if is_the_books(used) and used.__name__ in exercise.ready_made:
            text = f"Your function uses the book’s own {used.__name__}. Do the working without it."
            return Finding("not-yours", text)
    names = list(exercise.cases[0])
    try:
        inspect.signature(function).bind(*names)
    except (TypeError, ValueError):
        return _wrong_signature(names)
    return None


def _wrong_signature(names: list[str]) -> Finding:
    return Finding("signature", f"Your function must take {', '.join(names)}, in that order.")
