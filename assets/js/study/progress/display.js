// Progress in the contents and on each task.
import { findAll, setText } from "../../shared/dom.js";
import { watch } from "./store.js";
import { isDone, tally, taskOf } from "./tasks.js";

export function showProgress() {
  watch(() => {
    for (const counter of findAll(document, "#contents [data-tasks]")) {
      const { ids, done } = tally(counter);
      setText(counter, done ? `${done} of ${ids.length} done` : `${ids.length} to try`);
      counter.closest("a")?.style.setProperty("--done", `${done / ids.length}`);
    }
    for (const task of findAll(document, ".question, .exercise")) {
      const state = task.querySelector(".task-state");
      if (state) setText(state, isDone(taskOf(task.id)) ? "✓ done" : "");
    }
  });
}
