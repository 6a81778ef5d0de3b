from costbook.pipeline.engine import results


def cell(kind, source, **metadata):
    return {"cell_type": kind, "source": [source], "metadata": metadata}


def notebook(*cells):
    return {"cells": list(cells), "metadata": {"kernelspec": {}}}


def test_results_with_parameters_serve_a_second_format_but_not_other_values(tmp_path, monkeypatch):
    monkeypatch.setattr(results, "FOLDER", tmp_path)
    options = {"target": {"source": "a.qmd"}, "format": {"execute": {}}, "cwd": "."}
    given = options | {"params": {"alpha": 5}}
    defaults, use = cell("code", "alpha = 1", tags=["parameters"]), cell("code", "alpha")
    injected = cell("code", "alpha = 5", tags=["injected-parameters"])
    executed = [defaults, injected, use | {"outputs": ["5"]}]
    results.Results(notebook(defaults, use), given).keep(notebook(*executed))

    again = notebook(prose := cell("markdown", "Reworded."), defaults, use)
    assert not results.Results(again, options).restore(again)
    assert results.Results(again, given).restore(again)
    assert again["cells"] == [prose, *executed]
