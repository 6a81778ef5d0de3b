"""A reader's own data, from the playground's button to a link that someone else opens."""

import re
from urllib.parse import urljoin

import numpy as np
import pytest
from playwright.sync_api import expect
from pytest import approx

from costfn import best_fit, compute_cost
from support import measures, released, server
from support.built import built_file, type_value
from support.figures import (
    LAPTOP,
    PLAYGROUND,
    as_rounded,
    cost_shown,
    followed,
    line_shown,
    link,
    numbers_in,
    playground,
    press,
    reload,
    scales,
    spot,
    stage,
)
from support.own_data import FITS, FOLDER

BEST_SHOWN = "#best=1&data=six_houses"
BLOCKED = "Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('blocked'); }})"
HERE = "[href*='playground.html']"
SECRETS = re.compile(r"Dosage|Relapse|71\.25|93\.75|82\.25|64\.75|55\.125")
X, Y = np.array([1, 2, 4, 5, 8]), np.array([3, 4, 9, 8, 15])
AWKWARD = {
    "years": (1990 + 4 * X, 350 + Y),
    "tiny": (X * 1e-9, Y * 1e-14),
    "huge": (X * 1e10, Y * -5e10),
    "steep": (X * 1e-9, Y * 1e10),
    "shallow": (X * 1e11, Y * 1e-7),
}


def bring(figure, file):
    press(figure, "Your data…")
    with figure.page.expect_file_chooser() as chooser:
        press(figure.page, "Open a CSV file…")
    chooser.value.set_files(file)
    expect(figure.page.locator("#own-data-text")).not_to_have_value("")
    press(figure.page, "Plot it")
    expect(figure.get_by_role("combobox", name="Data")).to_have_value("own")


def csv(x, y):
    rows = "".join(f"{a:.10g},{b:.10g}\n" for a, b in zip(x, y, strict=True))
    return {"name": "mine.csv", "mimeType": "text/csv", "buffer": f"<i>&x=,C++ é\n{rows}".encode()}


def best_shown(figure):
    return numbers_in(figure.locator(".remark").inner_text().replace("− ", "−"))[:3]


def seen(figure):
    return scales(figure), line_shown(figure), cost_shown(figure), best_shown(figure)


@pytest.mark.parametrize("name", FITS)
def test_a_saved_file_gives_its_fit(visit, name):
    figure = playground(visit, BEST_SHOWN)
    bring(figure, FOLDER / name)
    assert best_shown(figure) == approx(FITS[name], rel=5e-5)
    assert cost_shown(figure) > 2 * FITS[name][2]
    expect(figure.locator(".data-line .name").first).to_contain_text(
        re.compile("hours|Stund", re.I)
    )
    expect(figure.locator(".away")).to_have_count(0)
    press(figure, "Undo")
    assert cost_shown(figure) == 9850


@pytest.mark.parametrize("kind", AWKWARD)
def test_values_of_any_size_read_truly_and_make_a_link(visit, kind):
    figure, (x, y) = playground(visit, BEST_SHOWN), AWKWARD[kind]
    bring(figure, csv(x, y))
    w, b, least = best_shown(figure)
    assert (w, b) == approx(best_fit(x, y), rel=1e-4, abs=0)
    assert least == as_rounded(compute_cost(x, y, *best_fit(x, y)))
    curve = figure.locator(".cost-curve").bounding_box()
    assert spot(figure, ".curve .marker")[1] < curve["y"] + curve["height"] + 2
    opening = line_shown(figure)
    for slider in figure.get_by_role("slider").all():
        slider.press("ArrowRight")
    assert all(np.greater(line_shown(figure), opening))
    assert cost_shown(figure) == as_rounded(compute_cost(x, y, *line_shown(figure)))
    assert not re.search("NaN|Infinity", figure.inner_html())
    theirs = followed(visit, figure)
    assert seen(theirs) == seen(figure)
    assert theirs.locator(".data-line .name").all_text_contents() == ["<i>&x=", "C++ é"]
    type_value(figure, "slope w", w)
    type_value(figure, "intercept b", b)
    expect(figure.locator(".remark")).to_contain_text("You have found it")


def test_the_most_points_allowed_make_a_link_that_opens(visit):
    figure, random = playground(visit, BEST_SHOWN), np.random.default_rng(0)
    x = random.uniform(0, 20, 2000).round(8)
    y = (3 * x + random.normal(30, 8, 2000)).round(7)
    bring(figure, csv(x, y))
    assert cost_shown(figure) == as_rounded(compute_cost(x, y, *line_shown(figure)))
    assert seen(followed(visit, figure)) == seen(figure)
    for name, words in (("Add point", "limit is 2,000"), ("Copy link", "It is long")):
        figure.get_by_role("button", name=name).press("Enter")
        expect(figure.get_by_role("alert")).to_contain_text(words)


