"""A teacher's own chart, file and still figure, in fixtures/teacher/own-chart.qmd."""

from playwright.sync_api import expect

CHAPTER = "chapters/own-chart.html"


def test_a_chart_fills_its_stage_above_its_sliders_and_grows_in_full_screen(open_teachers):
    page = open_teachers(CHAPTER, viewport={"width": 1920, "height": 1080})
    stage = page.locator("#fig-sigmoid .stage")
    chart = stage.locator("svg[class^=plot-]")
    heights = []
    for _ in ("in the page", "in full screen"):
        page.wait_for_function(
            """([stage, plot]) => {
              const [room, chart] = [stage, plot].map((s) => document.querySelector(s));
              const { width, height } = chart.getBoundingClientRect();
              const shape = chart.getAttribute("width") / chart.getAttribute("height");
              return width > 0.98 * room.clientWidth && Math.abs(width / height - shape) < 0.02;
            }""",
            arg=["#fig-sigmoid .stage", "#fig-sigmoid svg[class^=plot-]"],
        )
        box = chart.bounding_box()
        for slider in stage.get_by_role("slider").all():
            assert 0 <= slider.bounding_box()["y"] - box["y"] - box["height"] < 40
        heights.append(chart.locator("text").first.bounding_box()["height"])
        stage.locator(".full-screen").click()
    assert heights[1] > 1.5 * heights[0]
    assert page.faults == []


def test_a_file_may_be_named_from_the_root(open_teachers):
    expect(open_teachers(CHAPTER).locator("#root-file")).to_have_text("3 marks")


def test_a_still_figure_is_embedded_alone(open_teachers):
    page = open_teachers(f"{CHAPTER}#embed=fig-still")
    expect(page.locator("#fig-still figcaption")).to_be_in_viewport(ratio=1)
    expect(page.locator("#fig-still svg:visible")).to_have_count(2)
    expect(page.locator(":is(h1, .top-bar, #fig-sigmoid svg):visible")).to_have_count(0)
