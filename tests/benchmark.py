"""Time the package, the build, the pages and the widgets. docs/performance.md has the method."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from bench import build, interaction, lab, package, pages
from support import chromium

IN_A_BROWSER = ["pages", "interaction", "lab"]
PARTS = ["package", "build", *IN_A_BROWSER]


def time_in_browser(parts: list[str], site: Path, older: Path | None) -> None:
    with chromium.launch() as browser:
        print(f"\nChromium {browser.version}")
        if "pages" in parts:
            pages.report(browser, site, older)
        if "interaction" in parts:
            interaction.report(browser, site)
        if "lab" in parts:
            lab.report(browser, site, older)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=PARTS, help="all of them, unless named")
    parser.add_argument(
        "--against", default=build.OLDER_COMMIT, metavar="COMMIT", help="the build to time beside"
    )
    options = parser.parse_args()
    parts = options.parts or PARTS
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    if "package" in parts:
        package.report()
    with tempfile.TemporaryDirectory() as name:
        folder, older = Path(name), None
        if {"build", "pages", "lab"} & set(parts):
            older = build.first_render_of(options.against, folder / "older")
            absence = "" if older else ", which is not in this clone's history"
            print(f"\nThe older build is {options.against}{absence}.")
        if "build" in parts:
            build.report(folder / "timed", older)
        if set(IN_A_BROWSER) & set(parts):
            site = build.site_in(folder / "site")
            time_in_browser(parts, site, folder / "older/_site" if older else None)
