"""Quarto runs this first: check the settings, fetch what is missing, and brief the filters."""

import sys

try:
    from costbook.pipeline import tools
    from costbook.pipeline.engine import results
    from costbook.pipeline.faults import MISSING_FROM_PDF, SLIPS, stop_at
    from costbook.pipeline.page import leftovers
    from costbook.pipeline.paths import RENDERING, write
    from costbook.pipeline.prepare import exports, pins, unsupported
    from costbook.pipeline.settings import Settings
except ModuleNotFoundError as missing:
    sys.exit(
        f"The Python module {missing.name} is missing from {sys.executable}. "
        'Run "python run.py site", or activate the environment from environment.yml.'
    )

if __name__ == "__main__":
    write(RENDERING, "")
    settings = Settings.resolve()
    stop_at(unsupported.faults(settings))
    leftovers.discard_unfinished(settings)
    for report in (SLIPS, MISSING_FROM_PDF):
        report.unlink(missing_ok=True)
    stop_at(pins.faults())
    tools.install_npm_packages()
    tools.download_browser_numpy()
    if not results.are_current():
        exports.write_all(settings.front_matter)
        results.start_afresh()
