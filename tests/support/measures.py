"""Measurements of an open page, shared by the tests and the benchmark."""

from playwright.sync_api import Page

from costbook.pipeline.paths import NODE_MODULES

READY = """() => !document.querySelector(':is(.live, #review):not(.ready)')
  && document.querySelector('#switch-theme[aria-pressed]') !== null"""


def wait_until_ready(page: Page) -> None:
    page.wait_for_function(READY, timeout=60_000)


def axe_violations(page: Page) -> list[str]:
    """Broken rules of WCAG 2.2 A and AA, and of axe's best practices."""
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({rules: {'target-size': {enabled: true}}})")["violations"]
    return [f"{rule['id']}: {rule['nodes'][0]['html'][:160]}" for rule in found]


def sideways_scroll(page: Page) -> int:
    return (
        int(page.evaluate("document.documentElement.scrollWidth"))
        - (page.viewport_size or {"width": 0})["width"]
    )


def smallest_plot_text(page: Page) -> float | None:
    """In CSS pixels, after any scaling of the drawing."""
    sizes: list[float] = page.evaluate(
        """[...document.querySelectorAll('main svg text')]
          .filter(text => text.textContent && text.getBoundingClientRect().width)
          .map(text => [parseFloat(getComputedStyle(text).fontSize), text.getScreenCTM()])
          .map(([size, {a, b}]) => size * Math.hypot(a, b))"""
    )
    return min(sizes, default=None)


def bytes_fetched(page: Page) -> int:
    """Everything that the page has fetched, headers included, after scrolling to the bottom."""
    page.evaluate(
        """async () => {
          for (let y = 0; y < document.body.scrollHeight; y += innerHeight) {
            scrollTo(0, y);
            await new Promise(requestAnimationFrame);
          }
        }"""
    )
    page.wait_for_load_state("networkidle")
    return int(
        page.evaluate("performance.getEntries().reduce((n, e) => n + (e.transferSize ?? 0), 0)")
    )
