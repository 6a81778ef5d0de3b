"""A static host like GitHub Pages: HTTP/1.1, gzip, a sub-path and a 404 page.

Given `Conditions`, it also misbehaves as real hosts and networks do.
"""

import gzip
import mimetypes
import select
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote, urlsplit

from costbook.pipeline.page.leftovers import OURS

ALREADY_COMPRESSED = {".woff2", ".xz", ".zip", ".pdf"}
PACKET = 8192
OVERRUN = 0.02

Fault = Literal["hang up", "stall", "cut", "swap", "garble", "withhold"]


@dataclass
class Link:
    """A slow connection, which all requests share. A browser's own throttle can miss a worker."""

    bytes_per_second: float
    latency: float
    _busy: threading.Lock = field(default_factory=threading.Lock)
    _free_at: float = 0

    def carry(self, body: bytes) -> Iterator[bytes]:
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with self._busy:
                # A sleep that overran a little isn't the link's idle time.
                begins = max(self._free_at, time.monotonic() - OVERRUN)
                self._free_at = arrives = begins + len(packet) / self.bytes_per_second
            time.sleep(max(0, arrives - time.monotonic()))
            yield packet


@dataclass
class Conditions:
    """Change these while the server runs. A stalled file goes on once its fault is removed."""

    faults: dict[str, Fault] = field(default_factory=dict)  # By the start of a file's name.
    at_root: bool = False  # Of the domain, and not under a sub-path.
    headers: dict[str, str] = field(default_factory=dict)
    redeployed: Path | None = None
    link: Link | None = None
    sent: list[int] = field(default_factory=list)  # The size of each body.
    requested: list[str] = field(default_factory=list)
    heard: list[str] = field(default_factory=list)  # Each request's address and headers.
    abandoned: list[str] = field(default_factory=list)  # Stalled, until the browser hung up.

    def fault_for(self, name: str) -> Fault | None:
        faults = self.faults.copy()
        return next((faults[start] for start in faults if name.startswith(start)), None)


@cache
def _compressed(path: Path, _modified: float) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


@contextmanager
def serve(site: Path, conditions: Conditions | None = None) -> Iterator[str]:
    """Yield the site's address. Any first folder name works, which lets two books share a host."""
    now = conditions or Conditions()
    depth, folder = (1, "") if now.at_root else (2, "book/")

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            root = now.redeployed or site
            path = root.joinpath(*unquote(urlsplit(self.path).path).split("/")[depth:]).resolve()
            path = path / "index.html" if path.is_dir() else path
            name, fault = path.name, now.fault_for(path.name)
            now.requested.append(name)
            now.heard.append(f"{self.path}\n{self.headers}")
            if fault == "hang up":
                raise ConnectionAbortedError
            found = path.is_file() and path.is_relative_to(root.resolve()) and fault != "withhold"
            path = path if found and fault != "swap" else root / "404.html"
            plain = path.suffix in ALREADY_COMPRESSED or fault == "garble"
            body = path.read_bytes() if plain else _compressed(path, path.stat().st_mtime)
            now.sent.append(len(body))
            time.sleep(now.link.latency if now.link else 0)
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "identity" if plain else "gzip")
            self.send_header("Content-Length", str(len(body)))
            for header in ({"Cache-Control": "max-age=600"} | now.headers).items():
                self.send_header(*header)
            self.end_headers()
            self.send_body(name, body[::-1] if fault == "garble" else body)

        def send_body(self, name: str, body: bytes) -> None:
            half = len(body) // 2 if now.fault_for(name) else len(body)
            self.transmit(body[:half])
            while now.fault_for(name) == "stall":
                if select.select([self.connection], [], [], 0.05)[0]:
                    now.abandoned.append(name)
                    raise ConnectionAbortedError
            if now.fault_for(name) == "cut":
                raise ConnectionAbortedError
            self.transmit(body[half:])

        def transmit(self, body: bytes) -> None:
            for packet in now.link.carry(body) if now.link else [body]:
                self.wfile.write(packet)

        def handle(self) -> None:
            with suppress(ConnectionError):  # Either end may hang up mid-request.
                super().handle()

        def log_message(self, *_: Any, **__: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder}"
        finally:
            server.shutdown()


def page_addresses(site: Path) -> list[str]:
    """The book's own pages, and not a redirect or the note that stands in for a draft."""
    pages = (path for path in site.rglob("*.html") if OURS in path.read_bytes())
    return sorted(path.relative_to(site).as_posix() for path in pages)
