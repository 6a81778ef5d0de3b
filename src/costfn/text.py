"""Numbers and tables as the book prints them."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal

from costfn.datasets import Dataset
from costfn.model import errors, predict


class Markdown(str):
    """Text that Quarto and Jupyter show as Markdown, unescaped."""

    def _repr_markdown_(self) -> str:
        return str(self)


def num(value: float, places: int = 3) -> Markdown:
    """For prose: halves round up as at school, with a true minus sign and no trailing zeros."""
    rounded = Decimal(f"{float(value):.14g}").quantize(
        Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=400)
    )
    return Markdown(f"{rounded.normalize() + 0:,f}".replace("-", "−"))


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
