import shutil
import subprocess

import pytest

from costbook.pipeline.paths import ROOT

CHECKS = [
    "ruff check",
    "ruff format --check",
    "mypy",
    "npx biome ci --error-on-warnings",
    "npx tsc",
    "actionlint .github/workflows/publish.yml",
    "node --test tests/js/*.test.js",
]


@pytest.mark.parametrize("command", CHECKS)
def test_passes(command):
    program, *arguments = command.split()
    done = subprocess.run(
        [shutil.which(program) or program, *arguments], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
