import json

from bs4 import BeautifulSoup

from costbook.pipeline.page import summary


def test_a_record_from_another_version_counts_as_a_page_not_yet_rendered(tmp_path, monkeypatch):
    monkeypatch.setattr(summary, "BUILD", tmp_path)
    monkeypatch.setattr(summary, "SITE", tmp_path)
    page = tmp_path / "page.html"
    page.write_text("<main><h1>Bowls</h1></main>")
    summary.summarise(BeautifulSoup(page.read_text(), "html.parser"), page, [], []).save()
    assert summary.Summary.load("page.html").title == "Bowls"

    record = tmp_path / "pages/page.html.json"
    record.write_text(json.dumps({**json.loads(record.read_text()), "sections": []}))
    assert summary.Summary.load("page.html") is None
