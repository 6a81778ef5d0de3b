"""The lab against a real server that stalls, cuts and swaps its files."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from costbook.pipeline.paths import SITE
from support import measures, server
from support.built import PHONE
from support.lab_reader import (
    LAB,
    RIGHT_PREDICT,
    SLOW,
    button,
    code_in,
    eventually,
    place_of,
    press,
    says,
    starter,
    stop_the_clock,
    write,
)

WASM = "pyodide.asm-"


@pytest.fixture
def host():
    """How the server behaves. A test may change it at any moment."""
    return server.Conditions()


@pytest.fixture
def site(host):
    with server.serve(SITE, host) as address:
        yield address


@pytest.fixture
def lab(visit):
    return lambda **options: visit(LAB, strict=False, **options).locator("#ex-predict")


def requests_for(host, start, log="requested"):
    return sum(name.startswith(start) for name in getattr(host, log))


def wait_for_stall(exercise, host, start):
    """Until the bytes that will come have come."""
    eventually(exercise.page, lambda: requests_for(host, start))
    bar, seen = exercise.locator("progress"), []
    eventually(
        exercise.page,
        lambda: seen.append(bar.get_attribute("value")) or seen[-10:] == seen[-1:] * 10,
    )


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "finger"])
def test_keys_land_where_the_first_click_aimed_however_late_the_editor_is(visit, host, device):
    host.faults["editor"] = "stall"
    page = visit(LAB, **device)
    exercise = page.locator("#ex-predict")
    word = place_of(exercise, "None")
    point = word["right"] - 1, word["top"] + 8
    page.touchscreen.tap(*point) if device else page.mouse.click(*point)
    page.keyboard.type(" or 12")
    page.keyboard.press("ArrowLeft")
    says(exercise, "Loading the editor", ".editor-status")
    expect(exercise.get_by_role("textbox")).to_be_focused()

    host.faults.clear()
    expect(exercise.locator(".cm-content")).to_be_focused()
    page.keyboard.type("+")
    typed = starter().replace("return None", "return None or 1+2")
    assert code_in(exercise) == typed
    expect(exercise.locator(".editor-status")).to_be_empty()
    page.reload()
    measures.wait_until_ready(page)
    assert exercise.locator(".code-box code").text_content() == typed


def test_a_stalled_download_ends_after_20_seconds_and_a_retry_fetches_the_rest(host, lab):
    host.faults["numpy"] = "stall"
    exercise = lab()
    stop_the_clock(exercise.page)
    button(exercise, "Run").click()
    wait_for_stall(exercise, host, "numpy")
    exercise.page.clock.fast_forward(19_000)
    says(exercise, "Downloading Python", ".python-status")
    exercise.page.clock.fast_forward(1_000)
    says(exercise, "nothing arrived for 20 seconds")
    expect(exercise.locator("progress")).to_be_hidden()
    eventually(exercise.page, lambda: requests_for(host, "numpy", "abandoned"))
    host.faults.clear()
    press(exercise, "Run", "Your code ran.")
    assert (requests_for(host, "numpy"), requests_for(host, "python_stdlib")) == (2, 1)


def test_stop_cancels_a_download_and_checks_made_during_the_next_are_all_kept(host, lab):
    host.faults["numpy"] = "stall"
    exercise = lab()
    other = exercise.page.locator("#ex-search")
    write(exercise, RIGHT_PREDICT)
    wait_for_stall(exercise, host, "numpy")
    press(exercise, "Stop", "The download was stopped.")
    eventually(exercise.page, lambda: requests_for(host, "numpy", "abandoned"))

    button(exercise, "Check").click()
    eventually(exercise.page, lambda: requests_for(host, "numpy") == 2)
    expect(exercise.locator(".feedback")).to_be_empty()
    button(other, "Check").click()
    says(other, "Downloading Python", ".python-status")
    host.faults.clear()
    says(exercise, "Passed.")
    says(other, "Not yet.")


def test_each_broken_download_gets_its_own_reason_and_a_retry_works(host, lab):
    exercise = lab()
    for fault, reason in [
        ("hang up", "couldn’t be reached"),
        ("cut", "broke off"),
        ("withhold", "didn’t send a file"),
        ("swap", "isn’t the file that was asked for"),
        ("garble", "Python failed to start."),
    ]:
        host.faults["costfn"] = fault
        press(exercise, "Run", reason)
    host.faults.clear()
    press(exercise, "Run", "Your code ran.")


@pytest.mark.parametrize(("fault", "reason"), [("cut", "broke off"), ("stall", "20 seconds")])
def test_without_the_editor_the_plain_box_works_and_edit_tries_again(host, lab, fault, reason):
    host.faults["editor"] = fault
    exercise = lab()
    stop_the_clock(exercise.page)
    button(exercise, "Edit").click()
    exercise.get_by_role("textbox").fill(RIGHT_PREDICT)
    press(exercise, "Check", "Passed.")
    exercise.page.clock.fast_forward(20_000)
    says(exercise, reason, ".editor-status")
    host.faults.clear()
    button(exercise, "Edit").click()
    expect(exercise.locator(".cm-content")).to_contain_text("return w * x + b")


@pytest.mark.parametrize("fault", ["cut", "stall"])
def test_without_the_buttons_script_typing_is_saved_and_a_reload_works(host, lab, fault):
    host.faults["workbench"] = fault
    exercise = lab()
    stop_the_clock(exercise.page)
    button(exercise, "Edit").click()
    exercise.get_by_role("textbox").fill("# mine")
    exercise.page.clock.fast_forward(20_000)
    says(exercise, "Reload the page")
    host.faults.clear()
    exercise.page.reload()
    measures.wait_until_ready(exercise.page)
    button(exercise, "Edit").click()
    expect(exercise.locator(".cm-content")).to_have_text("# mine")


def offers_the_notebook(exercise):
    with exercise.page.expect_download() as download:
        exercise.locator(".feedback a").click()
    return download.value.suggested_filename == "lab.ipynb"


@pytest.mark.parametrize("also_allowed", ["blob:", ""], ids=["wasm", "scripts"])
def test_a_refused_module_is_blamed_on_the_browser(host, lab, also_allowed):
    host.headers["Content-Security-Policy"] = f"script-src 'self' 'unsafe-inline' {also_allowed}"
    exercise = lab()
    press(exercise, "Check", "This browser refused")
    assert offers_the_notebook(exercise)


def test_without_webassembly_python_is_not_downloaded(host, lab):
    exercise = lab(script="delete window.WebAssembly")
    press(exercise, "Check", "needs WebAssembly")
    assert offers_the_notebook(exercise)
    assert requests_for(host, WASM) == 0


def test_a_start_that_hangs_ends_after_60_seconds(host, lab):
    exercise = lab(script="Worker.prototype.postMessage = () => {}")
    stop_the_clock(exercise.page)
    with exercise.page.expect_worker():
        button(exercise, "Run").click()
    says(exercise, "Starting Python", ".python-status")
    exercise.page.clock.fast_forward(60_000)
    says(exercise, "didn’t start within 60 seconds")


def rebuilt(folder, changed):
    """The site as a later build leaves it: the `changed` files have other hashes."""
    shutil.copytree(SITE, folder)
    names = {}
    for path in [path for pattern in changed for path in folder.glob(pattern)]:
        names[path.name] = re.sub(r"(?<=-)\w{8}(?=\.)", lambda hash: hash[0][::-1], path.name)
        path.rename(path.with_name(names[path.name]))
    old_name = re.compile("|".join(map(re.escape, names)))
    for path in [folder / LAB, *folder.glob("bundle/*.js*")]:
        text = path.read_text(encoding="utf-8")
        path.write_bytes(old_name.sub(lambda old: names[old[0]], text).encode())
    return folder


@pytest.mark.parametrize("changed", ["pyodide/costfn-*", "bundle/editor-*"])
def test_after_a_redeploy_the_page_says_so_and_reloading_keeps_the_code(
    host, lab, tmp_path, changed
):
    exercise = lab()
    exercise.page.wait_for_load_state("networkidle")
    pages_own = [f"bundle/{name}-*" for name in ("page", "chunk", "workbench")]
    host.redeployed = rebuilt(tmp_path / "site", [changed, *pages_own])
    button(exercise, "Edit").click()
    expect(exercise).to_contain_text("The book has been updated", timeout=SLOW)
    exercise.get_by_role("textbox").fill(RIGHT_PREDICT)
    with exercise.page.expect_navigation():
        button(exercise, "Reload").click()
    measures.wait_until_ready(exercise.page)
    press(exercise, "Check", "Passed.")
    expect(exercise.locator(".cm-content")).to_be_visible()
