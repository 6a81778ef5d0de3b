"""How the build says what is wrong."""

import sys

from costbook.pipeline.paths import BUILD

# What the filters found in this render: see slips.lua and references.lua.
SLIPS = BUILD / "slips.json"
MISSING_FROM_PDF = BUILD / "missing-from-pdf.json"
ADD_A_PACKAGE = (
    "If that is a package, add it to requirements.txt and start the build again: "
    'see "Add a Python package" in docs/authoring.md.'
)


class PageFault(Exception):
    """This page can't be published. The others are still finished."""


def stop_at(faults: list[str]) -> None:
    """All of them at once, a line each, so that one more render is enough."""
    if faults:
        sys.exit("\n".join(f"ERROR in {fault}" for fault in faults))
