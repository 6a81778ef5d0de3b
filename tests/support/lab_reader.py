"""Using an exercise as a reader does."""

from playwright.sync_api import expect

from support.built import markup

LAB = "chapters/lab.html"
SLOW = 60_000
RIGHT_PREDICT = "def predict(x, w, b):\n    return w * x + b"
# Where the last `word` in a box is drawn: one rectangle for each row that it takes.
ROWS_OF = """(box, word) => {
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT), range = new Range();
  for (let node; (node = walker.nextNode()); ) {
    const at = node.data.lastIndexOf(word);
    if (at >= 0) range.setStart(node, at), range.setEnd(node, at + word.length);
  }
  return [...range.getClientRects()].map(row => row.toJSON());
}"""


def starter():
    return markup(LAB).select_one("#ex-predict")["data-starter"]


def place_of(exercise, word):
    exercise.locator(".code-box").evaluate("box => box.scrollIntoView({block: 'center'})")
    return exercise.locator(".code-box").evaluate(ROWS_OF, word)[0]


def code_in(exercise):
    return "\n".join(exercise.locator(".cm-line").all_text_contents())


def button(exercise, name):
    return exercise.get_by_role("button", name=name, exact=True)


def write(exercise, code):
    button(exercise, "Edit").click()
    expect(exercise.locator(".cm-content")).to_be_focused(timeout=SLOW)
    exercise.page.keyboard.press("ControlOrMeta+A")
    exercise.page.keyboard.insert_text(code)


def says(exercise, words, part=".feedback"):
    expect(exercise.locator(part)).to_contain_text(words, timeout=SLOW)


def press(exercise, name, words):
    """The last result stays up during a run, so wait for the run to end before reading."""
    button(exercise, name).click()
    expect(exercise.locator(".python-status")).to_be_empty(timeout=SLOW)
    says(exercise, words)


def eventually(page, condition):
    """For what happens at the server, where the page can't see."""
    for _ in range(SLOW // 50):
        if condition():
            return
        page.wait_for_timeout(50)
    raise TimeoutError


def stop_the_clock(page):
    """Time limits are then reached only by `page.clock.fast_forward`."""
    page.clock.install(time="2030-01-01")
    page.clock.pause_at("2030-01-02")
