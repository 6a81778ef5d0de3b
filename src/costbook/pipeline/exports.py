"""Write to .build/ what the filters, styles and scripts take from the package."""

import hashlib
import os
import shutil
import sys
from pathlib import Path

import matplotlib as mpl

import costfn
from costbook.pipeline.paths import BUILD, ROOT, SITE, files_in, write, write_json
from costfn import datasets, drills, lab, map_drills
from costfn.palette import COLOURS, PALETTE

LONG_AGO = 86_400


def write_all() -> None:
    if Path(costfn.__file__).resolve().parent != ROOT / "src/costfn":
        sys.exit(
            f"costfn is imported from {costfn.__path__[0]}, so edits under src/ would not show. "
            'Run "pip install -e .[book]" in this folder.'
        )
    if datasets.FAULTS:
        sys.exit("\n".join(datasets.FAULTS.values()))
    _forget_results_of_old_code()
    write_json(BUILD / "datasets.json", {k: _for_browser(v) for k, v in datasets.ALL.items()})
    numeric = {name: drills.variants(name) for name in drills.DRILLS}
    on_maps = {name: map_drills.variants(name) for name in map_drills.MAP_DRILLS}
    write_json(BUILD / "drills.json", numeric | on_maps)
    write_json(BUILD / "checkers.json", [name for name in lab.__all__ if name.startswith("check")])
    write_json(BUILD / "colours.json", {name: value[1:] for name, value in COLOURS.items()})
    write(BUILD / "palette.css", _palette_css())
    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        write(BUILD / "fonts" / name, Path(mpl.get_data_path(), "fonts/ttf", name).read_bytes())


def _forget_results_of_old_code() -> None:
    """The preview reuses a page, and its cells' results, unless its own source is newer."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files_in("src"))).digest()
    stamp = BUILD / "package.sha256"
    if not stamp.exists() or stamp.read_bytes() != digest:
        shutil.rmtree(ROOT / ".quarto/_freeze", ignore_errors=True)
        for page in SITE.rglob("*.html"):
            os.utime(page, (LONG_AGO, LONG_AGO))
        write(stamp, digest)


def _for_browser(data: datasets.Dataset) -> dict[str, object]:
    return {
        "title": data.title,
        "points": list(zip(data.x.tolist(), data.y.tolist(), strict=True)),
        "view": data.view,
        "start": data.start._asdict(),
        "xLabel": data.x_label,
        "yLabel": data.y_label,
        "dollars": data.y_dollars,
    }


def _palette_css() -> str:
    def theme(name: str) -> str:
        colours = "".join(f"--{key}:{value[name]};" for key, value in PALETTE.items())
        return f"{{color-scheme:{name};{colours}}}"

    return (
        f":root{theme('light')}"
        f"@media screen{{:root[data-theme=dark]{theme('dark')}}}"
        "@media screen and (prefers-color-scheme:dark)"
        f"{{:root:not([data-theme=light]){theme('dark')}}}"
    )
