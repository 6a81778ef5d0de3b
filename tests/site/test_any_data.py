"""Every scene and its twin need only a data set, whichever it is."""

import json
import re
import subprocess

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pytest

from costbook.figures import twins, use_style
from costbook.pipeline.paths import ROOT
from costbook.pipeline.prepare.exports import _for_browser
from costfn import datasets
from costfn.framing import frame_of

YEARS = np.arange(1990.0, 2021)
WARMTH = np.round(14 + 0.02 * (YEARS - 1990) + 0.1 * np.sin(YEARS), 2)
DATA = datasets.ALL | {
    "years": datasets.Dataset("Years", YEARS, WARMTH, *frame_of(YEARS, WARMTH), "year", "°C")
}
# Each row of the docs' table names a scene and then its twin.
SCENES = dict(
    re.findall(r"\| `book\.(\w+)` \| `(\w+)` \|", (ROOT / "docs/ojs.md").read_text("utf-8"))
)
NOT_SCENES = {"cost", "dataset", "parameterSlider", "pictureAnswers", "run", "slider"}

BUNDLE = """const contents = require("fs").readFileSync(0);
const setup = (b) => b.onLoad({ filter: /datasets.json$/ }, () => ({ contents, loader: "json" }));
require("esbuild").build({
  entryPoints: ["assets/js/figures/toolkit.js"], bundle: true, globalName: "book", write: false,
  plugins: [{ name: "data", setup }], logLevel: "error",
}).then(({ outputFiles }) => process.stdout.write(outputFiles[0].text))"""

# What is wrong with a scene as it opens, with its sliders at each end, and with each box ticked.
FAULTS = """async ([scene, name]) => {
  const node = book[scene](name);
  document.querySelector(".live-layer [id^=ojs-]").replaceChildren(node);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const faults = node.querySelector(".live-panel svg") ? [] : ["no picture"];
  const nonsense = /.{0,40}(NaN|Infinity|∞|undefined)/;
  const look = () => faults.push(...(node.outerHTML.match(nonsense) ?? []));
  look();
  for (const each of node.querySelectorAll(".steps button, .check input")) look(each.click());
  for (const end of ["min", "max"])
    for (const range of node.querySelectorAll("[type=range]")) {
      range.value = range[end];
      look(range.dispatchEvent(new Event("input", { bubbles: true })));
    }
  return faults;
}"""


def toolkit():
    sets = json.dumps({name: _for_browser(data) for name, data in DATA.items()})
    return subprocess.check_output(["node", "-e", BUNDLE], cwd=ROOT, input=sets.encode()).decode()


def test_every_scene_runs_on_every_data_set(visit):
    page = visit("chapters/building-the-cost.html", reduced_motion="reduce")
    page.locator(".live").first.scroll_into_view_if_needed()
    page.add_script_tag(content=toolkit())
    assert set(page.evaluate("Object.keys(book)")) - NOT_SCENES == set(SCENES)
    found = {(s, name): page.evaluate(FAULTS, [s, name]) for s in SCENES for name in DATA}
    assert {case: faults for case, faults in found.items() if faults} == {}
    for scene in (
        "readOff('years')",
        "fiveSteps('years')",
        "explorer('years', {views: ['terms']})",
    ):
        words = page.evaluate(f"book.{scene}.textContent")
        assert "1990" in words, scene
        assert "1,990" not in words, scene


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("twin", SCENES.values())
def test_every_twin_draws_every_data_set(twin):
    plt.switch_backend("agg")
    for name, data in DATA.items():
        with mpl.rc_context():
            use_style()
            getattr(twins, twin)(data)
        panels = [plt.figure(number).axes[0] for number in plt.get_fignums()]
        plt.close("all")
        assert panels, name
        for axes in panels:
            shapes = [each.get_path().vertices for each in (*axes.lines, *axes.patches)]
            assert np.isfinite(np.concatenate([axes.viewLim.get_points(), *shapes])).all(), name
            assert not re.search("nan|inf|∞", str([*axes.texts, *axes.figure.texts]), re.I), name
