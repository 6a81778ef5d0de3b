"""A smoke test of the scenes, the playground and the lab, in Firefox and WebKit."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from costfn import compute_cost, datasets
from support import released, webkit
from support.figures import as_rounded, numbers_in
from support.own_data import FOLDER

PAINTED = """const {width, height} = arguments[0];
const {data} = arguments[0].getContext('2d').getImageData(0, 0, width, height);
return data.filter((value, index) => index % 4 == 3 && value).length / (width * height);"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


@pytest.fixture(scope="module", params=[firefox, webkit.launch], ids=["firefox", "webkit"])
def driver(request):
    with request.param() as running:
        running.set_window_size(1280, 1000)
        running.implicitly_wait(15)
        running.get = released.requiring(running.get)
        yield running


def find(driver, selector):
    node = driver.find_element("css selector", selector)
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", node)
    return node


def press(driver, figure, name):
    buttons = find(driver, f"{figure} .ready").find_elements("tag name", "button")
    next(button for button in buttons if button.text == name).click()


def text_of(driver, selector):
    """With what only a screen reader gets, which WebKit's driver would leave out."""
    return find(driver, selector).get_property("innerText")


def says(driver, selector, words, patience=20):
    return WebDriverWait(driver, patience, 0.1).until(lambda _: words in text_of(driver, selector))


def test_sliders_and_questions(driver, site):
    driver.get(site + "chapters/one-parameter.html")
    assert says(driver, "#fig-slider-wb .readout", "J ≈ 0.583")
    find(driver, "#fig-slider-wb [type=range]").send_keys(Keys.END)
    assert says(driver, "#fig-slider-wb .readout", "J ≈ 9.333")
    find(driver, "#q-when-good-fit [data-right]:enabled").click()
    assert says(driver, "#q-when-good-fit .feedback", "is right")


def test_building_the_bowl_and_choosing_on_it(driver, site):
    driver.get(site + "chapters/surface.html")
    find(driver, "#fig-build-bowl .ready [type=range]").send_keys(Keys.END, Keys.HOME)
    assert says(driver, "#fig-build-bowl .readout", "the slices are a bowl")
    assert driver.execute_script(PAINTED, find(driver, "#fig-build-bowl canvas")) > 0.15

    marker = find(driver, "#fig-surface .ready .surface .marker")
    ActionChains(driver).drag_and_drop_by_offset(marker, 30, 60).perform()
    w, b, cost, *_ = numbers_in(text_of(driver, "#fig-surface .readout").replace("− ", "−"))
    assert (w, b) != (0.06, 50)
    assert cost == as_rounded(compute_cost(*datasets.portland_houses, w, b))
    ActionChains(driver).click(find(driver, "#fig-surface .surface .star")).perform()
    assert says(driver, "#fig-surface .readout", "2,058.13")


def test_cutting_the_bowl(driver, site):
    driver.get(site + "chapters/contours.html")
    find(driver, "#fig-cut-bowl .ready [type=range]").send_keys(Keys.ARROW_RIGHT)
    assert says(driver, "#fig-cut-bowl .readout", "J = 5,250")
    Select(find(driver, "#fig-cut-bowl select")).select_by_value("From above")
    assert says(driver, "#fig-cut-bowl .readout", "the bowl is a map")
    assert driver.execute_script(PAINTED, find(driver, "#fig-cut-bowl canvas")) > 0.4


def test_own_data_in_the_playground(driver, site):
    driver.get(site + "chapters/playground.html?best=1&data=six_houses")
    press(driver, "#fig-playground", "Your data…")
    rows = (FOLDER / "study30.csv").read_text("utf-8")
    driver.execute_script("arguments[0].value = arguments[1]", find(driver, "#own-data-text"), rows)
    find(driver, "#own-data .primary").click()
    assert says(driver, "#fig-playground .remark", "J ≈ 27.349")


def test_lab(driver, site):
    driver.get(site + "chapters/lab.html")
    find(driver, "#switch-theme[aria-pressed]")
    none = find(driver, "#ex-predict .code-box .va")
    reader = ActionChains(driver).move_to_element_with_offset(none, none.size["width"] // 2 - 1, 0)
    reader.click().send_keys(Keys.BACKSPACE * 4, "w * x + b").perform()
    assert says(driver, "#ex-predict .cm-content", "return w * x + b\n")
    find(driver, "#ex-predict [name=check]").click()
    assert says(driver, "#ex-predict .feedback", "Passed.", patience=90)
