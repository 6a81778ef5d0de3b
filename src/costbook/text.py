"""Numbers and tables as the book prints them."""

from collections.abc import Iterable, Sequence

from costfn import digits
from costfn.datasets import Dataset
from costfn.model import errors, predict


class Markdown(str):
    """Text that Quarto and Jupyter show as Markdown, unescaped."""

    def _repr_markdown_(self) -> str:
        return str(self)


def num(value: float, places: int = 3) -> Markdown:
    """A number for prose, to at most `places` decimals."""
    return Markdown(digits.num(value, places))


def tex(value: float, places: int = 3) -> Markdown:
    """`num`, for use between dollar signs."""
    return Markdown(num(value, places).replace("−", "-").replace(",", "{,}"))


def signed(value: float, places: int = 3) -> Markdown:
    """`num`, with a plus sign on positive values."""
    text = num(value, places)
    return text if text == "0" or value < 0 else Markdown(f"+{text}")


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Markdown:
    """A table with right-aligned columns."""
    lines = [header, ["--:"] * len(header), *rows]
    return Markdown("\n".join(f"| {' | '.join(line)} |" for line in lines))


def error_table(data: Dataset, w: float, b: float) -> Markdown:
    """A row for each example: x, y, the prediction, its error and that error squared."""
    columns: dict[str, Iterable[str]] = {
        "x": map(num, data.x),
        "y": map(num, data.y),
        "ŷ": map(num, predict(data.x, w, b)),
        "error": map(signed, errors(data.x, data.y, w, b)),
        "error²": (num(error**2, 4) for error in errors(data.x, data.y, w, b)),
    }
    return table(list(columns), zip(*columns.values(), strict=True))
