"""A short cut for `cost_grid` on small training sets, where NumPy's call overhead is the cost."""

import numpy as np

from costfn._inputs import FLOAT, Vector

MOST_EXAMPLES = 256
# How far the largest term may exceed the least cost. It leaves about twelve correct digits.
MOST_CANCELLATION = 4096
_ONES = np.ones(1024)


def expanded_grid(x: object, y: object, ws: object, bs: object) -> Vector | None:
    """J as one matrix product of its expanded terms, or None if that might lose digits.

    None is also the answer for any input that is not plain, finite and well matched, so the
    caller's general path does all the converting and complaining.
    """
    if not (
        type(x) is type(y) is type(ws) is type(bs) is np.ndarray
        and x.dtype is y.dtype is ws.dtype is bs.dtype is FLOAT
        and x.ndim == y.ndim == ws.ndim == bs.ndim == 1
    ):
        return None
    m, columns, rows = len(x), len(ws), len(bs)
    if not (0 < m == len(y) <= MOST_EXAMPLES and 0 < columns <= 1024 and 0 < rows <= 1024):
        return None
    data = np.array((x, y, _ONES[:m]))
    (xx, xy, sx), (_, yy, sy), _ = data.dot(data.T).tolist()
    w_powers = np.array((_ONES[:columns], ws, ws * ws))
    b_squares = bs * bs
    largest = yy + xx * w_powers.item(2, w_powers[2].argmax())
    largest += m * b_squares.item(b_squares.argmax())
    spread = xx - sx * sx / m
    if not (xx < MOST_CANCELLATION * spread and spread > 1e-100 and largest < 1e100):
        return None
    least = yy - sy * sy / m - (xy - sx * sy / m) ** 2 / spread
    if not largest < MOST_CANCELLATION * least:
        return None
    half = 0.5 / m
    terms = np.array((yy * half, -xy / m, xx * half, -sy / m, sx / m, 0.0, 0.5, 0.0, 0.0))
    b_powers = np.array((_ONES[:rows], bs, b_squares))
    grid: Vector = b_powers.T.dot(terms.reshape(3, 3).dot(w_powers))
    return grid
