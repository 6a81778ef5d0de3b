"""Install conda environment files into a prefix, with no conda: PREFIX FILE [FILE ...]."""

import asyncio
import os
import sys
from pathlib import Path

import yaml
from rattler import VirtualPackage, install, solve


async def install_environments(prefix: str, files: list[str]) -> None:
    environments = [yaml.safe_load(Path(name).read_text(encoding="utf-8")) for name in files]
    specs = [spec for env in environments for spec in env["dependencies"] if isinstance(spec, str)]
    records = await solve(
        environments[0]["channels"], specs, virtual_packages=VirtualPackage.detect()
    )
    await install(records, prefix, show_progress=sys.stderr.isatty())


if __name__ == "__main__":
    asyncio.run(install_environments(sys.argv[1], sys.argv[2:]))
    # Rattler's worker threads can crash an interpreter that is shutting down.
    os._exit(0)