def choose(figure, name):
    figure.get_by_role("combobox", name="Data").select_option(name)


def search(page, words):
    press(page, "Search the book")
    page.get_by_label("Words to find").fill(words)


@pytest.mark.parametrize("script", [None, BLOCKED], ids=["with storage", "without"])
def test_work_outlasts_other_data_sets_links_in_the_page_and_reloads(visit, script):
    figure = playground(visit, BEST_SHOWN, script=script)
    page, work = figure.page, {}
    bring(figure, csv(X, Y))
    for name in ("own", "six_houses"):
        choose(figure, name)
        press(figure, "Add point")
        type_value(figure, "slope w", 2.5)
        work[name] = seen(figure)

    def follow_heading():
        page.evaluate("new Promise(done => { onhashchange = done; location.hash = 'main'; })")

    def follow_result():
        search(page, "playground")
        page.locator(f"#search a{HERE}").first.click()

    for detour in (
        lambda: None,
        lambda: (link(figure), reload(figure)),
        lambda: (follow_heading(), reload(figure)),
        page.go_back,
        lambda: (follow_result(), reload(figure)),
    ):
        detour()
        assert seen(figure) == work["six_houses"]
        for name, left in work.items():
            choose(figure, name)
            assert seen(figure) == left
        link(figure)


def test_the_last_change_outlasts_a_reload_at_once_and_a_visit_to_another_page(visit):
    figure = playground(visit, BEST_SHOWN)
    page = figure.page
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    type_value(figure, "y", 275)
    cost = cost_shown(figure)
    page.reload()
    page.clock.resume()
    measures.wait_until_ready(page)
    assert cost_shown(figure) == cost != 9850
    for address in ("surface.html", "playground.html"):
        page.goto(urljoin(page.url, address))
    measures.wait_until_ready(page)
    assert cost_shown(figure) == cost


@pytest.fixture
def host(browser):
    """The playground's address, and all that its host has been told."""
    conditions = server.Conditions(headers={"Cache-Control": "no-cache"})
    with server.serve(built_file(""), conditions) as site, browser.new_context(**LAPTOP) as context:
        yield context, site + released.require(PLAYGROUND), conditions.heard


def opened(context, address):
    page = context.new_page()
    page.goto(address)
    measures.wait_until_ready(page)
    return stage(page)


def wander(figure, heard):
    """Reload, search, and go on to the next page once it has been fetched ahead."""
    page = figure.page
    heard_before = len(heard)
    reload(figure)
    following = page.locator("[rel=next]").get_attribute("href").split("/")[-1]
    for _ in range(150):
        if any(f"/{following}\n" in each and "prefetch" in each for each in heard[heard_before:]):
            break
        page.wait_for_timeout(100)
    else:
        pytest.fail("The next page wasn't fetched ahead.")
    search(page, "outlier")
    for way_out in (f"#search a:not({HERE})", "[rel=next]"):
        with page.expect_navigation():
            page.locator(way_out).first.click()
        page.go_back()
        measures.wait_until_ready(page)


def test_the_host_never_hears_a_value_or_a_column_name(host):
    context, address, heard = host
    figure = opened(context, address)
    press(figure, "Your data…")
    figure.page.locator("#own-data-text").fill("Dosage\tRelapse\n71.25\t93.75\n82.25\t64.75")
    press(figure.page, "Plot it")
    expect(figure.get_by_role("combobox", name="Data")).to_have_value("own")
    type_value(figure, "y", 55.125)
    copied, cost = link(figure), cost_shown(figure)
    wander(figure, heard)
    assert cost_shown(figure) == cost == cost_shown(opened(context, copied))
    assert set(SECRETS.findall(copied)) == {
        "Dosage",
        "Relapse",
        "71.25",
        "82.25",
        "64.75",
        "55.125",
    }
    assert any("Referer" in each for each in heard)
    assert list(filter(SECRETS.search, heard)) == []


def test_a_link_with_its_data_in_the_query_is_heard_once_and_never_again(host):
    context, address, heard = host
    query = "?points=71.25_93.75~82.25_64.75&x=Dosage&y=Relapse&data=own"
    figure = opened(context, address + query)
    assert figure.locator(".data-line .name").all_text_contents() == ["Dosage", "Relapse"]
    wander(figure, heard)
    assert list(filter(SECRETS.search, heard)) == heard[:1]
