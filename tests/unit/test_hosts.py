import pytest
from bs4 import BeautifulSoup

from costbook.pipeline.faults import PageFault
from costbook.pipeline.page.hosts import refuse_other_hosts
from costbook.pipeline.paths import SITE


def check(markup):
    refuse_other_hosts(BeautifulSoup(markup, "html.parser"), SITE / "chapters/a.html")


@pytest.mark.parametrize(
    "markup",
    [
        '<img src="https://example.org/a.png">',
        '<img src="a.png" srcset="a.png 1x, //example.org/b.png 2x">',
        '<iframe src="HTTP://Example.org"></iframe>',
        '<link rel="preconnect" href="https://example.org">',
        '<p style="background: url(https://example.org/a.png)">',
        '<style>@import "https://example.org/a.css"</style>',
        "<script type=module>d3.csv(`https://example.org/a.csv`)</script>",
    ],
)
def test_another_host_stops_the_build_unless_it_is_allowed(markup):
    with pytest.raises(PageFault, match=r"the page would contact example.org .*allowed-hosts"):
        check(markup)
    check('<meta name="allowed-host" content="example.org">' + markup)


def test_links_and_quoted_addresses_contact_nobody():
    assert None is check(
        '<a href="https://example.org">a</a><code>"https://example.org"</code>'
        '<img src="data:image/png;base64,//a.b"><link rel=canonical href="https://example.org">'
        '<script>html`<a href="https://example.org"><svg xmlns="http://www.w3.org/2000/svg">`</script>'
    )
