import math
import re
from fractions import Fraction

import pytest

from costbook.drills.numeric import DRILLS
from costbook.drills.variants import variants
from costbook.text import num, signed, tex
from support import exact


def numbers(text):
    return [Fraction(part) for part in re.findall(r"-?[\d.]+", text.replace("−", "-"))]


def cost_of(w, b, points, **_):
    return exact.cost(points[::2], points[1::2], w[0], b[0])


# Each answer, worked out from the text that the reader sees.
ANSWERS = {
    "prediction": lambda w, b, x, **_: w[0] * x[0] + b[0],
    "error": lambda w, b, point, **_: w[0] * point[0] + b[0] - point[1],
    "cost": cost_of,
    "cost-of-slope": cost_of,
    "typical-miss": lambda J, **_: float(2 * J[0]) ** 0.5,
    "descent-step": lambda w, alpha, slope, **_: w[0] - alpha[0] * slope[0],
}


@pytest.mark.parametrize("name", ANSWERS)
def test_every_variant_has_the_answer_that_its_words_imply(name):
    for variant in variants(name, DRILLS[name]):
        shown = {key: numbers(text) for key, text in variant["blanks"].items()}
        assert variant["value"] == pytest.approx(float(ANSWERS[name](**shown)))


@pytest.mark.parametrize("name", DRILLS)
def test_every_variant_fills_the_same_blanks_and_tells_its_slips_from_its_answer(name):
    found = variants(name, DRILLS[name])
    assert len(found) == 16
    for variant in found:
        assert variant["blanks"].keys() == found[0]["blanks"].keys()
        assert math.isfinite(variant["value"])
        assert all(abs(slip - variant["value"]) > 0.02 for slip, _ in variant["slips"])


def test_numbers_read_properly():
    assert [num(v) for v in (-0.0001, -2, 18287.92, 0.0625, 1e6)] == [
        *("0", "−2", "18,287.92", "0.063", "1,000,000")
    ]
    assert num(362192, -4) == "360,000"
    assert (signed(0.3), signed(-0.0), tex(-1234.5)) == ("+0.3", "0", "-1{,}234.5")
