"""Quarto runs this first: fetch what is missing, and hand the package's facts to the filters."""

import sys

try:
    from costbook.pipeline import exports, tools
except ModuleNotFoundError as missing:
    sys.exit(
        f"The Python module {missing.name} is missing from {sys.executable}. "
        'Run "python run.py site", or activate the environment from environment.yml.'
    )

if __name__ == "__main__":
    tools.install_npm_packages()
    tools.download_browser_numpy()
    exports.write_all()
