"""Quarto runs this last: finish the pages it wrote, then tie the whole site together."""

import shutil

from costbook.pipeline import (
    bundle,
    leftovers,
    links,
    navigation,
    notebook,
    notices,
    page,
    python_runtime,
    search,
)
from costbook.pipeline.faults import stop_at
from costbook.pipeline.outline import read_outline
from costbook.pipeline.paths import RENDERING, SITE
from costbook.pipeline.settings import Settings

if __name__ == "__main__":
    settings = Settings.of_this_render()
    leftovers.discard_unpublished(settings)
    finished = page.finish(settings)
    outline = read_outline(settings)
    assets = bundle.build(outline, python_runtime.publish())
    navigation.fill_slots(outline, assets)
    notebook.publish(outline)
    notices.publish(assets.packages)
    search.publish(outline)
    shutil.rmtree(SITE / "site_libs/quarto-ojs", ignore_errors=True)
    RENDERING.unlink(missing_ok=True)
    # Last, so that what is left in the site is whole.
    stop_at([*finished.faults, *links.faults(outline, finished.links)])
