"""At the corners of its sliders' ranges, a figure's marks are in its plots and its labels apart."""

import pytest

from support.built import pages_with
from support.figures import LAPTOP, UPRIGHT

# The playground's axes hold still, and point to what is beyond them.
CHAPTERS = [page for page in pages_with(".live") if "playground" not in page]
SWEEP = """async figure => {
  const faults = new Set(), sliders = [...figure.querySelectorAll('[type=range]')];
  const shown = (scope, selector) => [...scope.querySelectorAll(selector)]
    .filter(node => !node.closest('[display=none]') && node.checkVisibility())
    .filter(node => node.getBBox().width || node.getBBox().height);
  const box = node => node.getBoundingClientRect();
  const within = (a, b) =>
    a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 2 && a.bottom < b.bottom + 2;
  // Points on one label, in the other's own coordinates, since either may be tilted.
  const covers = (a, b) => [0, 0.2, 0.4, 0.6, 0.8, 1].some(share => [0.25, 0.75].some(down => {
    const [from, to] = [a.getBBox(), b.getBBox()];
    const {x, y} = new DOMPoint(from.x + share * from.width, from.y + down * from.height)
      .matrixTransform(b.getCTM().inverse().multiply(a.getCTM()));
    return x > to.x && x < to.x + to.width && y > to.y + 3 && y < to.y + to.height - 3;
  }));
  function inspect(panel, fault) {
    const plot = box(panel.querySelector('.edges') ?? panel);
    const marks = '.errors, [data-part=square], [data-part=error], .examples';
    if (!figure.textContent.includes('diverges')) {
      for (const mark of shown(panel, '.away')) fault(`${mark.classList} is an arrow`);
      for (const mark of shown(panel, marks))
        if (!within(box(mark), plot)) fault(`${mark.dataset.part ?? mark.classList} is cut`);
    }
    const labels = shown(panel, 'text');
    for (const a of labels) {
      // The five steps write beside their plot, so the room is the holder's.
      if (!within(box(a), box(panel.closest('.drawing') ?? panel)))
        fault(`"${a.textContent}" is cut`);
      for (const b of labels)
        if (a !== b && covers(a, b)) fault(`"${a.textContent}" is over "${b.textContent}"`);
    }
  }
  async function sweep([slider, ...others]) {
    if (slider) {
      // Some sliders, such as a lap's, do their worst between their ends.
      for (const share of others.length ? [0, 1] : [0, 0.25, 0.5, 0.75, 1]) {
        slider.value = (1 - share) * slider.min + share * slider.max;
        slider.dispatchEvent(new Event('input', {bubbles: true}));
        await sweep(others);
      }
      return;
    }
    // The cells run a frame after an input.
    await new Promise(requestAnimationFrame);
    await new Promise(resolve => setTimeout(resolve));
    const at = `${figure.closest('[id]').id} at ${sliders.map(each => each.value)}`;
    for (const panel of figure.querySelectorAll('.live-panel'))
      inspect(panel, text => faults.add(`${at}, ${panel.classList[2]}: ${text}`));
  }
  // The five steps have most to show at their last.
  figure.querySelector('.steps button:last-child')?.click();
  await sweep(sliders);
  return [...faults];
}"""


@pytest.mark.parametrize("window", [LAPTOP, UPRIGHT], ids=["laptop", "phone"])
def test_no_slider_takes_a_mark_out_of_its_plot_or_puts_a_label_on_another(visit, window):
    faults, swept = [], 0
    for address in CHAPTERS:
        page = visit(address, reduced_motion="reduce", **window)
        for figure in page.locator(".live:has([type=range])").all():
            figure.scroll_into_view_if_needed()
            faults += figure.evaluate(SWEEP)
            swept += 1
        page.close()
    assert swept >= 12
    assert not faults, "\n".join(faults)
