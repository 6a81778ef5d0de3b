"""Quarto runs this first: check the settings, fetch what is missing, and brief the filters."""

import sys

try:
    from costbook.pipeline import exports, leftovers, links, tools, unsupported
    from costbook.pipeline.paths import RENDERING, write
    from costbook.pipeline.settings import Settings
except ModuleNotFoundError as missing:
    sys.exit(
        f"The Python module {missing.name} is missing from {sys.executable}. "
        'Run "python run.py site", or activate the environment from environment.yml.'
    )

if __name__ == "__main__":
    write(RENDERING, "")
    settings = Settings.resolve()
    tools.stop_at(unsupported.faults(settings))
    leftovers.discard_unfinished(settings)
    links.MISSING_FROM_PDF.unlink(missing_ok=True)
    tools.install_npm_packages()
    tools.download_browser_numpy()
    exports.write_all()
