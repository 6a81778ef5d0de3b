"""Write to .build/ what the filters, styles and scripts take from the package."""

import os
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

import costfn
from costbook.pipeline.digests import digest, of_code
from costbook.pipeline.paths import BUILD, ROOT, SITE, read_json, write, write_json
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
    data = {name: _for_browser(each) for name, each in datasets.ALL.items()}
    write_json(BUILD / "datasets.json", data)
    _follow_changes(digest([of_code(), data]))
    write_json(BUILD / "checkers.json", [name for name in lab.__all__ if name.startswith("check")])
    write_json(BUILD / "colours.json", {name: value[1:] for name, value in COLOURS.items()})
    write(BUILD / "palette.css", _palette_css())
    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        font = distribution("matplotlib").locate_file(f"matplotlib/mpl-data/fonts/ttf/{name}")
        write(BUILD / "fonts" / name, Path(str(font)).read_bytes())


def _follow_changes(code: str) -> None:
    """The drills take a second to draw, so they are written only when the code has changed."""
    stamp, drawn = BUILD / "code.json", BUILD / "drills.json"
    if stamp.exists() and drawn.exists() and read_json(stamp) == code:
        return
    stamp.unlink(missing_ok=True)
    # The preview reuses a page, and results from Quarto's own engines, unless its source is newer.
    shutil.rmtree(ROOT / ".quarto/_freeze", ignore_errors=True)
    for page in SITE.rglob("*.html"):
        os.utime(page, (LONG_AGO, LONG_AGO))
    numeric = {name: drills.variants(name) for name in drills.DRILLS}
    on_maps = {name: map_drills.variants(name) for name in map_drills.MAP_DRILLS}
    write_json(drawn, numeric | on_maps)
    write_json(stamp, code)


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
