"""Install conda environment files into a prefix, with no conda: PREFIX FILE [FILE ...]."""

import asyncio
import os
import sys
from pathlib import Path
from typing import Any

import yaml
from rattler import VirtualPackage, install, solve

# Where conda looks for its settings. A later file wins.
CONDARC = ["/etc/conda/.condarc", "~/.config/conda/.condarc", "~/.conda/.condarc", "~/.condarc"]


def conda_settings() -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for name in [*CONDARC, os.environ.get("CONDARC", "")]:
        if (path := Path(name).expanduser()).is_file():
            settings |= yaml.safe_load(path.read_bytes()) or {}
    if alias := os.environ.get("CONDA_CHANNEL_ALIAS"):
        settings["channel_alias"] = alias
    return settings


def mirrored(channel: str, settings: dict[str, Any]) -> str:
    """The channel's address on the user's mirror, or just its name if there is no mirror."""
    if mirrors := settings.get("mirrored_channels", {}).get(channel):
        return str(mirrors[0])
    host = settings.get("custom_channels", {}).get(channel) or settings.get("channel_alias")
    return f"{host.rstrip('/')}/{channel}" if host and "://" not in channel else channel


async def install_environments(prefix: str, files: list[str]) -> None:
    environments = [yaml.safe_load(Path(name).read_text(encoding="utf-8")) for name in files]
    specs = [spec for env in environments for spec in env["dependencies"] if isinstance(spec, str)]
    channels = [mirrored(name, conda_settings()) for name in environments[0]["channels"]]
    records = await solve(channels, specs, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=False)


if __name__ == "__main__":
    status = 0
    try:
        asyncio.run(install_environments(sys.argv[1], sys.argv[2:]))
    except Exception as problem:  # Rattler's errors share no base class.
        print(" ".join(str(problem).split()), file=sys.stderr, flush=True)
        status = 1
    # Rattler's worker threads can crash an interpreter that is shutting down.
    os._exit(status)
