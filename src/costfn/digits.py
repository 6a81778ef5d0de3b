"""Numbers as people write them."""

from decimal import ROUND_HALF_UP, Context, Decimal


def num(value: float, places: int = 3) -> str:
    """Halves round up as at school, with a true minus sign and no trailing zeros."""
    rounded = Decimal(f"{float(value):.14g}").quantize(
        Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=400)
    )
    return f"{rounded.normalize() + 0:,f}".replace("-", "−")
