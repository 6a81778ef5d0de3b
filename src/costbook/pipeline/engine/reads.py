"""An IPython extension that logs each file and folder that a chapter's cells use."""

import json
import os
import sys
import threading
from functools import wraps
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any, NamedTuple

from costbook.pipeline.digests import LIBRARIES
from costbook.pipeline.engine.states import Use, state

LOG_VARIABLE = "COSTBOOK_READS"
# What comes from another program, or from the network, can't be checked afterwards.
UNSEEN_EVENTS = {"subprocess.Popen", "os.system", "os.fork", "os.forkpty", "socket.connect"}
UNSEEN = "unseen"
WRITTEN = "written"
# The installed libraries count as a whole, in results.py. The rest are not files of anyone's.
IGNORED = tuple(f"{folder}{os.sep}" for folder in [*LIBRARIES, "/proc", "/sys"])


class Read(NamedTuple):
    use: str
    path: str
    state: str

    def still_holds(self) -> bool:
        return self.state == state(self.use, self.path)


def from_log(log: Path) -> list[Read]:
    """A file that a cell wrote must stay as the last cell left it."""
    found = [Read(*json.loads(line)) for line in log.read_bytes().splitlines()]
    return [
        read._replace(state=state(read.use, read.path)) if read.state == WRITTEN else read
        for read in found
    ]


class Recorder:
    def __init__(self, log: Path) -> None:
        self.log = log.open("wb", buffering=0)
        self.seen: set[tuple[Use, str]] = set()
        self.thread = threading.local()
        self.is_set_up = False

    def note(self, use: Use, name: Any, known_state: str = "") -> None:
        """The state is taken now, so that an edit during the render is seen by the next."""
        if not isinstance(name, str | bytes | os.PathLike) or getattr(self.thread, "busy", False):
            return
        path = os.path.abspath(os.fsdecode(name))  # noqa: PTH100 (resolving would hide a link)
        if (use, path) in self.seen or f"{path}{os.sep}".startswith(IGNORED):
            return
        self.seen.add((use, path))
        if path == os.environ.get("QUARTO_EXECUTE_INFO"):
            known_state = UNSEEN  # It names the format, so one run can't serve both.
        self.thread.busy = True
        try:
            line = json.dumps(Read(use, path, known_state or state(use, path)))
            self.log.write(f"{line}\n".encode())
        finally:
            self.thread.busy = False

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            self.opened(arguments[0], flags=arguments[2])
        elif event == "sqlite3.connect":
            is_uri = str(arguments[0]).startswith("file:")
            self.note(Use.FILE, arguments[0], UNSEEN if is_uri else "")
        elif event in ("os.listdir", "os.scandir"):
            is_import = "importlib" in sys._getframe(1).f_globals.get("__name__", "")
            self.note(Use.IMPORTS if is_import else Use.LISTING, arguments[0] or ".")
        elif event in UNSEEN_EVENTS and self.is_set_up:
            self.note(Use.FILE, event, UNSEEN)

    def opened(self, name: Any, flags: int) -> None:
        if "__pycache__" not in str(name):
            self.note(Use.FILE, name, WRITTEN if flags & os.O_TRUNC else "")
        elif str(name).endswith(".pyc"):
            self.note(Use.FILE, source_from_cache(name))


def load_ipython_extension(shell: Any) -> None:
    recorder = Recorder(Path(os.environ[LOG_VARIABLE]))
    for folder in sys.path:
        recorder.note(Use.IMPORTS, folder)
    sys.addaudithook(recorder.hear)
    # The first cell is Quarto's, in which Matplotlib may ask another program for the fonts.
    shell.events.register("post_run_cell", lambda _: setattr(recorder, "is_set_up", True))
    stat = os.stat

    @wraps(stat)
    def noted_stat(path: Any, **options: Any) -> os.stat_result:
        """Asking whether a file exists raises no audit event."""
        recorder.note(Use.FILE, path)
        return stat(path, **options)

    os.stat = noted_stat
