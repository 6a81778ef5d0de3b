// Progress in the sidebar and on each task, and the reader's place.
import { findAll, setText } from "../dom.js";
import { siteRoot } from "../site/keys.js";
import { read, update, watch } from "./store.js";
import { taskOf } from "./tasks.js";

export function showProgress() {
  watch(() => {
    for (const counter of findAll(document, "[data-tasks]")) {
      const ids = counter.dataset.tasks?.split(" ") ?? [];
      const done = ids.filter((id) => taskOf(id).solved).length;
      setText(counter, done ? `${done} of ${ids.length} done` : `${ids.length} to try`);
      counter.closest("a")?.style.setProperty("--done", `${done / ids.length}`);
    }
    for (const task of findAll(document, ".question, .exercise")) {
      const state = task.querySelector(".task-state");
      if (state) setText(state, taskOf(task.id).solved ? "✓ done" : "");
    }
  });
}

export function trackPlace() {
  const root = siteRoot().href;
  const resume = document.querySelector("a.resume");
  const place = read("place", "last");
  if (resume instanceof HTMLAnchorElement && place) {
    resume.href = root + place.address;
    resume.textContent = `Continue: ${place.title}`;
  }

  const title = document.querySelector("h1 .chapter-number ~ .chapter-title")?.textContent;
  if (!title) return;
  const address = (location.origin + location.pathname).slice(root.length);
  const save = (/** @type {string} */ anchor) =>
    update("place", "last", () => ({ address: address + anchor, title }));
  save(location.hash);
  const headings = findAll(document, "main > h2[id]");
  const observer = new IntersectionObserver(
    () => {
      const passed = headings.findLast(
        (heading) => heading.getBoundingClientRect().top < innerHeight / 2,
      );
      save(passed ? `#${passed.id}` : "");
    },
    // Everything above the middle of the window counts as seen, so a jump is noticed too.
    { rootMargin: "100000px 0px -50% 0px" },
  );
  for (const heading of headings) observer.observe(heading);
}
