"""What a reader types in a drill's table is kept, wherever it was typed."""

from playwright.sync_api import expect

from support.reader import CHAPTER, DRILL, REVIEW, submit, variant_on_show

OTHER = "Show my other table"


def start_table(page, *typed):
    question = page.locator(DRILL)
    submit(question, 999)
    for index, text in enumerate(typed):
        question.locator(".working input").nth(index).fill(text)
    return question


def expect_cells(question, *typed):
    for index, text in enumerate(typed):
        expect(question.locator(".working input").nth(index)).to_have_value(text)


def test_two_tabs_fill_in_one_table(visit):
    one = visit(CHAPTER)
    two = visit(CHAPTER, context=one.context)
    first = start_table(one, "11", "12")
    second = start_table(two)
    second.locator(".working input").nth(2).fill("13")
    expect_cells(first, "11", "12", "13")
    one.reload()
    expect_cells(first, "11", "12", "13")
    expect(first.get_by_role("button", name=OTHER)).to_be_hidden()


def test_a_table_on_review_is_kept_and_so_is_the_chapters(visit):
    page = visit(CHAPTER)
    question = start_table(page, "11")
    numbers = variant_on_show(question)
    review = visit(REVIEW, context=page.context)
    again = start_table(review, "21", "22")
    review.reload()
    for _ in range(2):
        again.get_by_role("button", name=OTHER).click()
        if again.locator(".working input").first.input_value() == "21":
            break
    expect_cells(again, "21", "22")
    page.reload()
    expect_cells(question, "21", "22")
    question.get_by_role("button", name=OTHER).click()
    expect_cells(question, "11", "")
    assert variant_on_show(question) == numbers


def test_new_numbers_in_one_tab_leave_the_other_tabs_table(visit):
    one = visit(CHAPTER)
    first = start_table(one, "11")
    two = visit(CHAPTER, context=one.context)
    two.locator(DRILL).get_by_role("button", name="New numbers").click()
    start_table(two, "21")
    first.locator(".working input").nth(1).fill("12")
    one.reload()
    expect_cells(first, "11", "12")
    first.get_by_role("button", name=OTHER).click()
    expect_cells(first, "21", "")


def test_load_keeps_the_files_table_beside_ours(visit, tmp_path):
    phone, laptop = visit(CHAPTER), visit(CHAPTER)
    start_table(phone, "11", "12")
    question = start_table(laptop, "21")
    source = visit(REVIEW, context=phone.context)
    with source.expect_download() as download:
        source.get_by_role("button", name="Save my work to a file").click()
    download.value.save_as(tmp_path / "work.json")
    review = visit(REVIEW, context=laptop.context)
    for words in ("the question keeps both", "already here"):
        review.locator("#work-file").set_input_files(tmp_path / "work.json")
        expect(review.locator("#transfer-status")).to_contain_text(words)
    for typed in (("11", "12"), ("21", "")):
        question.get_by_role("button", name=OTHER).click()
        expect_cells(question, *typed)
