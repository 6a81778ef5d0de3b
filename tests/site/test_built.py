from support import released
from support.built import PAGES, built_file


def test_the_site_has_every_chapter_that_is_in_the_book():
    assert built_file("index.html").is_file()
    assert set(map(released.page_at, PAGES)) >= released.TASKS.keys() - released.absent()
