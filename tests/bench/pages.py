"""Every page on a slow phone, beside an older build of the book."""

from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from bench.tables import show
from support import measures, server

PROBES = Path(__file__).with_name("probes.js")
RUNS = 3
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
Results = dict[str, dict[str, float]]

# name: (heading, format, must reach, goal)
ROWS = {
    "bytes": ("Bytes", "{:.0f} kB", "135 kB", "110 kB"),
    "paint": ("First paint", "{:.2f} s", "no worse", "0.8 s"),
    "slider": ("First working slider", "{:.2f} s", "no worse", "1.0 s"),
    "next": ("Next chapter, click to paint", "{:.2f} s", "0.4 s", "0.1 s"),
    "narrow": ("Input to paint, 360 px", "{:.1f} ms", "20 ms", "16 ms"),
    "wide": ("Input to paint, 1366 px", "{:.1f} ms", "20 ms", "16 ms"),
    "views": ("Input to paint, playground at 1366 px", "{:.1f} ms", "25 ms", "16 ms"),
    "shift": ("Layout shift", "{:.4f}", "0.01", "0"),
    "sideways": ("Sideways scroll at 360 px", "{:.0f} px", "0", "0"),
    "text": ("Smallest plot text at 360 px", "{:.1f} px", "11 px", "12 px"),
}


def slow_page(browser: Browser, **options: Any) -> Page:
    page = browser.new_page(**options)
    page.add_init_script(path=PROBES)
    session = page.context.new_cdp_session(page)
    link = {"latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 1e5}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **link})
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def input_delay(page: Page) -> float:
    """The median for the page's slowest slider, over real key presses."""
    medians = []
    for slider in page.locator(".live [type=range]:visible").all():
        slider.focus()
        slider.evaluate("s => s.closest('.live').querySelector('.live-panel').scrollIntoView()")
        page.evaluate("probes.delays = []")
        at_start = slider.evaluate("slider => slider.value === slider.min")
        for press in range(24):
            page.keyboard.press("ArrowLeft" if (press % 8 < 4) != at_start else "ArrowRight")
            page.wait_for_timeout(60 + press)  # Uneven gaps sample every phase of the frame.
        medians.append(median(page.evaluate("probes.delays")))
    return float(max(medians))


def turn_page(page: Page) -> float:
    """Seconds from a click on Next, after a moment's reading, to that page's first paint."""
    page.wait_for_timeout(3000)
    with page.expect_navigation():
        page.locator("[rel=next]").click()
    return float(page.wait_for_function("probes.sinceClick()").json_value()) / 1000


def measure(browser: Browser, address: str, *, thorough: bool) -> dict[str, float]:
    with slow_page(browser, **PHONE) as page:
        page.goto(address)
        measures.wait_until_ready(page)
        found = {}
        if has_slider := page.locator(".live [type=range]").count():
            found["slider"] = page.wait_for_function("probes.firstSlider").json_value() / 1000
        found["bytes"] = measures.bytes_fetched(page) / 1000
        found["paint"] = page.evaluate(
            "performance.getEntriesByType('paint').at(-1).startTime / 1e3"
        )
        found["shift"] = page.evaluate("probes.shift")
        if not thorough:
            return found
        if has_slider:
            found["narrow"] = input_delay(page)
        found["sideways"] = measures.sideways_scroll(page)
        page.evaluate("scrollTo(0, 0)")
        if size := measures.smallest_plot_text(page):
            found["text"] = size
        if page.locator("h1 .chapter-number").count():
            found["next"] = turn_page(page)
    if has_slider:
        with slow_page(browser, **LAPTOP) as page:
            page.goto(address)
            measures.wait_until_ready(page)
            found["views" if "playground" in address else "wide"] = input_delay(page)
    return found


def measure_site(browser: Browser, site: Path, runs: int) -> Results:
    results: Results = {}
    with server.serve(site) as root:
        for address in server.page_addresses(site):
            tries = [measure(browser, root + address, thorough=not run) for run in range(runs)]
            results[Path(address).stem] = {
                name: median(each[name] for each in tries if name in each) for name in tries[0]
            }
    return results


def worst(results: Results, name: str) -> str:
    values = [page[name] for page in results.values() if name in page]
    return ROWS[name][1].format((min if name == "text" else max)(values)) if values else ""


def report(browser: Browser, site: Path, older: Path | None) -> None:
    ours = measure_site(browser, site, RUNS)
    before = measure_site(browser, older, 1) if older else {}
    rows = [
        [row[0], worst(ours, name), worst(before, name), *row[2:]] for name, row in ROWS.items()
    ]
    show(["Worst page", "This build", "Older build", "Must reach", "Goal"], rows)

    def cell(page: dict[str, float], *names: str) -> str:
        return "".join(ROWS[name][1].format(page[name]) for name in names if name in page)

    columns = [("bytes",), ("paint",), ("slider",), ("next",), ("narrow",), ("wide", "views")]
    show(
        ["Page", "Bytes", "First paint", "Slider", "Next", "Input, 360 px", "Input, 1366 px"],
        ([name, *(cell(page, *names) for names in columns)] for name, page in ours.items()),
    )
