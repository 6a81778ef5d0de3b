"""The npm packages whose insides we use. An upgrade stops the build until they are checked."""

from costbook.pipeline.paths import ROOT, read_json

NODE = "src/costbook/pipeline/node"
# The version that was checked, and the files that depend on more than its documented names.
CHECKED = {
    "pyodide": (
        "314.0.8",
        "assets/js/study/lab/worker.js, and tools.py, lab/runtime.py and lab/library.py in "
        "src/costbook/pipeline",
    ),
    "@observablehq/notebook-kit": ("2.1.8", f"{NODE}/libraries.js and compile-ojs.js"),
    "@observablehq/parser": ("6.1.0", f"{NODE}/compile-ojs.js"),
}


def faults() -> list[str]:
    locked = read_json(ROOT / "package-lock.json")["packages"]
    return [
        f"package.json: {name} is now {version}, but the book reaches inside {checked}. Check "
        f"{places} against it. Then put the new version in src/costbook/pipeline/prepare/pins.py."
        for name, (checked, places) in CHECKED.items()
        if (version := locked[f"node_modules/{name}"]["version"]) != checked
    ]
