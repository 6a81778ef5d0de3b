"""Write to .build/ what the filters, styles and scripts take from the package."""

import sys
from importlib.metadata import distribution
from pathlib import Path

import costfn
from costbook.pipeline.paths import BUILD, ROOT, write, write_json
from costfn import datasets, drills, lab, map_drills
from costfn.palette import COLOURS, PALETTE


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
    numeric = {name: drills.variants(name) for name in drills.DRILLS}
    on_maps = {name: map_drills.variants(name) for name in map_drills.MAP_DRILLS}
    write_json(BUILD / "drills.json", numeric | on_maps)
    write_json(BUILD / "checkers.json", [name for name in lab.__all__ if name.startswith("check")])
    write_json(BUILD / "colours.json", {name: value[1:] for name, value in COLOURS.items()})
    write(BUILD / "palette.css", _palette_css())
    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        font = distribution("matplotlib").locate_file(f"matplotlib/mpl-data/fonts/ttf/{name}")
        write(BUILD / "fonts" / name, Path(str(font)).read_bytes())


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
