"""Frame rates while dragging. Unthrottled."""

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
HANDLES = {"surface": ".surface", "point": ".selected", "line": ".grip", "map": ".map .marker"}


def frame_rate(page: Page, address: str, handle: str) -> str:
    page.goto(address)
    measures.wait_until_ready(page)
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


def report(browser: Browser, site: Path) -> None:
    points = np.random.default_rng(0).uniform((500, 100), (4500, 700), (100, 2)).round()
    most = "~".join(f"{x}_{y}" for x, y in points)
    with (
        server.serve(site) as root,
        browser.new_page(viewport={"width": 1280, "height": 1400}) as page,
    ):
        playground = f"{root}chapters/playground.html?errors=squares&best=1&data=portland_houses"
        rows = [
            [
                "Surface chapter",
                frame_rate(page, f"{root}chapters/surface.html", ".surface"),
                "",
                "",
                "",
            ]
        ]
        for name, address in (
            ("47 points", playground),
            ("100 points", f"{playground}&points={most}"),
        ):
            rates = [frame_rate(page, address, handle) for handle in HANDLES.values()]
            rows.append([f"Full explorer, {name}", *rates])
        show(["Frames a second (must hold 60), dragging the", *HANDLES], rows)
