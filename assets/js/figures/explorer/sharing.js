// Keep the explorer's state in the page's address, and copy that address.
import { whenSettled } from "../../shared/dom.js";
import { notify } from "../../shared/notice.js";
import { button } from "../widgets/controls.js";
import { fromQuery, LONGEST_QUERY, toQuery } from "./address.js";

/** @import {State} from "./state.js" */

/** @param {State} fallback */
export function stateInAddress(fallback) {
  try {
    return fromQuery(history.state?.query ?? location.search, fallback);
  } catch (problem) {
    if (!(problem instanceof RangeError)) throw problem;
    notify(
      "explorer",
      `This link is damaged: ${problem.message}. Here is the default view instead.`,
    );
    return fallback;
  }
}

/** @param {import("./model.js").Model} model @returns {import("./views.js").Part} */
export function shareTool(model) {
  /** Too much for an address still outlasts a reload, in the tab's history. @returns {boolean} whether it fitted */
  function save() {
    const query = toQuery(model.state);
    const fits = query.length <= LONGEST_QUERY;
    history.replaceState({ query }, "", location.pathname + (fits ? query : "") + location.hash);
    return fits;
  }
  const node = button("Copy link", async () => {
    if (!save())
      return notify(
        "explorer",
        "This is too much data for a link. Send your file, to open with Your data.",
      );
    try {
      await navigator.clipboard.writeText(location.href);
      notify("explorer", "Copied. That link holds this set-up, with its data.");
    } catch {
      notify("explorer", "Copy the address from the address bar: it holds this set-up.");
    }
  });
  const restored = Boolean(history.state?.query);
  const [first, saveSoon] = [model.state, whenSettled(save, 200)];
  // Following a link within the page starts a new entry in the history.
  addEventListener("hashchange", () => (model.state !== first || restored) && save());
  return { node, follow: (state) => state === first || saveSoon() };
}
