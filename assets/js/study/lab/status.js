// What an exercise is waiting for, and whether Stop has anything to stop.
import { find, setText } from "../../shared/dom.js";
import { engineState } from "./engine.js";

/** @param {number} bytes */
const sizeOf = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {HTMLElement} exercise @returns {(activity: "idle" | "preparing" | "queued" | "running") => void} */
export function statusLine(exercise) {
  const line = find(exercise, ".python-status");
  const bar = find(exercise, "progress", HTMLProgressElement);
  const stop = find(exercise, "[name=stop]", HTMLButtonElement);

  return (activity) => {
    const { phase, withRest, done, total } = engineState();
    const downloading = activity !== "idle" && phase === "downloading";
    const meanwhile =
      activity === "queued" ? "Your code will then run." : "You can type meanwhile.";
    let words = "";
    if (activity === "running") words = "Running…";
    else if (downloading)
      words = `Downloading ${withRest ? "more of " : ""}Python (${sizeOf(total)}). ${meanwhile}`;
    else if (activity !== "idle" && phase === "starting") words = "Starting Python…";
    else if (activity === "queued") words = "Waiting for its turn to run…";
    setText(line, words);
    Object.assign(bar, { hidden: !downloading, value: total && done / total });

    const stoppable = downloading || activity === "queued" || activity === "running";
    if (!stoppable && document.activeElement === stop) find(exercise, "[name=run]").focus();
    stop.disabled = !stoppable;
  };
}
