"""The saved files that both table readers are tried on, and ways to run the browser's side."""

import json
import subprocess

from costbook.pipeline.paths import ROOT
from support import chromium

FOLDER = ROOT / "tests/fixtures/data"
# w, b and J, to six places.
FITS = {
    **{path.name: (2.712279, 36.644492, 27.348647) for path in sorted(FOLDER.glob("study30*"))},
    "study500.csv": (2.671049, 37.723918, 23.221013),
}


BUNDLE = """require("esbuild")
  .build({ entryPoints: [process.argv[1]], bundle: true, globalName: "ownData", write: false })
  .then(({ outputFiles }) => process.stdout.write(outputFiles[0].text))"""


def bundled(module):
    """A script that puts a module's exports in `ownData`."""
    return subprocess.check_output(["node", "-e", BUNDLE, module], cwd=ROOT).decode()


def in_browser(task, cases):
    """The result of a function of tests/js/own-data.js for each case."""
    with chromium.launch() as browser:
        page = browser.new_page()
        page.add_script_tag(content=bundled("tests/js/own-data.js"))
        run = f"cases => Promise.all(JSON.parse(cases).map(ownData.{task})).then(JSON.stringify)"
        return json.loads(page.evaluate(run, json.dumps(cases)))
