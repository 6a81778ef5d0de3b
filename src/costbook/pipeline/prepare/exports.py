"""Write to .build/ what the filters, styles and scripts take from the package."""

import sys
from collections.abc import Iterable
from dataclasses import asdict
from importlib.metadata import distribution
from pathlib import Path

import costfn
from costbook.drills import maps, numeric
from costbook.drills.variants import variants
from costbook.pipeline.faults import stop_at
from costbook.pipeline.paths import ADDED_DATA, BUILD, ROOT, write, write_json
from costbook.pipeline.prepare import own_drills
from costfn import datasets, lab
from costfn.palette import COLOURS, PALETTE


def write_all(chapters: Iterable[str]) -> None:
    if Path(costfn.__file__).resolve().parent != ROOT / "src/costfn":
        sys.exit(
            f"costfn is imported from {costfn.__path__[0]}, so edits under src/ would not show. "
            'Run "pip install -e .[book]" in this folder.'
        )
    folders = sorted({Path(chapter).parent for chapter in chapters})
    _write_datasets(folders)
    _write_drills(folders)
    write_json(BUILD / "checkers.json", list(lab.EXERCISES))
    write_json(BUILD / "colours.json", {name: value[1:] for name, value in COLOURS.items()})
    write(BUILD / "palette.css", _palette_css())
    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        font = distribution("matplotlib").locate_file(f"matplotlib/mpl-data/fonts/ttf/{name}")
        write(BUILD / "fonts" / name, Path(str(font)).read_bytes())


def _write_datasets(folders: list[Path]) -> None:
    """Only the chosen columns are published. The rest of an author's file may be private."""
    ours = set(datasets.ALL)
    faults = [f"src/costfn/data/{fault}" for fault in datasets.FAULTS.values()]
    for folder in folders:
        if (ROOT / folder / "datasets.toml").exists():
            sound, faulty = datasets.read_folder(ROOT / folder, taken=datasets.ALL)
            datasets.ALL.update(sound)
            faults += [f"{folder.as_posix()}/{fault}" for fault in faulty.values()]
    stop_at(faults)
    added = {
        name: asdict(data) | {"x": data.x.tolist(), "y": data.y.tolist()}
        for name, data in datasets.ALL.items()
        if name not in ours
    }
    write_json(ADDED_DATA, added)
    data = {name: _for_browser(each) for name, each in datasets.ALL.items()}
    write_json(BUILD / "datasets.json", data)


def _write_drills(folders: list[Path]) -> None:
    drills: dict[str, object] = {
        **{name: variants(name, drill) for name, drill in numeric.DRILLS.items()},
        **{name: maps.variants(name) for name in maps.MAP_DRILLS},
    }
    for file in (folder / "drills.py" for folder in folders):
        if (ROOT / file).exists():
            own_drills.add(ROOT / file, file.as_posix(), drills)
    write_json(BUILD / "drills.json", drills)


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
