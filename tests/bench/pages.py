"""Every page on a slow phone."""

from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from bench.tables import show
from support import measures, server

PROBES = Path(__file__).with_name("probes.js")
RUNS = 3
Results = dict[str, dict[str, float]]

# name: (heading, format, must reach, goal)
ROWS = {
    "live": ("Bytes, page with live figures", "{:.0f} kB", "275 kB", "200 kB"),
    "still": ("Bytes, page without", "{:.0f} kB", "140 kB", "100 kB"),
    "paint": ("First paint", "{:.2f} s", "1.2 s", "1.1 s"),
    "slider": ("First working slider", "{:.2f} s", "2.5 s", "1.75 s"),
    "input": ("Slider input to paint, median", "{:.1f} ms", "25 ms", "16 ms"),
    "shift": ("Layout shift", "{:.4f}", "0.01", "0"),
    "axe": ("axe rules broken", "{:.0f}", "0", "0"),
    "sideways": ("Sideways scroll at 360 px", "{:.0f} px", "0", "0"),
    "text": ("Smallest plot text at 360 px", "{:.1f} px", "11 px", "12 px"),
}


def phone(browser: Browser, *, throttled: bool) -> Page:
    page = browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    if throttled:
        session = page.context.new_cdp_session(page)
        link: dict[str, Any] = {"latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 1e5}
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **link})
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def input_delay(page: Page) -> float:
    """The median for the page's slowest slider, over real key presses."""
    medians = []
    for slider in page.locator(".live [type=range]").all():
        slider.focus()
        slider.evaluate("s => s.closest('.live').querySelector('.live-panel').scrollIntoView()")
        page.evaluate("probes.delays = []")
        for press in range(32):
            page.keyboard.press("ArrowLeft" if press % 8 < 4 else "ArrowRight")
            page.wait_for_timeout(60 + press)  # Uneven gaps sample every phase of the frame.
        medians.append(median(page.evaluate("probes.delays")))
    return float(max(medians))


def measure(browser: Browser, address: str, *, thorough: bool) -> dict[str, float]:
    with phone(browser, throttled=True) as page:
        page.add_init_script(path=PROBES)
        page.goto(address)
        measures.wait_until_ready(page)
        found = {}
        if has_slider := page.locator(".live [type=range]").count():
            found["slider"] = page.wait_for_function("probes.firstSlider").json_value() / 1000
        found["live" if page.locator(".live").count() else "still"] = (
            measures.bytes_fetched(page) / 1000
        )
        found["paint"] = page.evaluate(
            "performance.getEntriesByType('paint').at(-1).startTime / 1e3"
        )
        found["shift"] = page.evaluate("probes.shift")
        if thorough:
            if has_slider:
                found["input"] = input_delay(page)
            found["sideways"] = measures.sideways_scroll(page)
            page.evaluate("scrollTo(0, 0)")
            found["axe"] = len(measures.axe_violations(page))
            if size := measures.smallest_plot_text(page):
                found["text"] = size
        return found


def measure_site(browser: Browser, site: Path, runs: int) -> tuple[Results, float]:
    results: Results = {}
    with server.serve(site) as root:
        addresses = server.page_addresses(site)
        with phone(browser, throttled=False) as page:
            total = 0
            for address in addresses:
                page.goto(root + address)
                total += measures.bytes_fetched(page)
        for address in addresses:
            tries = [measure(browser, root + address, thorough=not run) for run in range(runs)]
            results[Path(address).stem] = {
                name: median(each[name] for each in tries if name in each) for name in tries[0]
            }
    return results, total / 1000


def worst(results: Results, name: str) -> str:
    values = [page[name] for page in results.values() if name in page]
    return ROWS[name][1].format((min if name == "text" else max)(values))


def report(browser: Browser, site: Path) -> None:
    ours, our_total = measure_site(browser, site, RUNS)
    rows = [[row[0], worst(ours, name), *row[2:]] for name, row in ROWS.items()]
    rows.append(["Every page in a row", f"{our_total:.0f} kB", "750 kB", ""])
    show(["Worst page", "Ours", "Must reach", "Goal"], rows)

    def cell(page: dict[str, float], *names: str) -> str:
        return "".join(ROWS[name][1].format(page[name]) for name in names if name in page)

    columns = [("live", "still"), ("paint",), ("slider",), ("input",), ("shift",)]
    show(
        ["Page", "Bytes", "First paint", "Working slider", "Input to paint", "Layout shift"],
        ([name, *(cell(page, *names) for names in columns)] for name, page in ours.items()),
    )
