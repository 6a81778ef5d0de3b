"""Run a notebook's code from top to bottom in an empty folder, as a reader will."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from costbook.pipeline.faults import PageFault
from costbook.pipeline.paths import CACHE, write

MEND = (
    "A notebook has only the cells with echo: true, and the files that they name in full. Show "
    "the cell that this one needs, or put this one in a ::: not-in-notebook block"
)


def require_success(cells: list[str]) -> None:
    """Code that has run once is not run again."""
    code = json.dumps(cells).encode()
    record = CACHE / "notebooks" / hashlib.sha256(code).hexdigest()[:16]
    if record.exists():
        return
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, ".report")
        done = subprocess.run(
            [sys.executable, "-m", __name__, report],
            input=code,
            cwd=folder,
            env=os.environ | {"MPLBACKEND": "agg", "IPYTHONDIR": folder, "TMPDIR": folder},
            capture_output=True,
            check=False,
        )
        if report.exists():
            raise PageFault(f"its notebook stops at {report.read_text('utf-8')}. {MEND}")
    if done.returncode:
        raise PageFault(f"its notebook couldn’t be tried: {done.stderr.decode()}")
    write(record, "")


def _run(cells: list[str], report: Path) -> None:
    from IPython.core.interactiveshell import InteractiveShell

    shell = InteractiveShell.instance()
    # The build has the packages already.
    shell.magics_manager.register_function(lambda _: None, magic_name="pip")
    sys.path.insert(0, "")
    for cell in cells:
        outcome = shell.run_cell(cell)  # type: ignore[no-untyped-call]
        if problem := outcome.error_before_exec or outcome.error_in_exec:
            said = f"{type(problem).__name__}: {problem}"
            write(report, f"the cell that starts “{cell.splitlines()[0]}” ({said})")
            return


if __name__ == "__main__":
    _run(json.load(sys.stdin.buffer), Path(sys.argv[1]))
