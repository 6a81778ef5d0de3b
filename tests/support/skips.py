"""A pytest plugin: list every skip, and allow none while the book has all its chapters."""

from collections import defaultdict

import pytest

from support import released


def _by_reason(config):
    tests = defaultdict(list)
    for report in config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", []):
        tests[report.longrepr[2].removeprefix("Skipped: ")].append(report.nodeid)
    return tests


def pytest_sessionfinish(session):
    if _by_reason(session.config) and not released.absent():
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    skipped = _by_reason(config)
    for reason, tests in sorted(skipped.items()):
        terminalreporter.section(f"{len(tests)} skipped: {reason}", "-", yellow=True)
        terminalreporter.line("\n".join(tests))
    if skipped and not released.absent():
        terminalreporter.line("FAILED: no chapter is missing, so no test may skip.", red=True)
