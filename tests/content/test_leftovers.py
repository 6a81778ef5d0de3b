"""No page shows source that should have become something else."""

import copy
import re

from support.built import PAGES, built_file, markup

SOURCE = re.compile(r"\\[a-z]{2,}|\{python\}|\?@\S*|:::")


def test_no_page_shows_its_source():
    assert built_file("index.html").is_file()
    found = []
    for address in PAGES:
        main = copy.copy(markup(address).main)
        for verbatim in main.select("annotation, pre, code, textarea"):
            verbatim.extract()
        found += [(address, text) for text in SOURCE.findall(main.get_text(" "))]
    assert found == []
