"""Every sum that is written out in a formula must be true."""

from support.built import PAGES
from support.sums import sums


def test_written_arithmetic():
    assert [(page, row) for page in PAGES for row, is_true in sums(page) if not is_true] == []
