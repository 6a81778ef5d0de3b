"""Quarto runs this last: finish the pages it wrote, then tie the whole site together."""

import shutil

from costbook.pipeline.faults import stop_at
from costbook.pipeline.lab import notebook, runtime
from costbook.pipeline.page import finish, leftovers
from costbook.pipeline.paths import RENDERING, SITE
from costbook.pipeline.settings import Settings
from costbook.pipeline.site import bundle, links, notices, search, slots
from costbook.pipeline.site.outline import read_outline

if __name__ == "__main__":
    settings = Settings.of_this_render()
    leftovers.discard_unpublished(settings)
    finished = finish.new_pages(settings)
    outline = read_outline(settings)
    assets = bundle.build(outline, runtime.publish())
    slots.fill(outline, assets)
    lab_faults = runtime.faults(settings.sources)
    lab_faults += notebook.publish(outline)
    notices.publish(assets.packages)
    search.publish(outline)
    shutil.rmtree(SITE / "site_libs/quarto-ojs", ignore_errors=True)
    RENDERING.unlink(missing_ok=True)
    # Last, so that what is left in the site is whole.
    stop_at([*finished.faults, *lab_faults, *links.faults(outline, finished.links)])
