"""Quarto runs this last: finish the pages it wrote, then tie the whole site together."""

import shutil

from costbook.pipeline import bundle, navigation, notebook, notices, page, python_runtime
from costbook.pipeline.outline import read_outline
from costbook.pipeline.paths import SITE, write_json

if __name__ == "__main__":
    page.finish()
    outline = read_outline()
    assets = bundle.build(outline, python_runtime.publish())
    navigation.fill_slots(outline, assets)
    notebook.publish(outline)
    notices.publish(assets.packages)
    write_json(SITE / "search-index.json", outline.search_entries())
    # Quarto's own index holds the answers, and nothing reads it.
    (SITE / "search.json").unlink(missing_ok=True)
    shutil.rmtree(SITE / "site_libs/quarto-ojs", ignore_errors=True)
