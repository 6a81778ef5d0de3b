// Copy an address that holds the explorer's set-up.
import { button } from "../widgets/controls.js";
import { keepWork } from "./keeping.js";

/** Characters. Browsers take far more, but a message may not. */
const LONG_LINK = 2000;

/** @param {import("./model.js").Model} model @returns {import("./views.js").Part} */
export function shareTool(model) {
  const save = keepWork(model);
  const node = button("Copy link", async () => {
    save();
    const caution =
      location.href.length > LONG_LINK
        ? " It is long, so if a mail or chat program cuts it short, send it in a file."
        : "";
    try {
      await navigator.clipboard.writeText(location.href);
      model.say(`Copied. That link holds this set-up, with its data.${caution}`);
    } catch {
      model.say(`Copy the address from the address bar: it holds this set-up.${caution}`);
    }
  });
  return { node, follow() {} };
}
