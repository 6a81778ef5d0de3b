"""Pack files so that the same files always give the same bytes."""

import io
import lzma
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

# Contents by path.
Files = dict[str, bytes]
# By default xz expects data in groups of four bytes, which code and text are not.
UNALIGNED = [{"id": lzma.FILTER_LZMA2, "pb": 0}]


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def compressed(files: Files) -> Files:
    """xz is a quarter smaller than gzip here, and doesn't depend on what the host compresses."""
    with ThreadPoolExecutor() as pool:
        compress = partial(lzma.compress, check=lzma.CHECK_CRC32, filters=UNALIGNED)
        done = pool.map(compress, files.values())
    return dict(zip(files, done, strict=True))


def as_tar(files: Files) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def as_zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content)
    return buffer.getvalue()
