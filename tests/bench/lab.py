"""The lab, from the first click to a verdict. The link is throttled at the server."""

import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from bench.tables import show
from support import measures, server

CHECK = """exercise => new Promise(resolve => {
  const start = performance.now(), box = exercise.querySelector('.feedback');
  new MutationObserver(() => box.dataset.tone !== 'plain' && resolve(performance.now() - start))
    .observe(box, {childList: true});
  exercise.querySelector('[name=check]').click();
})"""
SLOW_LINK = {"bytes_per_second": 2e5, "latency": 0.15}
# As if the host's max-age had passed, and a deploy had changed its ETags.
EXPIRED = {"Cache-Control": "max-age=0"}
ROWS = [
    ("First visit, 1.6 Mbit/s", "40 s", "30 s"),
    ("First visit, bytes", "", ""),
    ("Later visit, unthrottled, median", "", "2 s"),
    ("Later visit, bytes", "nothing large", ""),
    ("Each further Check, median", "200 ms", ""),
]


def first_verdict(
    page: Page, root: str, host: server.Conditions, *, slow: bool
) -> tuple[float, int]:
    """Seconds and bytes, from a click on Edit."""
    host.link = None
    page.goto(root + "chapters/lab.html")
    measures.wait_until_ready(page)
    page.wait_for_load_state("networkidle")
    exercise = page.locator("#ex-cost-loop")
    solution = exercise.locator(".solution code").text_content() or ""
    host.link = server.Link(**SLOW_LINK) if slow else None
    host.sent.clear()
    start = time.perf_counter()
    exercise.get_by_role("button", name="Edit").click()
    exercise.locator(".cm-content").fill(solution)
    exercise.evaluate(CHECK)
    seconds = time.perf_counter() - start
    assert exercise.locator(".feedback").inner_text().startswith("Passed.")
    return seconds, sum(host.sent)


def measure(browser: Browser, site: Path) -> list[str]:
    host = server.Conditions(headers=EXPIRED)
    with server.serve(site, host) as root, browser.new_page() as page:
        cold, cold_bytes = first_verdict(page, root, host, slow=True)
        later = [first_verdict(page, root, host, slow=False) for _ in range(3)]
        warm = [page.locator("#ex-cost-loop").evaluate(CHECK) for _ in range(15)]
    later_time, later_bytes = map(median, zip(*later, strict=True))
    return [
        f"{cold:.1f} s",
        f"{cold_bytes / 1e6:.2f} MB",
        f"{later_time:.1f} s",
        f"{later_bytes / 1e6:.2f} MB",
        f"{median(warm):.0f} ms",
    ]


def report(browser: Browser, site: Path, older: Path | None) -> None:
    ours, before = measure(browser, site), measure(browser, older) if older else [""] * len(ROWS)
    show(
        ["Lab, first click to a verdict", "This build", "Older build", "Must reach", "Goal"],
        (
            [name, now, then, *aims]
            for (name, *aims), now, then in zip(ROWS, ours, before, strict=True)
        ),
    )
