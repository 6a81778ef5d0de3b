"""What a reader does with a live figure, and what it then shows."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect
from pytest import approx

from costfn import datasets
from support import measures

PLAYGROUND = "chapters/playground.html"
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
FINGERS = {"has_touch": True, "is_mobile": True}
UPRIGHT = {"viewport": {"width": 390, "height": 664}, **FINGERS}
NUMBER = r"−?\d[\d,]*\.?\d*(?:e−?\d+)?"
SCALES = """figure => [...figure.querySelectorAll('.live-layer .ticks text')]
  .map(text => [text.textContent, text.getAttribute('x'), text.getAttribute('y')].join())
  .concat([...figure.querySelectorAll('[type=range]')].map(range => [range.min, range.max].join()))
"""


def stage(page, name=""):
    """A live figure, scrolled to just under the top bar."""
    figure = page.locator(f"#{name} .live, #{name}.live" if name else ".live").first
    figure.evaluate("node => node.scrollIntoView()")
    return figure


def playground(visit, fragment="", **options):
    return stage(visit(PLAYGROUND + fragment, **LAPTOP | options))


def reload(figure):
    figure.page.reload()
    measures.wait_until_ready(figure.page)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def settle(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def numbers_in(text):
    return [float(n.replace("−", "-").replace(",", "")) for n in re.findall(NUMBER, text)]


def cost_shown(figure):
    return numbers_in(figure.locator(".readout .cost").inner_text())[0]


def line_shown(figure):
    return numbers_in(figure.locator(".readout .line").inner_text().replace("− ", "−"))


def as_rounded(cost):
    """Matches a cost as a read-out rounds it."""
    if not 1e-6 <= cost < 1e13:
        return approx(cost, rel=5.1e-3, abs=0)
    return approx(cost, abs=0.51 if cost >= 1e6 else 5.1e-3 if cost >= 100 else 5.1e-4)


def scales(figure):
    return figure.evaluate(SCALES)


def picture(figure):
    return figure.locator("canvas").evaluate("canvas => canvas.toDataURL()")


def spot(figure, selector, dx=0, dy=0):
    """The middle of a mark, on the screen."""
    box = figure.locator(f".live-layer {selector}").last.bounding_box()
    return box["x"] + box["width"] / 2 + dx, box["y"] + box["height"] / 2 + dy


def on_line(figure):
    """On the line, clear of its handles."""
    ends = [spot(figure, f".grip >> nth={index}") for index in (0, 1)]
    return tuple(0.1 * a + 0.9 * b for a, b in zip(*ends, strict=True))


def link(figure):
    """The address that Copy link gives."""
    press(figure, "Copy link")
    expect(figure.get_by_role("alert")).to_contain_text("holds this set-up")
    press(figure.page, "Dismiss")
    return figure.page.url


def followed(visit, figure):
    """The playground as someone else sees it, from the copied link."""
    return stage(visit(link(figure), **LAPTOP))


def state_in(address):
    """x, y, w and b."""
    fields = {k: v[0] for k, v in parse_qs(urlsplit(address).fragment).items()}
    if "points" in fields:
        x, y = zip(*(map(float, p.split("_")) for p in fields["points"].split("~")), strict=True)
    else:
        x, y = datasets.ALL[fields["data"]]
    return list(x), list(y), float(fields["w"]), float(fields["b"])


def touch(page, start, *moves):
    """One finger lands, passes through each offset from `start`, and lifts."""
    session = page.context.new_cdp_session(page)

    def send(kind, *points):
        at = [{"x": start[0] + dx, "y": start[1] + dy} for dx, dy in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})

    send("touchStart", (0, 0))
    for (x0, y0), (x1, y1) in zip([(0, 0), *moves], moves, strict=False):
        for step in range(1, 5):
            send("touchMove", (x0 + (x1 - x0) * step / 4, y0 + (y1 - y0) * step / 4))
    send("touchEnd")
    session.detach()
