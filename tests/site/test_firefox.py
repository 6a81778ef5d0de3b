import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from support import released


@pytest.fixture(scope="module")
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox")
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1280, 1000)
        driver.implicitly_wait(15)
        driver.get = released.requiring(driver.get)
        yield driver


def find(firefox, selector):
    node = firefox.find_element("css selector", selector)
    firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", node)
    return node


def eventually_says(firefox, selector, words):
    return WebDriverWait(firefox, 90).until(lambda _: words in find(firefox, selector).text)


def test_sliders_and_questions(firefox, site):
    firefox.get(site + "chapters/one-parameter.html")
    assert eventually_says(firefox, "#fig-slider-wb .readout", "J = 0.583")
    find(firefox, "#fig-slider-wb [type=range]").send_keys(Keys.END)
    assert eventually_says(firefox, "#fig-slider-wb .readout", "J = 9.333")
    find(firefox, "#q-when-good-fit [data-right]:enabled").click()
    assert eventually_says(firefox, "#q-when-good-fit .feedback", "C is right")


def test_surface(firefox, site):
    firefox.get(site + "chapters/surface.html")
    before = find(firefox, ".surface .marker").get_attribute("transform")
    ActionChains(firefox).drag_and_drop_by_offset(find(firefox, ".surface"), 80, 20).perform()
    assert find(firefox, ".surface .marker").get_attribute("transform") != before


def test_lab(firefox, site):
    firefox.get(site + "chapters/lab.html")
    find(firefox, "#switch-theme[aria-pressed]")
    none = find(firefox, "#ex-predict .code-box .va")
    reader = ActionChains(firefox).move_to_element_with_offset(none, none.size["width"] // 2 - 1, 0)
    reader.click().send_keys(Keys.BACKSPACE * 4, "w * x + b").perform()
    assert eventually_says(firefox, "#ex-predict .cm-content", "return w * x + b\n")
    find(firefox, "#ex-predict [name=check]").click()
    assert eventually_says(firefox, "#ex-predict .feedback", "Passed.")
