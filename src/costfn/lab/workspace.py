"""What an exercise's code runs with: its starting names, and somewhere to print."""

import io
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from costfn import datasets


class OutputFlood(BaseException):
    """Not an Exception, so that the learner's `except Exception` can't swallow it."""


class Output(io.StringIO):
    def __init__(self, limit: int, on_print: Callable[[str], object]) -> None:
        super().__init__()
        self.limit, self.on_print = limit, on_print

    def write(self, text: str) -> int:
        if kept := text[: self.limit - self.tell()]:
            super().write(kept)
            self.on_print(kept)
        if kept != text:
            raise OutputFlood
        return len(text)


def starting_names() -> dict[str, Any]:
    x, y = datasets.two_houses
    replaced = {"input": _no_input, "exit": _exit, "quit": _exit}
    return {"__name__": "__main__", "np": np, "x_train": x.copy(), "y_train": y.copy(), **replaced}


def _no_input(*_prompt: object) -> NoReturn:
    raise RuntimeError("input() can’t read from the keyboard here. Put the value in your code.")


def _exit(*_status: object) -> NoReturn:
    raise SystemExit
