"""A chapter as the browser prints it."""


def test_options_are_listed_downwards_and_asides_are_no_larger_than_the_text(visit):
    page = visit("chapters/contours.html")
    page.emulate_media(media="print")
    boxes = [option.bounding_box() for option in page.locator("#q-find-the-line .option").all()]
    assert len(boxes) == 4
    assert len({box["x"] for box in boxes}) == 1
    sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    [text] = page.locator("main").evaluate_all(sizes)
    assert max(page.locator(".side-note :is(p, summary), figcaption").evaluate_all(sizes)) <= text
