"""Time the package, the build, the pages and the widgets. docs/performance.md has the method."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from bench import build, interaction, package, pages
from support import chromium

PARTS = ["package", "build", "pages", "interaction"]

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
        folder = Path(name)
        if "build" in parts:
            build.report(folder / "timed", options.against)
        if "pages" in parts or "interaction" in parts:
            site = build.site_in(folder / "site")
            with chromium.launch() as browser:
                print(f"\nChromium {browser.version}")
                if "pages" in parts:
                    pages.report(browser, site)
                if "interaction" in parts:
                    interaction.report(browser, site)
