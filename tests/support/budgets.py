"""How many bytes a released page may fetch. What a teacher adds is not counted against it."""

import gzip
import json
import warnings

from costbook.pipeline.paths import BUILD, read_json
from support import released
from support.built import PAGES, markup
from support.reader import REVIEW

HEAVIEST, STILL, WHOLE_BOOK = 135_000, 105_000, 750_000
PER_ADDED_PAGE = 1_000  # Its line in the contents, and its new letters in the fonts.


def _zipped(text):
    return len(gzip.compress(text.encode()))


def _added_tasks(address):
    tasks = markup(address).select(".question, .exercise")
    return [task for task in tasks if task["id"] not in released.HOME_OF]


def is_as_released(address):
    """Review gathers every question, so it has an allowance for the added ones."""
    if not released.page_at(address):
        return False
    if address != REVIEW and (added := _added_tasks(address)):
        warnings.warn(
            f"{address} has no byte budget: #{added[0]['id']} is not in released.toml.",
            stacklevel=1,
        )
        return False
    return True


def allowance(address):
    """For what additions elsewhere in the book put on this page."""
    extra = PER_ADDED_PAGE * sum(not released.page_at(page) for page in PAGES)
    extra += sum(_zipped(str(task)) for task in _added_tasks(address))
    if markup(address).select(".live"):
        data = read_json(BUILD / "datasets.json")
        extra += sum(_zipped(json.dumps(data[name])) for name in data.keys() - released.DATA)
    return extra


def search_allowance():
    pages = [markup(page).main for page in PAGES if not released.page_at(page)]
    tasks = [task for page in PAGES for task in _added_tasks(page)]
    return sum(_zipped(str(part)) for part in pages + tasks)


def budget(address):
    is_heavy = address == REVIEW or markup(address).select(".live")
    return (HEAVIEST if is_heavy else STILL) + allowance(address)
