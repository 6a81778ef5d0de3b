"""Frame rates while dragging. Unthrottled."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, Page

from bench.tables import show
from support import measures, server

# One move in every frame, which a real mouse can do and a remote-controlled one can't.
DRAG = """async ([x, y]) => {
  const target = document.elementFromPoint(x, y), times = [];
  for (let frame = 0; frame <= 180; frame++) {
    const at = {clientX: x + 40 * Math.sin(frame / 9), clientY: y - 30 * Math.sin(frame / 14)};
    const options = {...at, bubbles: true, pointerId: 1};
    target.dispatchEvent(new PointerEvent('pointermove', options));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times;
}"""
HANDLES = {"point": ".selected", "line": ".grip", "map": ".map .marker", "bowl": ".surface .marker"}


def frame_rate(page: Page, handle: str) -> str:
    page.locator(handle).last.scroll_into_view_if_needed()
    box = page.locator(handle).last.bounding_box()
    assert box
    centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(*centre)
    page.mouse.down()
    before = page.inner_html(".live-layer")
    gaps = np.diff(page.evaluate(DRAG, list(centre)))
    assert page.inner_html(".live-layer") != before, f"Dragging {handle} changed nothing."
    page.mouse.up()
    return f"{1000 / gaps.mean():.1f}"


def bring(page: Page, count: int) -> None:
    rng = np.random.default_rng(0)
    x = rng.uniform(500, 4500, count).round()
    y = (0.13 * x + rng.normal(70, 60, count)).round()
    page.get_by_role("button", name="Your data").click()
    rows = "\n".join(f"{a:g}\t{b:g}" for a, b in np.c_[x, y])
    # Playwright's fill is far slower than a paste with this many lines.
    page.locator("#own-data-text").evaluate("(box, rows) => { box.value = rows; }", rows)
    page.get_by_role("button", name="Plot it").click()
    page.wait_for_timeout(500)


def report(browser: Browser, site: Path) -> None:
    def rates(count: int) -> Iterator[str]:
        for handle in HANDLES.values():
            with browser.new_page(viewport={"width": 1366, "height": 650}) as page:
                page.goto(f"{root}chapters/playground.html?best=1&data=six_houses")
                measures.wait_until_ready(page)
                bring(page, count)
                yield frame_rate(page, handle)

    with server.serve(site) as root:
        rows = ([f"{count:,} points", *rates(count)] for count in (47, 2000))
        show(["Frames a second (must hold 60), dragging the", *HANDLES], rows)
