// Runs in a page before its own scripts, and records what the benchmark reads back.
const probes = {
  shift: 0,
  firstSlider: 0,
  delays: /** @type {number[]} */ ([]),
  /** From the last page's click to this page's first paint, or nothing until it has painted. */
  sinceClick() {
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return paint && performance.timeOrigin + paint.startTime - Number(sessionStorage.clickedAt);
  },
};
addEventListener("click", ({ timeStamp }) => {
  sessionStorage.clickedAt = performance.timeOrigin + timeStamp;
});
Object.assign(window, { probes });

new PerformanceObserver((list) => {
  for (const entry of /** @type {any[]} */ (list.getEntries())) {
    if (!entry.hadRecentInput) probes.shift += entry.value;
  }
}).observe({ type: "layout-shift", buffered: true });

/** Resolves just after the next frame has been painted. */
const painted = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    }),
  );

/** The time of the first paint after the figure is redrawn. @param {Element} slider */
async function redrawn(slider) {
  let changed = false;
  const observer = new MutationObserver(() => {
    changed = true;
  });
  for (const picture of slider.closest(".live-layer")?.querySelectorAll(".live-panel") ?? []) {
    observer.observe(picture, { subtree: true, attributes: true, characterData: true });
  }
  do await painted();
  while (!changed);
  observer.disconnect();
  return performance.now();
}

addEventListener(
  "keydown",
  async ({ target, timeStamp }) => {
    if (target instanceof HTMLInputElement) probes.delays.push((await redrawn(target)) - timeStamp);
  },
  true,
);

const watching = setInterval(async () => {
  const slider = document.querySelector(".live.ready [type=range]");
  if (!(slider instanceof HTMLInputElement)) return;
  clearInterval(watching);
  const done = redrawn(slider);
  slider.stepDown();
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  probes.firstSlider = await done;
}, 20);
